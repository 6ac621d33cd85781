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
      var low = 0.0
      var high = 1.0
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

  /// How long after a change of `duration` starts it has come to rest.
  func settlingTime(duration: Double) -> Double {
    guard case .spring(let response, let damping) = kind else { return duration }
    // The slower of the spring's two decays, in radians of phase. After so many, a billionth is left.
    let decay = damping <= 1 ? damping : damping - (damping * damping - 1).squareRoot()
    let decaysToRest = 40.0
    return decaysToRest / decay * response / (2 * .pi)
  }
}
