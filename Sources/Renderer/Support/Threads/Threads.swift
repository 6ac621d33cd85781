import Synchronization

/// Parallel loops on the threads of the current `Job`.
package enum Threads {
  /// Runs `body` once for each index, in rising order, on up to `threads` threads of which the caller is worker 0.
  /// Of several errors it throws that of the first index, so that failures do not depend on timing.
  package static func forEach(_ count: Int, threads: Int = .max, _ body: (_ index: Int, _ worker: Int) throws -> Void)
    throws
  {
    let job = Job.current
    let next = Atomic<Int>(0)
    let failure = Mutex<(index: Int, error: any Error)?>(nil)
    job.pool.share(among: min(threads, job.threads, count), for: job) { worker in
      while case let index = next.add(1, ordering: .relaxed).oldValue, index < count {
        do {
          try job.check()
          try body(index, worker)
        } catch {
          failure.withLock { if index < $0?.index ?? .max { $0 = (index, error) } }
          next.store(count, ordering: .relaxed)
        }
      }
    }
    if let error = failure.withLock({ $0?.error }) { throw error }
  }

  /// Like `forEach`, and gives the results in order.
  package static func map<Value: Sendable>(
    _ count: Int, threads: Int = .max, _ body: (_ index: Int, _ worker: Int) throws -> Value
  ) throws -> [Value] {
    let results = Mutex([Value?](repeating: nil, count: count))
    try forEach(count, threads: threads) { index, worker in
      let value = try body(index, worker)
      results.withLock { $0[index] = value }
    }
    return results.withLock { $0.compactMap { $0 } }
  }
}
