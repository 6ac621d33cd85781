/// One of the times at which a timer fires. Each is reckoned from the first, so that errors do not add up.
struct Beat {
  /// As for Foundation's timers.
  private static let shortestInterval = 1e-4

  private let start: Double
  private let interval: Double?
  private(set) var number = 0.0

  init(start: Double, interval: Double?) {
    self.start = start
    self.interval = interval.map { max($0, Self.shortestInterval) }
  }

  var repeats: Bool { interval != nil }

  var time: Double { start + number * (interval ?? 0) }

  /// The first that is still to come. Those that were missed are skipped.
  func next(after now: Double) -> Beat? {
    guard let interval else { return nil }
    var next = self
    next.number = max(number, ((now + PictureClock.tolerance - start) / interval).rounded(.down)) + 1
    return next.time > now + PictureClock.tolerance / 2 && next.time < SystemTime.never ? next : nil
  }
}
