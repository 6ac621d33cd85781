/// One call into Lamina: whose threads it may use, how many, and when it must stop. Every thread that works on the
/// call finds it as `Job.current`, so the deepest loop keeps to it without being handed it.
package final class Job: Sendable {
  package let threads: Int
  let pool: ThreadPool
  /// The threads of the whole call, of which this job may be a part.
  let poolShare: Int
  private let deadline: ContinuousClock.Instant?
  private let cancellation: Cancellation?

  @TaskLocal private static var running: Job?
  private static let mostThreads = 256

  /// Outside any job, work may use every core and is never stopped.
  package static var current: Job { running ?? Job() }

  package init(
    pool: ThreadPool = .shared, threads: Int? = nil, deadline: ContinuousClock.Instant? = nil,
    cancellation: Cancellation? = nil, poolShare: Int? = nil
  ) {
    self.pool = pool
    self.threads = min(max(threads ?? Cores.available, 1), Self.mostThreads)
    self.poolShare = poolShare ?? self.threads
    self.deadline = deadline
    self.cancellation = cancellation
  }

  /// A part of the job, with some of its threads.
  package func narrowed(to threads: Int) -> Job {
    Job(pool: pool, threads: threads, deadline: deadline, cancellation: cancellation, poolShare: poolShare)
  }

  package var mayStop: Bool { deadline != nil || cancellation != nil }

  /// Throws if the job is to stop.
  package func check() throws {
    if cancellation?.isCancelled == true { throw LaminaError("cancelled", kind: .cancelled) }
    if let deadline, ContinuousClock.now >= deadline { throw Self.lateness }
  }

  package static var lateness: LaminaError { LaminaError("not done by \(Control.deadline)", kind: .timedOut) }

  /// Runs `body` as this job, on a stack that is deep enough for recursion over `nesting` levels, whatever the
  /// caller's is.
  package func run<Value>(nesting: Int, _ body: () throws -> Value) throws -> Value {
    try check()
    let bytesPerLevel = 1 << 16
    let stackSize = min(max(nesting, 256), 1 << 18) * bytesPerLevel
    var result: Result<Value, any Error> = .failure(
      LaminaError("no stack can be had for this nesting limit", kind: .system))
    pool.handOver(stackSize: stackSize) { result = Result { try enter(body) } }
    return try result.get()
  }

  /// Runs `body` as this job on the calling thread.
  package func enter<Value>(_ body: () throws -> Value) rethrows -> Value {
    try Self.$running.withValue(self, operation: body)
  }
}
