import Glibc

/// The ways to block a thread for a while.
enum Sleeps {
  static let microseconds = SystemFunction<@convention(c) (UInt32) -> Int32>("usleep")
  private static let seconds = SystemFunction<@convention(c) (UInt32) -> UInt32>("sleep")
  private static let exact = SystemFunction<@convention(c) (UnsafePointer<timespec>?, Address?) -> Int32>("nanosleep")

  static func redirect() {
    seconds.redirect { count in
      guard let strand = Strand.current else { return Sleeps.seconds.real(count) }
      strand.sleep(seconds: Double(count))
      return 0
    }
    microseconds.redirect { count in
      guard let strand = Strand.current else { return Sleeps.microseconds.real(count) }
      strand.sleep(seconds: Double(count) / SystemTime.microsecondsPerSecond)
      return 0
    }
    exact.redirect { span, rest in
      guard let strand = Strand.current, let span else { return Sleeps.exact.real(span, rest) }
      strand.sleep(seconds: SystemTime.seconds(in: span.pointee))
      return 0
    }
  }
}
