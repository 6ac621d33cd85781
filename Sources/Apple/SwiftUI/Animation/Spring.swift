internal import Lamina

public struct Spring: Hashable, Sendable {
  public let response: Double
  public let dampingRatio: Double

  private static let shortestResponse = 1e-6
  /// The share of the way that is left when a spring counts as being at rest.
  private static let restingDistance = 0.001
  /// The step by which a rate is found from two values.
  private static let instant = 1e-6

  public init(response: Double, dampingRatio: Double) {
    self.response = max(response, Self.shortestResponse)
    self.dampingRatio = max(dampingRatio, 0)
  }

  public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
    self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / max(1 + bounce, Self.restingDistance))
  }

  public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    self.init(
      response: 2 * .pi * (mass / stiffness).squareRoot(), dampingRatio: allowOverDamping ? ratio : min(ratio, 1))
  }

  public init(settlingDuration: TimeInterval, dampingRatio: Double, epsilon: Double = 0.001) {
    self.init(
      response: settlingDuration / Spring(response: 1, dampingRatio: dampingRatio).settlingDuration,
      dampingRatio: dampingRatio)
  }

  public static let smooth = smooth(duration: 0.5), snappy = snappy(duration: 0.5), bouncy = bouncy(duration: 0.5)

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: extraBounce)
  }

  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.15 + extraBounce)
  }

  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.3 + extraBounce)
  }

  public var duration: TimeInterval { response }
  public var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
  public var mass: Double { 1 }
  public var stiffness: Double { frequency * frequency }
  public var damping: Double { 2 * dampingRatio * frequency }

  private var frequency: Double { 2 * .pi / response }

  public var settlingDuration: TimeInterval {
    let slowestDecay = dampingRatio < 1 ? dampingRatio : dampingRatio - (dampingRatio * dampingRatio - 1).squareRoot()
    // The swing starts at 1 / sqrt|1 - ratio²|. Near critical damping it never passes (1 + phase), about 10 at rest.
    let height = min(max(1 / abs(1 - dampingRatio * dampingRatio).squareRoot(), 1), 10)
    return log(height / Self.restingDistance) / (slowestDecay * frequency)
  }

  public func value<Value: VectorArithmetic>(target: Value, initialVelocity: Value = .zero, time: TimeInterval) -> Value
  {
    // The answer to a push is the rate of the answer to a step, over the stiffness.
    target.scaled(by: step(at: time)) + initialVelocity.scaled(by: rateOfStep(at: time) / stiffness)
  }

  public func velocity<Value: VectorArithmetic>(target: Value, initialVelocity: Value = .zero, time: TimeInterval)
    -> Value
  {
    let rate = rateOfStep(at: time)
    return target.scaled(by: rate) + initialVelocity.scaled(by: 1 - step(at: time) - damping * rate / stiffness)
  }

  private func step(at time: Double) -> Double {
    Easing(.spring(response: response, damping: dampingRatio)).progress(at: time)
  }

  private func rateOfStep(at time: Double) -> Double {
    time <= 0 ? 0 : (step(at: time + Self.instant) - step(at: time - Self.instant)) / (2 * Self.instant)
  }
}
