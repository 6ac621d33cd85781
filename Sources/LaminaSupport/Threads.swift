import CCPU
import Synchronization

package enum Threads {
  /// The cores that this process may use.
  package static var available: Int { Int(lamina_usable_cores()) }

  /// Runs `body` once for each job, in rising order, on up to `threads` threads of which the caller is worker 0.
  /// Of several errors it throws that of the first job, so that failures do not depend on timing.
  package static func forEach(_ jobs: Int, threads: Int, _ body: (_ job: Int, _ worker: Int) throws -> Void) throws {
    guard threads > 1, jobs > 1 else {
      for job in 0..<jobs { try body(job, 0) }
      return
    }
    let next = Atomic<Int>(0)
    let failure = Mutex<(job: Int, error: any Error)?>(nil)
    run(workers: min(threads, jobs)) { worker in
      while case let job = next.add(1, ordering: .relaxed).oldValue, job < jobs {
        do {
          try body(job, worker)
        } catch {
          failure.withLock { if job < $0?.job ?? .max { $0 = (job, error) } }
          next.store(jobs, ordering: .relaxed)
        }
      }
    }
    if let error = failure.withLock({ $0?.error }) { throw error }
  }

  /// Like `forEach`, and gives the results in the order of their jobs.
  package static func map<Value: Sendable>(
    _ jobs: Int, threads: Int, _ body: (_ job: Int, _ worker: Int) throws -> Value
  ) throws -> [Value] {
    let results = Mutex([Value?](repeating: nil, count: jobs))
    try forEach(jobs, threads: threads) { job, worker in
      let value = try body(job, worker)
      results.withLock { $0[job] = value }
    }
    return results.withLock { $0.compactMap { $0 } }
  }

  /// Runs `body` on a stack that is deep enough for recursion over `nesting` levels, whatever the caller's is.
  package static func withStack<Value>(forNesting nesting: Int, _ body: () throws -> Value) throws -> Value {
    var result: Result<Value, any Error> = .failure(
      LaminaError("no stack can be had for this nesting limit", kind: .system))
    withoutActuallyEscaping(body) { body in
      Thread(stackSize: stackSize(forNesting: nesting)) { result = Result(catching: body) }?.join()
    }
    return try result.get()
  }

  private static func stackSize(forNesting nesting: Int) -> Int { min(max(nesting, 256), 1 << 18) << 16 }

  private static func run(workers: Int, _ body: (Int) -> Void) {
    withoutActuallyEscaping(body) { body in
      // A thread that cannot start leaves its share to the others.
      let size = max(Thread.currentStackSize, stackSize(forNesting: 0))
      let helpers = (1..<workers).compactMap { worker in Thread(stackSize: size) { body(worker) } }
      for helper in helpers { helper.moveAway() }
      body(0)
      for helper in helpers { helper.join() }
    }
  }
}

private final class Thread {
  @TaskLocal static var currentStackSize: Int = 0
  private let body: () -> Void
  private let stackSize: Int
  private var handle: UnsafeMutableRawPointer?

  init?(stackSize: Int, _ body: @escaping () -> Void) {
    self.body = body
    self.stackSize = stackSize
    handle = lamina_thread_start(
      stackSize,
      { context in
        guard let context else { return nil }
        let thread = Unmanaged<Thread>.fromOpaque(context).takeUnretainedValue()
        Thread.$currentStackSize.withValue(thread.stackSize, operation: thread.body)
        return nil
      }, Unmanaged.passUnretained(self).toOpaque())
    if handle == nil { return nil }
  }

  func moveAway() { lamina_thread_move_away(handle) }

  func join() {
    withExtendedLifetime(self) { lamina_thread_join(handle) }
  }
}
