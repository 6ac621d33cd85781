internal import Foundation
internal import Lamina

/// A unit mass on a damped spring.
package struct Oscillator: Hashable, Sendable {
  /// The period that it would have with no damping.
  package let response: Double
  package let dampingRatio: Double

  /// The share of the way that is left when it counts as being at rest.
  package static let restingDistance = 0.001
  private static let shortestResponse = 1e-6
  /// The step by which a rate is found from two values.
  private static let instant = 1e-6
  /// Near critical damping the swing never passes (1 + phase), which is about this at rest.
  private static let highestSwing = 10.0

  package init(response: Double, dampingRatio: Double) {
    self.response = max(response, Self.shortestResponse)
    self.dampingRatio = max(dampingRatio, 0)
  }

  package init(mass: Double, stiffness: Double, damping: Double, allowsOverdamping: Bool = false) {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    let period = 2 * .pi * (mass / stiffness).squareRoot()
    self.init(response: period, dampingRatio: allowsOverdamping ? ratio : min(ratio, 1))
  }

  package init(settlingDuration: Double, dampingRatio: Double, within distance: Double = restingDistance) {
    let unit = Oscillator(response: 1, dampingRatio: dampingRatio)
    self.init(response: settlingDuration / unit.duration(untilWithin: distance), dampingRatio: dampingRatio)
  }

  package var stiffness: Double { frequency * frequency }
  package var damping: Double { 2 * dampingRatio * frequency }
  package var settlingDuration: Double { duration(untilWithin: Self.restingDistance) }

  /// Where it is on its way from rest at 0 to 1.
  package func step(at time: Double) -> Double {
    Easing(.spring(response: response, damping: dampingRatio)).progress(at: time)
  }

  package func rateOfStep(at time: Double) -> Double {
    guard time > 0 else { return 0 }
    return (step(at: time + Self.instant) - step(at: time - Self.instant)) / (2 * Self.instant)
  }

  /// Where it is after leaving its place of rest at a speed of 1.
  package func push(at time: Double) -> Double { rateOfStep(at: time) / stiffness }

  package func rateOfPush(at time: Double) -> Double { 1 - step(at: time) - damping * push(at: time) }

  private var frequency: Double { 2 * .pi / response }

  private func duration(untilWithin distance: Double) -> Double {
    let spread = abs(1 - dampingRatio * dampingRatio).squareRoot()
    let slowestDecay = dampingRatio < 1 ? dampingRatio : dampingRatio - spread
    let firstSwing = min(max(1 / spread, 1), Self.highestSwing)
    return log(firstSwing / distance) / (slowestDecay * frequency)
  }
}
