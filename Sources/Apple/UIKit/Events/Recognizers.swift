internal import Lamina
import LaminaRuntime

open class UITapGestureRecognizer: UIGestureRecognizer {
  open var numberOfTapsRequired = 1
  open var numberOfTouchesRequired = 1

  override func verdict(on touch: Touch) -> Recognizer.Verdict {
    numberOfTouchesRequired == 1 ? touch.verdict(asTaps: numberOfTapsRequired) : .fails
  }
}

open class UILongPressGestureRecognizer: UIGestureRecognizer {
  open var minimumPressDuration: TimeInterval = 0.5
  open var allowableMovement: CGFloat = 10

  override var isContinuous: Bool { true }
  override var deadlines: [Double] { [minimumPressDuration] }

  override func verdict(on touch: Touch) -> Recognizer.Verdict {
    if !touch.isDown || touch.farthest > allowableMovement || touch.pinch != nil { return .fails }
    return touch.hasLasted(minimumPressDuration) ? .claims : .undecided
  }
}

open class UIPanGestureRecognizer: UIGestureRecognizer {
  open var minimumNumberOfTouches = 1
  open var maximumNumberOfTouches = Int.max
  /// What the program has taken off the finger's way, in the screen's points.
  private var forgotten = Point.zero

  open func translation(in view: UIView?) -> CGPoint {
    converted((touch?.touch.translation ?? .zero) - forgotten, to: view)
  }
  open func velocity(in view: UIView?) -> CGPoint { converted(touch?.touch.velocity ?? .zero, to: view) }

  open func setTranslation(_ translation: CGPoint, in view: UIView?) {
    let start = view?.convert(CGPoint.zero, to: nil) ?? .zero
    let onScreen = Point(view?.convert(translation, to: nil) ?? translation) - Point(start)
    forgotten = (touch?.touch.translation ?? .zero) - onScreen
  }

  open override func reset() { forgotten = .zero }

  override var isContinuous: Bool { true }

  override func verdict(on touch: Touch) -> Recognizer.Verdict {
    !touch.isDown || touch.pinch != nil || minimumNumberOfTouches > 1 ? .fails : touch.hasMoved ? .claims : .undecided
  }

  private func converted(_ shift: Point, to view: UIView?) -> CGPoint {
    guard let touch else { return .zero }
    let end = touch.touch.location
    return CGPoint(Point(touch.place(end, in: view)) - Point(touch.place(end - shift, in: view)))
  }
}

open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
  open var edges: UIRectEdge = []

  override func verdict(on touch: Touch) -> Recognizer.Verdict {
    let screen = UIScreen.main.bounds
    let gaps: [(UIRectEdge, Double)] = [
      (.left, touch.start.x), (.top, touch.start.y), (.right, screen.width - touch.start.x),
      (.bottom, screen.height - touch.start.y),
    ]
    return gaps.contains { edges.contains($0) && $1 < Touch.edgeWidth } ? super.verdict(on: touch) : .fails
  }
}

open class UISwipeGestureRecognizer: UIGestureRecognizer {
  public struct Direction: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let right = Self(rawValue: 1 << 0)
    public static let left = Self(rawValue: 1 << 1)
    public static let up = Self(rawValue: 1 << 2)
    public static let down = Self(rawValue: 1 << 3)
  }

  open var direction = Direction.right
  open var numberOfTouchesRequired = 1

  private static let leastDistance = 50.0
  private static let longestTime = 0.5

  override func verdict(on touch: Touch) -> Recognizer.Verdict {
    guard touch.isDown, !touch.hasLasted(Self.longestTime), numberOfTouchesRequired == 1 else { return .fails }
    let way = touch.translation
    guard way.length >= Self.leastDistance else { return .undecided }
    let gone: Direction = abs(way.x) > abs(way.y) ? (way.x > 0 ? .right : .left) : (way.y > 0 ? .down : .up)
    return direction.contains(gone) ? .claims : .fails
  }
}

open class UIPinchGestureRecognizer: UIGestureRecognizer {
  private var factor: CGFloat = 1

  open var scale: CGFloat {
    get { fingers * factor }
    set { factor = newValue / fingers }
  }

  open var velocity: CGFloat { 0 }

  open override func reset() { factor = 1 }

  private var fingers: CGFloat { touch?.touch.pinch?.scale ?? 1 }

  override var isContinuous: Bool { true }
  override func verdict(on touch: Touch) -> Recognizer.Verdict {
    !touch.isDown ? .fails : fingers == 1 ? .undecided : .claims
  }
}

open class UIRotationGestureRecognizer: UIGestureRecognizer {
  private var added: CGFloat = 0

  open var rotation: CGFloat {
    get { fingers + added }
    set { added = newValue - fingers }
  }

  open var velocity: CGFloat { 0 }

  open override func reset() { added = 0 }

  private var fingers: CGFloat { touch?.touch.pinch?.radians ?? 0 }

  override var isContinuous: Bool { true }
  override func verdict(on touch: Touch) -> Recognizer.Verdict {
    !touch.isDown ? .fails : fingers == 0 ? .undecided : .claims
  }
}
