import Foundation

/// A scheduler cannot take back work that it will do once, so the work asks whether it is still wanted.
final class Countdown {
  private let lock = NSLock()
  private var round = 0

  /// Returns a test that holds until the next restart or stop.
  func restart() -> () -> Bool {
    let started = lock.withLock {
      round += 1
      return round
    }
    return { [self] in lock.withLock { round == started } }
  }

  func stop() { lock.withLock { round += 1 } }
}
