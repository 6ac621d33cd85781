/// The time, and the alarms that are set for later. An alarm runs none of the program's code, so it can ring while any
/// thread waits.
final class AlarmTimeline {
  private struct Alarm {
    let time: Double
    let delaysRest: () -> Bool
    let ring: () -> Void
  }

  static let nanosecondsPerSecond = 1e9

  private(set) var now = 0.0
  /// In the order in which they are due.
  private var alarms: [Alarm] = []

  var next: Double? { alarms.first?.time }

  /// When the last alarm rings that a view must wait for to be at rest.
  var rest: Double { alarms.last { $0.delaysRest() }?.time ?? now }

  /// Rings at once for a time that has come. `delaysRest` is asked anew each time, since work may be called off.
  func ring(at time: Double, delaysRest: @autoclosure @escaping () -> Bool = true, _ ring: @escaping () -> Void) {
    // With whole nanoseconds, equal sums are equal, and ring in the order in which they were set.
    let rounded = (time * Self.nanosecondsPerSecond).rounded() / Self.nanosecondsPerSecond
    guard time > now, rounded > now else { return ring() }
    let place = alarms.lastIndex { $0.time <= rounded }.map { $0 + 1 } ?? 0
    alarms.insert(Alarm(time: rounded, delaysRest: delaysRest, ring: ring), at: place)
  }

  func move(to time: Double) {
    now = max(now, time)
    while let next, next <= now { alarms.removeFirst().ring() }
  }
}
