import LaminaGeometry
import LaminaSupport

/// A value that passes through given values at given times. Before the first time and after the last, it holds.
public struct Keyframes<Value: Interpolatable & Sendable>: Sendable {
  private let values: [Value]
  private let timing: Timing

  /// Values at times in seconds, which must not fall. The easing applies to each step.
  public init(_ values: [Value], times: [Double], easing: Easing = .linear) throws {
    self.init(values, timing: try Timing(count: values.count, times: times, easing: easing))
  }

  /// Values spread evenly over a duration in seconds.
  public init(_ values: [Value], duration: Double, easing: Easing = .linear) throws {
    try self.init(values, times: Timing.times(count: values.count, over: duration), easing: easing)
  }

  package init(_ values: [Value], timing: Timing) {
    self.values = values
    self.timing = timing
  }

  /// The value at a time in seconds.
  public func value(at time: Double) -> Value {
    value(at: time, addsUp: !(Value.self is Path.Type || Value.self is Transform3D.Type))
  }

  /// Where steps overlap, as unsettled springs do, their changes add up if `addsUp`, and otherwise each starts from
  /// where the earlier ones are.
  package func value(at time: Double, addsUp: Bool) -> Value {
    let steps = timing.stepsUnderWay(at: time)
    var unsettled: Value?
    for step in steps {
      let progress = timing.progress(of: step, at: time)
      let from = values[step]
      let to = values[step + 1]
      if let earlier = unsettled, addsUp {
        // earlier + (own − from), written as mixes since that is all that a value can do.
        let own = from.interpolated(to: to, fraction: progress)
        unsettled = from.interpolated(to: earlier.interpolated(to: own, fraction: 0.5), fraction: 2)
      } else {
        let hasArrived = abs(progress - 1) < Timing.restingError
        unsettled = hasArrived ? nil : (unsettled ?? from).interpolated(to: to, fraction: progress)
      }
    }
    return unsettled ?? values[steps.upperBound]
  }
}

/// When each step between keyframes starts, and how it runs.
package struct Timing: Sendable {
  private let times: [Double]
  private let easing: Easing
  /// For each step, when it and all before it have come to rest.
  private var rests: [Double] = []

  fileprivate static let restingError = 1e-9

  package var end: Double { times[times.count - 1] }

  package static func times(count: Int, over duration: Double) -> [Double] {
    (0..<count).map { duration * Double($0) / Double(max(count - 1, 1)) }
  }

  package init(count: Int, times: [Double], easing: Easing) throws {
    guard count > 0 else { throw LaminaError("keyframes need at least one value") }
    guard count == times.count else { throw LaminaError("there are \(times.count) times for \(count) values") }
    for index in times.indices where !times[index].isFinite || (index > 0 && times[index] < times[index - 1]) {
      throw LaminaError("times[\(index)] is \(times[index].text), but times must be finite and in rising order")
    }
    self.times = times
    self.easing = easing
    for step in 0..<count - 1 {
      let settling = easing.settlingTime(duration: times[step + 1] - times[step])
      rests.append(max(times[step] + settling, rests.last ?? -.infinity))
    }
  }

  /// Those that have started, from the first that is not at rest. The range ends at the value that they lead to.
  fileprivate func stepsUnderWay(at time: Double) -> Range<Int> {
    let started = Self.count(of: times.dropLast()) { $0 <= time }
    return min(Self.count(of: rests[...]) { $0 < time }, started)..<started
  }

  fileprivate func progress(of step: Int, at time: Double) -> Double {
    easing.progress(at: time - times[step], duration: times[step + 1] - times[step])
  }

  /// How many of the rising numbers pass a test that only the first ones do.
  private static func count(of numbers: ArraySlice<Double>, passing test: (Double) -> Bool) -> Int {
    var low = 0
    var high = numbers.count
    while low < high {
      let middle = (low + high) / 2
      if test(numbers[middle]) { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
