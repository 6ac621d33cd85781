import LaminaSupport

/// The parameters, from 0 to 1, at which a curve or an arc is cut into chords.
struct ChordCuts {
  let count: Int
  let first, step: Double

  /// The ends of a curve cannot be moved outward. A chord from there keeps its area if it is √½ as long as the others.
  @inline(__always) private static var endShare: Double { 0.5.squareRoot() }
  @inline(__always) private static var mostChords: Int { 2048 }

  @inline(__always) init(count: Int) {
    self.count = count
    step = 1 / Double(count)
    first = step
  }

  /// No chord is longer than the whole divided by `chords`.
  @inline(__always) init(keepingAreaWith chords: Double) {
    let saved = 2 * (1 - Self.endShare)
    count = (chords + saved + 1).integer(1, Self.mostChords)
    step = 1 / (Double(count) - saved)
    first = Self.endShare * step
  }
}
