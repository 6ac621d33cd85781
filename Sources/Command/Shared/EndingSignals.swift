import CCPU
import Lamina

enum EndingSignals {
  /// Removes unfinished files when the process is told to end. A thread waits for the signals, since a handler may not
  /// take a lock.
  static func cleanUpOnInterrupt() {
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    var set = ending
    pthread_sigmask(SIG_BLOCK, &set, nil)
    let waiter = lamina_thread_start(
      1 << 18,
      { _ in
        var set = EndingSignals.ending
        var number = SIGTERM
        sigwait(&set, &number)
        if number == SIGALRM {
          TemporaryFile.removeAll {
            Progress.clear()
            printError("lamina: \(Job.lateness)")
            _exit(2)
          }
        }
        TemporaryFile.removeAll {
          // Dying of the signal itself tells a calling shell to stop too.
          Progress.clear()
          signal(number, SIG_DFL)
          pthread_sigmask(SIG_UNBLOCK, &set, nil)
          raise(number)
        }
        return nil
      }, nil)
    if waiter == nil { pthread_sigmask(SIG_UNBLOCK, &set, nil) }
  }

  /// Ends the process if `body` overstays its time by a second or two. Work checks its deadline itself, but a read of a
  /// silent pipe or a call into a library cannot.
  static func exiting<Value>(after seconds: Double, _ body: () throws -> Value) rethrows -> Value {
    alarm(UInt32((seconds + 2).integer(1, 1 << 30)))
    defer { alarm(0) }
    return try body()
  }

  private static var ending: sigset_t {
    var set = sigset_t()
    sigemptyset(&set)
    sigaddset(&set, SIGINT)
    sigaddset(&set, SIGQUIT)
    sigaddset(&set, SIGTERM)
    sigaddset(&set, SIGALRM)
    // `nohup` has asked for this one to be ignored.
    let hangUp = signal(SIGHUP, SIG_IGN)
    signal(SIGHUP, hangUp)
    if hangUp == nil { sigaddset(&set, SIGHUP) }
    return set
  }
}
