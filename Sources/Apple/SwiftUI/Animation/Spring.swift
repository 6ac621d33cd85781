import LaminaRuntime

public struct Spring: Hashable, Sendable {
  private let core: Oscillator

  private static let snappyBounce = 0.15
  private static let bouncyBounce = 0.3
  /// A bounce of -1 would need endless damping.
  private static let leastBounce = -0.999

  public init(response: Double, dampingRatio: Double) {
    core = Oscillator(response: response, dampingRatio: dampingRatio)
  }

  public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
    let ratio = bounce >= 0 ? 1 - bounce : 1 / (1 + max(bounce, Self.leastBounce))
    self.init(response: duration, dampingRatio: ratio)
  }

  public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
    core = Oscillator(mass: mass, stiffness: stiffness, damping: damping, allowsOverdamping: allowOverDamping)
  }

  public init(settlingDuration: TimeInterval, dampingRatio: Double, epsilon: Double = 0.001) {
    core = Oscillator(settlingDuration: settlingDuration, dampingRatio: dampingRatio, within: epsilon)
  }

  public static var smooth: Spring { smooth(extraBounce: 0) }
  public static var snappy: Spring { snappy(extraBounce: 0) }
  public static var bouncy: Spring { bouncy(extraBounce: 0) }

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: extraBounce)
  }

  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: snappyBounce + extraBounce)
  }

  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: bouncyBounce + extraBounce)
  }

  public var response: Double { core.response }
  public var dampingRatio: Double { core.dampingRatio }
  public var duration: TimeInterval { response }
  public var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
  /// Stiffness and damping are given for each unit of mass.
  public var mass: Double { 1 }
  public var stiffness: Double { core.stiffness }
  public var damping: Double { core.damping }
  public var settlingDuration: TimeInterval { core.settlingDuration }

  public func value<Value: VectorArithmetic>(
    target: Value, initialVelocity: Value = .zero, time: TimeInterval
  ) -> Value {
    target.scaled(by: core.step(at: time)) + initialVelocity.scaled(by: core.push(at: time))
  }

  public func velocity<Value: VectorArithmetic>(
    target: Value, initialVelocity: Value = .zero, time: TimeInterval
  ) -> Value {
    target.scaled(by: core.rateOfStep(at: time)) + initialVelocity.scaled(by: core.rateOfPush(at: time))
  }
}
