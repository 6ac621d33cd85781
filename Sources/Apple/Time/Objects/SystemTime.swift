import Foundation

/// The forms in which the system gives times, as seconds of a picture's clock and back.
enum SystemTime {
  /// Times from here on never come. It is some 30 years, and their nanoseconds still fit an integer.
  static let never = 1e9
  static let microsecondsPerSecond = 1e6

  private static let billion: Int64 = 1_000_000_000
  /// The same as `CACurrentMediaTime()`.
  private static let uptimeAtStart = 1000 * billion
  private static let wallTimeAtStart = Int64(PictureClock.startDate.timeIntervalSince1970) * billion

  /// libdispatch counts uptime in nanoseconds. With the top bit set it counts through sleep, and with the top two it is
  /// the negative of nanoseconds since 1970.
  enum Dispatch {
    static let now: UInt64 = 0
    static let continuousNow: UInt64 = 1 << 63
    static let wallNow = UInt64.max - 1
    static let forever = UInt64.max
    fileprivate static let leastWallTime: UInt64 = 3 << 62
  }

  static func uptime(at seconds: Double) -> Int64 { uptimeAtStart + nanoseconds(seconds) }

  static func wallTime(at seconds: Double) -> Int64 { wallTimeAtStart + nanoseconds(seconds) }

  static func timespec(nanoseconds: Int64) -> timespec {
    Glibc.timespec(tv_sec: Int(nanoseconds / billion), tv_nsec: Int(nanoseconds % billion))
  }

  static func seconds(in span: timespec) -> Double { Double(span.tv_sec) + Double(span.tv_nsec) / Double(billion) }

  /// A date holds about a tenth of a microsecond, and the rounding gives back the round number that was meant.
  static func seconds(of date: Date) -> Double {
    (date.timeIntervalSince(PictureClock.startDate) * microsecondsPerSecond).rounded() / microsecondsPerSecond
  }

  /// Nil for a time that never comes.
  static func seconds(ofWallTime time: timespec) -> Double? {
    let seconds = seconds(of: Date(timeIntervalSince1970: seconds(in: time)))
    return seconds < never ? seconds : nil
  }

  /// Nil for a time that never comes.
  static func seconds(ofDispatchTime time: UInt64, now: Double) -> Double? {
    let sinceStart: Int64
    switch time {
    case Dispatch.forever: return nil
    case Dispatch.now, Dispatch.continuousNow, Dispatch.wallNow: return now
    case Dispatch.leastWallTime...: sinceStart = -Int64(bitPattern: time) - wallTimeAtStart
    default: sinceStart = Int64(time & ~Dispatch.continuousNow) - uptimeAtStart
    }
    let seconds = Double(sinceStart) / Double(billion)
    return seconds < never ? seconds : nil
  }

  private static func nanoseconds(_ seconds: Double) -> Int64 {
    Int64((min(seconds, never) * Double(billion)).rounded())
  }
}

extension Strand {
  var now: Double { scheduler.timeline.now }

  func seconds(ofDispatchTime time: UInt64) -> Double? { SystemTime.seconds(ofDispatchTime: time, now: now) }
}
