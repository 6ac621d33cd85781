/// Something that waits for its turn.
final class Work {
  enum Place: Equatable {
    case main
    /// Any background thread that is free.
    case pool
    /// The background thread that has this run loop, whenever it runs it.
    case runLoop(Address)
    /// The thread that has called `sync`.
    case caller
    /// It hands the baton to a background thread that can go on.
    case handover
  }

  let place: Place
  /// Its queue, and those that that one hands its work to.
  let queues: [SystemQueue]
  let body: () -> Void
  /// The queues among them that run nothing else meanwhile.
  private let exclusive: [SystemQueue]

  init(at place: Place, _ body: @escaping () -> Void) {
    self.place = place
    self.body = body
    queues = []
    exclusive = []
  }

  init(on queue: SystemQueue, isBarrier: Bool, at place: Place? = nil, _ body: @escaping () -> Void) {
    queues = queue.chain
    exclusive = queues.filter { $0.isSerial || isBarrier && $0 == queue && !queue.isGlobal }
    self.place = place ?? (queues.contains(.main) ? .main : .pool)
    self.body = body
  }

  var isSuspended: Bool { queues.contains { $0.isSuspended } }

  /// Whether the two cannot run at once.
  func excludes(_ other: Work) -> Bool {
    exclusive.contains(where: other.queues.contains) || other.exclusive.contains(where: queues.contains)
  }

  /// Whether it may not overtake work that was queued before it.
  func staysBehind(_ earlier: Work) -> Bool {
    guard let queue = queues.first, queue == earlier.queues.first else { return false }
    return exclusive.contains(queue) || earlier.exclusive.contains(queue)
  }
}
