import LaminaRuntime

public struct CAFrameRateRange: Equatable, Sendable {
  public var minimum, maximum: Float
  public var preferred: Float?

  public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
    self.minimum = minimum
    self.maximum = maximum
    self.preferred = preferred
  }

  public static let `default` = Self(minimum: 0, maximum: 0)
}

/// A timer that beats with a screen of 60 frames a second.
open class CADisplayLink: NSObject, @unchecked Sendable {
  open var isPaused = false { didSet { schedule() } }
  open var preferredFramesPerSecond = 0 { didSet { schedule() } }
  open var preferredFrameRateRange = CAFrameRateRange.default { didSet { schedule() } }
  /// Zero until it has beaten.
  public private(set) var timestamp: CFTimeInterval = 0

  /// As on a phone, it keeps its target alive until it is invalidated.
  private var target: Any?
  private let selector: Selector
  private var timer: Timer?
  private var isAdded = false { didSet { schedule() } }

  private static let screenRate = 60.0

  public init(target: Any, selector: Selector) {
    self.target = target
    self.selector = selector
  }

  public var duration: CFTimeInterval { 1 / Self.screenRate }
  public var targetTimestamp: CFTimeInterval { timestamp + interval }

  open func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) { isAdded = target != nil }
  open func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) { isAdded = false }

  open func invalidate() {
    isAdded = false
    target = nil
  }

  /// A whole number of the screen's frames.
  private var interval: CFTimeInterval {
    let wishes = [
      Double(preferredFramesPerSecond), Double(preferredFrameRateRange.preferred ?? 0),
      Double(preferredFrameRateRange.maximum),
    ]
    return max((Self.screenRate / (wishes.first { $0 > 0 } ?? Self.screenRate)).rounded(), 1) * duration
  }

  private func schedule() {
    timer.take()?.invalidate()
    guard isAdded, !isPaused else { return }
    timer = Timer.scheduledTimer(withTimeInterval: interval, repeats: true) { [self] _ in
      timestamp = CACurrentMediaTime()
      selector.send(to: target, with: self)
    }
  }
}
