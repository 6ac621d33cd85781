import LaminaGeometry
import LaminaSupport

/// How a change runs over time.
public struct Easing: Equatable, Sendable {
  package enum Kind: Equatable, Sendable {
    case curve(Point, Point)
    case steps(count: Double, jumpsAtStart: Bool, jumpsAtEnd: Bool)
    case spring(response: Double, damping: Double)
  }

  package let kind: Kind

  package init(_ kind: Kind) { self.kind = kind }

  /// An even pace.
  public static let linear = timingCurve(0, 0, 1, 1)
  /// A timing function of CSS.
  public static let ease = timingCurve(0.25, 0.1, 0.25, 1), easeIn = timingCurve(0.42, 0, 1, 1),
    easeOut = timingCurve(0, 0, 0.58, 1),
    easeInOut = timingCurve(0.42, 0, 0.58, 1)

  /// The cubic Bézier curve from (0, 0) to (1, 1) with these control points.
  public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) -> Easing {
    Easing(.curve(Point(x1.clamped(0, 1), y1), Point(x2.clamped(0, 1), y2)))
  }

  /// A spring, as in SwiftUI. It runs in real seconds, and goes on settling past the end of its step.
  public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825) -> Easing {
    Easing(.spring(response: response.clamped(1e-6, 1e9), damping: dampingFraction.clamped(0, 1e6)))
  }

  /// How far a change that lasts `duration` has come after `time`: 0 at its start and 1 at its end.
  public func progress(at time: Double, duration: Double = 1) -> Double {
    guard time >= 0 else { return 0 }
    let fraction = duration > 0 ? min(time / duration, 1) : 1
    switch kind {
    case .curve(let first, let second):
      guard fraction > 0, fraction < 1, self != .linear else { return fraction }
      func point(_ t: Double) -> Point {
        (first * (1 - t) + second * t) * (3 * t * (1 - t)) + Point(1, 1) * (t * t * t)
      }
      var (low, high) = (0.0, 1.0)
      for _ in 0..<48 {
        if point((low + high) / 2).x < fraction { low = (low + high) / 2 } else { high = (low + high) / 2 }
      }
      return point(low).y
    case .steps(let count, let jumpsAtStart, let jumpsAtEnd):
      let jumps = count - 1 + (jumpsAtStart ? 1 : 0) + (jumpsAtEnd ? 1 : 0)
      return min(((fraction * count + 1e-9).rounded(.down) + (jumpsAtStart ? 1 : 0)) / jumps, 1)
    case .spring(let response, let damping):
      let phase = min(2 * .pi * time / response, 1e12)
      let rate = abs(1 - damping * damping).squareRoot()
      if rate < 1e-6 { return 1 - exp(-phase) * (1 + phase) }
      if damping < 1 { return 1 - exp(-damping * phase) * (cos(rate * phase) + damping / rate * sin(rate * phase)) }
      // Written as two decays, since cosh would overflow.
      return 1
        - ((1 + damping / rate) * exp((rate - damping) * phase) + (1 - damping / rate) * exp(-(rate + damping) * phase))
        / 2
    }
  }
}

/// A value that passes through given values at given times. Before the first time and after the last, it holds.
public struct Keyframes<Value: Interpolatable & Sendable>: Sendable {
  private let values: [Value]
  private let times: [Double]
  private let easing: Easing

  /// Values at times in seconds, which must not fall. The easing applies to each step.
  public init(_ values: [Value], times: [Double], easing: Easing = .linear) throws {
    guard !values.isEmpty else { throw LaminaError("keyframes need at least one value") }
    guard values.count == times.count else {
      throw LaminaError("there are \(times.count) times for \(values.count) values")
    }
    for index in times.indices where !times[index].isFinite || (index > 0 && times[index] < times[index - 1]) {
      throw LaminaError("times[\(index)] is \(times[index].text), but times must be finite and in rising order")
    }
    (self.values, self.times, self.easing) = (values, times, easing)
  }

  /// Values spread evenly over a duration in seconds.
  public init(_ values: [Value], duration: Double, easing: Easing = .linear) throws {
    try self.init(
      values, times: values.indices.map { duration * Double($0) / Double(max(values.count - 1, 1)) }, easing: easing)
  }

  /// The value at a time in seconds.
  public func value(at time: Double) -> Value {
    value(at: time, addsUp: !(Value.self is Path.Type || Value.self is Transform3D.Type))
  }

  /// Where steps overlap, as unsettled springs do, their changes add up if `addsUp`, and otherwise each starts from
  /// where the earlier ones are.
  package func value(at time: Double, addsUp: Bool) -> Value {
    var unsettled: Value?
    var reached = 0
    for step in values.indices.dropLast() where time >= times[step] {
      let progress = easing.progress(at: time - times[step], duration: times[step + 1] - times[step])
      let (from, to) = (values[step], values[step + 1])
      reached = step + 1
      if let earlier = unsettled, addsUp {
        unsettled = from.interpolated(
          to: earlier.interpolated(to: from.interpolated(to: to, fraction: progress), fraction: 0.5), fraction: 2)
      } else {
        unsettled = abs(progress - 1) < 1e-9 ? nil : (unsettled ?? from).interpolated(to: to, fraction: progress)
      }
    }
    return unsettled ?? values[reached]
  }
}
