package import Lamina

/// How progress follows time, both from 0 to 1.
package enum TimingCurve: Hashable, Sendable {
  case bezier(Point, Point)
  case circularIn, circularOut, circularInOut

  package static let linear = bezier(Point(0, 0), Point(1, 1))
  package static let easeIn = bezier(Point(0.42, 0), Point(1, 1))
  package static let easeOut = bezier(Point(0, 0), Point(0.58, 1))
  package static let easeInOut = bezier(Point(0.42, 0), Point(0.58, 1))
  /// Core Animation's default.
  package static let ease = bezier(Point(0.25, 0.1), Point(0.25, 1))

  package func value(at progress: Double) -> Double {
    let time = progress.clamped(0, 1)
    switch self {
    case .bezier(let first, let second): return Easing(.curve(first, second)).progress(at: time)
    case .circularIn: return 1 - (1 - time * time).squareRoot()
    case .circularOut: return 1 - Self.circularIn.value(at: 1 - time)
    case .circularInOut where time < 0.5: return Self.circularIn.value(at: 2 * time) / 2
    case .circularInOut: return 1 - Self.circularIn.value(at: 2 - 2 * time) / 2
    }
  }
}
