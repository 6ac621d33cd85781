import CCPU

/// A thread that sleeps until it is given a task. One borrower at a time may use it.
final class Worker: @unchecked Sendable {
  let stackSize: Int
  private var thread: UnsafeMutableRawPointer?
  /// The two signals order every access to it. Nil at a wake-up tells the thread to end.
  private var task: (() -> Void)?
  private let started = Signal()
  private let finished = Signal()

  init?(stackSize: Int) {
    self.stackSize = stackSize
    thread = lamina_thread_start(
      stackSize,
      { context in
        if let context { Unmanaged<Worker>.fromOpaque(context).takeUnretainedValue().serve() }
        return nil
      }, Unmanaged.passUnretained(self).toOpaque())
    if thread == nil { return nil }
  }

  func start(_ task: @escaping () -> Void) {
    self.task = task
    started.raise()
  }

  func moveAway() { lamina_thread_move_away(thread) }

  func wait() { finished.wait() }

  func end() {
    started.raise()
    withExtendedLifetime(self) { lamina_thread_join(thread) }
  }

  private func serve() {
    started.wait()
    while runTask() {
      finished.raise()
      started.wait()
    }
  }

  /// Not inlined, so that the task is surely released before its owner hears that it has finished.
  @inline(never) private func runTask() -> Bool {
    guard let task else { return false }
    self.task = nil
    task()
    return true
  }
}

/// Wakes one waiting thread, or the next to wait.
private final class Signal {
  private let lock = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  private let condition = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)
  private var isRaised = false

  init() {
    pthread_mutex_init(lock, nil)
    pthread_cond_init(condition, nil)
  }

  deinit {
    pthread_cond_destroy(condition)
    pthread_mutex_destroy(lock)
    condition.deallocate()
    lock.deallocate()
  }

  func raise() {
    pthread_mutex_lock(lock)
    isRaised = true
    pthread_mutex_unlock(lock)
    pthread_cond_signal(condition)
  }

  func wait() {
    pthread_mutex_lock(lock)
    while !isRaised { pthread_cond_wait(condition, lock) }
    isRaised = false
    pthread_mutex_unlock(lock)
  }
}
