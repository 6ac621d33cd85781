import LaminaSupport

/// Gives up on a worker whose code never returns, or fills the memory.
///
/// It counts the time in which the code works, and the time in which all its threads sleep. Waiting for a core or a
/// disk is neither, so a busy machine does not trip it. `--timeout` puts a limit by the wall clock in their place.
struct Watchdog {
  private let timeout: Double?
  private let start = ContinuousClock.now
  private var lastLook = ContinuousClock.now
  private var isCodeRunning = false
  /// The process's own, at the first look since the code last made progress.
  private var processorSecondsAtProgress: Double?
  private var secondsAsleep = 0.0

  private static let mostSeconds = 20.0
  private static let mostBytes = 4 << 30
  private static let secondsBetweenLooks = 0.1

  init(timeout: Double?) { self.timeout = timeout }

  mutating func codeStarted() {
    isCodeRunning = true
    processorSecondsAtProgress = nil
    secondsAsleep = 0
  }

  mutating func codeEnded() {
    isCodeRunning = false
    secondsAsleep = 0
  }

  mutating func check(_ process: pid_t) throws {
    let now = ContinuousClock.now
    if let timeout, (now - start) / .seconds(1) > timeout { throw isCodeRunning ? Self.looping(timeout) : Job.lateness }
    let interval = (now - lastLook) / .seconds(1)
    guard interval >= Self.secondsBetweenLooks, let status = TaskStatus(process: process) else { return }
    lastLook = now
    if isCodeRunning, status.residentBytes > Self.mostBytes {
      throw LaminaError("the preview's code took more than \(Self.mostBytes >> 30) GB; does it loop without end?")
    }
    guard timeout == nil else { return }

    let atProgress = processorSecondsAtProgress ?? status.processorSeconds
    processorSecondsAtProgress = atProgress
    if isCodeRunning, status.processorSeconds - atProgress > Self.mostSeconds { throw Self.looping(Self.mostSeconds) }
    // A look says nothing of a long time before it, in which this process may have been stopped too.
    if TaskStatus.threads(of: process).allSatisfy(\.isAsleep) {
      secondsAsleep += min(interval, 2 * Self.secondsBetweenLooks)
    }
    if secondsAsleep > Self.mostSeconds {
      throw LaminaError(
        "the preview's code was blocked for \(Self.mostSeconds.text) s; does it wait for something that never comes?"
          + " --timeout allows longer", kind: .timedOut)
    }
  }

  private static func looping(_ seconds: Double) -> LaminaError {
    LaminaError(
      "the preview's code ran for \(seconds.text) s without a picture; does it loop without end? --timeout allows longer",
      kind: .timedOut)
  }
}
