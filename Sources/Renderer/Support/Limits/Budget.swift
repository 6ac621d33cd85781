import Synchronization

/// Adds up what one frame or one file asks for, and refuses it at a limit. Spending is also where long work finds
/// out that it has been stopped.
package final class Budget: Sendable {
  package let limits: Limits
  private let job = Job.current
  private let layers = Atomic<Int>(0)
  private let edges = Atomic<Int>(0)
  private let others = Mutex<[Limit: Int]>([:])

  package init(_ limits: Limits) { self.limits = limits }

  package func spend(_ amount: Int, of limit: Limit, on what: @autoclosure () -> String) throws {
    // The first two are spent for every shape of a frame, so they take no lock and seldom read the clock.
    let total: Int
    switch limit {
    case .layers:
      total = layers.add(amount, ordering: .relaxed).newValue
      if total <= limits.layers, (total - amount) >> 8 == total >> 8 { return }
    case .edges:
      total = edges.add(amount, ordering: .relaxed).newValue
      if total <= limits.edges, (total - amount) >> 14 == total >> 14 { return }
    default:
      total = others.withLock { spent in
        spent[limit, default: 0] += amount
        return spent[limit, default: 0]
      }
    }
    try limits.check(Double(total), against: limit, what())
    try job.check()
  }

  package var edgesSoFar: Int { edges.load(ordering: .relaxed) }

  package func remaining(_ limit: Limit) -> Int { max(limits[limit], 0) - others.withLock { $0[limit] ?? 0 } }
}
