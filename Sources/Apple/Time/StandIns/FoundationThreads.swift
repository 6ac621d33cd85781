import Glibc
import Synchronization

/// Foundation's `Thread`, locks and conditions. The threads of other code, such as the renderer's, stay the system's.
enum FoundationThreads {
  typealias Entry = @convention(c) (Address?) -> Address?
  private typealias Lock = UnsafeMutablePointer<pthread_mutex_t>
  private typealias Deadline = UnsafePointer<timespec>
  private typealias Signal = SystemFunction<@convention(c) (_ condition: Address) -> Int32>

  static let create = SystemFunction<
    @convention(c) (UnsafeMutablePointer<pthread_t>, UnsafePointer<pthread_attr_t>?, Entry, Address?) -> Int32
  >("pthread_create")
  private static let exit = SystemFunction<@convention(c) (Address?) -> Void>("pthread_exit")
  private static let isMain = SystemFunction<@convention(c) () -> Bool>("_CFIsMainThread")
  private static let lock = SystemFunction<@convention(c) (Lock) -> Int32>("pthread_mutex_lock")
  private static let timedLock = SystemFunction<@convention(c) (Lock, Deadline) -> Int32>("pthread_mutex_timedlock")
  private static let wait = SystemFunction<@convention(c) (Address, Lock) -> Int32>("pthread_cond_wait")
  private static let timedWait = SystemFunction<@convention(c) (Address, Lock, Deadline) -> Int32>(
    "pthread_cond_timedwait")
  private static let signal = Signal("pthread_cond_signal")
  private static let broadcast = Signal("pthread_cond_broadcast")

  static func redirect() {
    redirectThreads()
    redirectLocks()
    redirectConditions()
  }

  private static func redirectThreads() {
    create.redirect(from: .foundation) { thread, attributes, entry, argument in
      guard let scheduler = Strand.current?.scheduler else {
        return FoundationThreads.create.real(thread, attributes, entry, argument)
      }
      let strand = scheduler.makeStrand()
      let error = strand.launch(as: thread, attributes: attributes) { _ = entry(argument) }
      if error == 0 { scheduler.wake(strand) }
      return error
    }
    exit.redirect(from: .foundation) { result in
      if let strand = Strand.current, !strand.isMain { strand.end() }
      FoundationThreads.exit.real(result)
    }
    isMain.redirect(from: .foundation) { Strand.current?.isMain ?? FoundationThreads.isMain.real() }
  }

  private static func redirectLocks() {
    lock.redirect(from: .foundation) { FoundationThreads.take($0) }
    timedLock.redirect(from: .foundation) { lock, deadline in
      guard let strand = Strand.current else { return FoundationThreads.timedLock.real(lock, deadline) }
      let end = SystemTime.seconds(ofWallTime: deadline.pointee)
      return strand.wait(for: "a lock", until: end) { lock.pointee.__data.__owner == 0 }
        ? FoundationThreads.take(lock) : ETIMEDOUT
    }
  }

  private static func redirectConditions() {
    wait.redirect(from: .foundation) { condition, lock in
      guard let strand = Strand.current else { return FoundationThreads.wait.real(condition, lock) }
      _ = FoundationThreads.wait(for: condition, releasing: lock, on: strand, until: nil)
      return 0
    }
    timedWait.redirect(from: .foundation) { condition, lock, deadline in
      guard let strand = Strand.current else { return FoundationThreads.timedWait.real(condition, lock, deadline) }
      let end = SystemTime.seconds(ofWallTime: deadline.pointee)
      return FoundationThreads.wait(for: condition, releasing: lock, on: strand, until: end) ? 0 : ETIMEDOUT
    }
    signal.redirect(from: .foundation) { condition in
      ConditionWaiter.wake(1, at: condition)
      return FoundationThreads.signal.real(condition)
    }
    broadcast.redirect(from: .foundation) { condition in
      ConditionWaiter.wake(.max, at: condition)
      return FoundationThreads.broadcast.real(condition)
    }
  }

  private static func take(_ mutex: Lock) -> Int32 {
    guard let strand = Strand.current else { return lock.real(mutex) }
    // A recursive lock gets through here, so one that this strand holds after that is a deadlock.
    if pthread_mutex_trylock(mutex) == 0 { return 0 }
    strand.waitForOtherStrands(toRelease: { mutex.pointee.__data.__owner })
    return lock.real(mutex)
  }

  private static func wait(for condition: Address, releasing lock: Lock, on strand: Strand, until end: Double?) -> Bool
  {
    let waiter = ConditionWaiter(at: condition)
    pthread_mutex_unlock(lock)
    strand.wait(for: "a condition or an operation", until: end) { waiter.isWoken }
    let isWoken = waiter.leave()
    _ = take(lock)
    return isWoken
  }
}

/// A strand that waits at a condition. Any thread may signal it, so there is one list for the process.
private final class ConditionWaiter: Sendable {
  private static let waiting = Mutex<[ConditionWaiter]>([])

  private let condition: Int

  init(at condition: Address) {
    self.condition = Int(bitPattern: condition)
    Self.waiting.withLock { $0.append(self) }
  }

  var isWoken: Bool { Self.waiting.withLock { !$0.contains { $0 === self } } }

  /// Tells whether it had been woken.
  func leave() -> Bool {
    Self.waiting.withLock { waiting in
      guard let index = waiting.firstIndex(where: { $0 === self }) else { return true }
      waiting.remove(at: index)
      return false
    }
  }

  static func wake(_ count: Int, at address: Address) {
    let condition = Int(bitPattern: address)
    waiting.withLock { waiting in
      for _ in 0..<count {
        guard let index = waiting.firstIndex(where: { $0.condition == condition }) else { return }
        waiting.remove(at: index)
      }
    }
  }
}

extension Strand {
  /// A strand that holds a lock can only let go of it with the baton. Any other thread is waited for in the usual way.
  func waitForOtherStrands(toRelease owner: @escaping () -> Int32) {
    let isFree = { [self] in !scheduler.hasStrand(withID: owner()) }
    while !isFree() { wait(for: "a lock", isFree) }
  }
}
