import Synchronization

/// Threads that wait to be lent. They start when they are first needed, and end with the pool.
package final class ThreadPool: Sendable {
  private struct State {
    var idle: [Worker] = []
    /// Of all loops together, so that neither nested loops nor calls side by side multiply the threads.
    var helpersAtWork = 0
  }

  private let state = Mutex(State())

  package static let shared = ThreadPool()

  /// A helper may recurse as deep as the thread that it helps.
  @TaskLocal private static var stackSize = 16 << 20
  /// How much of the calling thread's own stack is known to be free.
  @TaskLocal private static var spareStack = 0
  private static let mostIdle = 256

  package init() {}

  deinit {
    for worker in state.withLock({ $0.idle }) { worker.end() }
  }

  /// Lets work within `body` stay on the calling thread, which has so much stack to spare.
  package static func using<Value>(ownStack bytes: Int, _ body: () throws -> Value) rethrows -> Value {
    try $spareStack.withValue(bytes, operation: body)
  }

  /// Runs `body` on a thread with so large a stack, and waits. It is not run if there can be no such thread.
  func handOver(stackSize: Int, _ body: () -> Void) {
    guard Self.spareStack <= stackSize else {
      return Self.using(ownStack: Self.spareStack - stackSize) { Self.$stackSize.withValue(stackSize, operation: body) }
    }
    guard let worker = borrow(stackSize: stackSize) else { return }
    withoutActuallyEscaping(body) { body in
      worker.start { Self.$stackSize.withValue(stackSize, operation: body) }
      worker.wait()
    }
    giveBack([worker])
  }

  /// Runs `body` on the caller as worker 0, and on as many of the other workers as the job's threads leave room for.
  func share(among workers: Int, for job: Job, _ body: (_ worker: Int) -> Void) {
    guard workers > 1 else { return body(0) }
    let granted = state.withLock { state in
      let granted = max(min(workers - 1, job.poolShare - 1 - state.helpersAtWork), 0)
      state.helpersAtWork += granted
      return granted
    }
    defer { state.withLock { $0.helpersAtWork -= granted } }
    // A thread that cannot start leaves its share to the others.
    let stackSize = Self.stackSize
    let helpers = (0..<granted).compactMap { _ in borrow(stackSize: stackSize) }
    withoutActuallyEscaping(body) { body in
      for (index, helper) in helpers.enumerated() {
        helper.start { Self.$stackSize.withValue(stackSize) { job.enter { body(index + 1) } } }
        helper.moveAway()
      }
      body(0)
      for helper in helpers { helper.wait() }
    }
    giveBack(helpers)
  }

  private func borrow(stackSize: Int) -> Worker? {
    let waiting = state.withLock { state in
      state.idle.lastIndex { $0.stackSize >= stackSize }.map { state.idle.remove(at: $0) }
    }
    return waiting ?? Worker(stackSize: stackSize)
  }

  private func giveBack(_ workers: [Worker]) {
    let surplus = state.withLock { state in
      state.idle += workers
      defer { state.idle = state.idle.suffix(Self.mostIdle) }
      return Array(state.idle.dropLast(Self.mostIdle))
    }
    for worker in surplus { worker.end() }
  }
}
