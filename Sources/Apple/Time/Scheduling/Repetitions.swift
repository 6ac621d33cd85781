/// Counts how often something happens while the time stands still.
struct Repetitions {
  private let limit: Int
  private var time = 0.0
  private var total = 0

  init(limit: Int) { self.limit = limit }

  /// False once it is too often.
  mutating func count(at now: Double) -> Bool {
    if now > time + PictureClock.tolerance {
      time = now
      reset()
    }
    total += 1
    return total < limit
  }

  mutating func reset() { total = 0 }
}
