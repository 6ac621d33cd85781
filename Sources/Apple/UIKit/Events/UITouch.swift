internal import Lamina
import LaminaRuntime

@MainActor @preconcurrency public final class UITouch: NSObject {
  public enum Phase: Sendable { case began, moved, stationary, ended, cancelled }

  public private(set) weak var view: UIView?
  public internal(set) var phase = Phase.began
  private(set) var touch: Touch
  private var previous: Point
  /// From the screen's points to those of `stage`.
  private let toStage: (Point) -> Point
  private weak var stage: UIView?

  init(_ touch: Touch, at landing: TouchLanding) {
    self.touch = touch
    previous = touch.start
    view = landing.view
    stage = landing.stage
    toStage = landing.toStage
  }

  public var tapCount: Int { touch.tapCount }
  public var timestamp: TimeInterval { touch.time }
  public var force: CGFloat { 0 }

  public func location(in view: UIView?) -> CGPoint { place(touch.location, in: view) }
  public func previousLocation(in view: UIView?) -> CGPoint { place(previous, in: view) }

  func place(_ point: Point, in view: UIView?) -> CGPoint {
    guard let view, let stage else { return CGPoint(point) }
    return stage.convert(CGPoint(toStage(point)), to: view)
  }

  func update(to new: Touch) {
    previous = touch.location
    touch = new
    phase = [.began: .began, .moved: .moved, .lifted: .ended][new.phase] ?? .stationary
  }
}

@MainActor @preconcurrency public final class UIEvent: NSObject {
  public let allTouches: Set<UITouch>?

  init(_ touch: UITouch) { allTouches = [touch] }
}
