import CPreview
import LaminaSupport
import LaminaUI
import Synchronization

extension Device {
  /// Runs a program's code by this device's clock. What it prints goes to standard error, since standard output may be the
  /// picture. If it takes more than `limit` seconds, the process ends.
  func running<Value>(limit: Double?, _ body: () throws -> Value) rethrows -> Value {
    let output = dup(STDOUT_FILENO)
    dup2(STDERR_FILENO, STDOUT_FILENO)
    Watchdog.start(seconds: limit)
    runSystemWork = Self.runQueuedWork
    lamina_take_over_time(
      Self.startDate.timeIntervalSince1970, { Device.current.now },
      { delay, work in Device.current.after(delay) { lamina_run_work(work) } })
    defer {
      lamina_give_back_time()
      Watchdog.stop()
      fflush(nil)
      dup2(output, STDOUT_FILENO)
      close(output)
    }
    return try whileCurrent(body)
  }

  /// Runs the main actor's jobs and the timers that are due, and tells when the next timer is.
  private static func runQueuedWork() -> Double? {
    var next: Date?
    repeat { next = RunLoop.main.limitDate(forMode: .default) } while lamina_drain_main_queue()
    // A timer's date is rounded, and it must be past for the timer to fire.
    return next.flatMap {
      $0 < .distantFuture ? max($0.timeIntervalSince(startDate), current.now) + timeTolerance / 2 : nil
    }
  }
}

/// Ends the process if a program's code never returns, or fills the memory.
private enum Watchdog {
  private static let watch = Mutex<(seconds: Double, deadline: ContinuousClock.Instant)?>(nil)
  private static let usualSeconds = 20.0
  private static let mostKilobytes = 4 << 20

  static func start(seconds: Double?) {
    let seconds = min(seconds ?? usualSeconds, 1e9)
    watch.withLock { $0 = (seconds, .now + .seconds(seconds)) }
    _ = thread
  }

  static func stop() { watch.withLock { $0 = nil } }

  private static let thread: Void = {
    atexit { if Watchdog.watch.withLock({ $0 != nil }) { Watchdog.fail("ended the program") } }
    Thread.detachNewThread {
      while true {
        usleep(100_000)
        guard let (seconds, deadline) = watch.withLock({ $0 }) else { continue }
        var usage = rusage()
        getrusage(RUSAGE_SELF.rawValue, &usage)
        if usage.ru_maxrss > mostKilobytes {
          fail("took more than \(mostKilobytes >> 20) GB; does it loop without end?")
        }
        if .now > deadline {
          fail("ran for \(seconds.text) s without a picture; does it loop without end? --timeout allows longer")
        }
      }
    }
  }()

  private static func fail(_ what: String) {
    printError("lamina: the preview's code \(what)")
    _exit(2)
  }
}
