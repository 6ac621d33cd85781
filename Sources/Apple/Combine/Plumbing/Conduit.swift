import Foundation

/// The publisher's end of one subscription, which keeps Combine's contract for every publisher here: the subscription
/// comes first, values wait for demand, one thread delivers at a time, and nothing follows a completion or a cancel.
///
/// No lock is held while a subscriber runs. Code that has a lock of its own enqueues under it, which fixes the order,
/// and calls `deliver` afterwards.
final class Conduit<Output, Failure: Error>: Subscription, CustomStringConvertible {
  typealias Completion = Subscribers.Completion<Failure>

  /// What to do with values for which there is no demand yet.
  enum Backlog {
    case keepAll
    case keepOldest(Int)
    case keepNewest(Int)
  }

  private struct Waiting {
    let value: Output
    var afterwards: [() -> Void]
  }

  /// All that is let go of when the subscription ends.
  private struct Parties {
    let subscriber: any Subscriber<Output, Failure>
    let onRequest: ((Subscribers.Demand) -> Void)?
    let onCancel: (() -> Void)?
  }

  private let lock = NSLock()
  private var parties: Parties?
  private var hasStarted = false
  private var demand = Subscribers.Demand.none
  private var waiting = FIFO<Waiting>()
  private var ending: (completion: Completion, dropsBacklog: Bool)?
  private var deliverer: pthread_t?
  private var links: [Uplink] = []
  /// Those of the links that are asked for whatever the subscriber asks for.
  private var pacedLinks: [Uplink] = []

  init(
    _ subscriber: some Subscriber<Output, Failure>,
    onRequest: ((Subscribers.Demand) -> Void)? = nil,
    onCancel: (() -> Void)? = nil
  ) {
    parties = Parties(subscriber: subscriber, onRequest: onRequest, onCancel: onCancel)
  }

  var description: String { "Subscription" }
  var isOpen: Bool { lock.withLock { acceptsMore } }
  var hasUnlimitedDemand: Bool { lock.withLock { demand == .unlimited } }

  private var acceptsMore: Bool { parties != nil && ending == nil }

  // MARK: For the subscriber

  func request(_ more: Subscribers.Demand) {
    guard more != .none else { return }
    let (onRequest, paced, wasStalled) = lock.withLock {
      defer { demand += more }
      return (parties?.onRequest, pacedLinks, demand < waiting.count)
    }
    onRequest?(more)
    // Values that had demand already are left to their sender, whose thread they are meant for.
    if wasStalled { deliver(nesting: false) }
    for link in paced { link.request(more) }
  }

  func cancel() {
    let former = lock.withLock { letGo() }
    former.parties?.onCancel?()
    cancelLinks()
  }

  // MARK: For the publisher

  /// Gives the subscriber its subscription, if it has not had it.
  func start() {
    if !lock.withLock({ hasStarted }) { deliver() }
  }

  /// A link that is cancelled when this subscription ends. One that is paced takes over the demand not yet met.
  func makeLink(isPaced: Bool) -> Uplink {
    let link = Uplink()
    lock.withLock {
      guard acceptsMore else { return link.cancel() }
      if links.count == links.capacity {
        links.removeAll { !$0.isOpen }
        links.reserveCapacity(2 * links.count)
      }
      links.append(link)
      guard isPaced else { return }
      pacedLinks = pacedLinks.filter(\.isOpen) + [link]
      link.request(demand - waiting.count)
    }
    return link
  }

  /// Returns false if the backlog was full. `afterwards` is called once the value has been delivered.
  @discardableResult
  func enqueue(_ value: Output, backlog: Backlog = .keepAll, afterwards: (() -> Void)? = nil) -> Bool {
    let dropped: Waiting? = lock.withLock {
      guard acceptsMore else { return nil }
      waiting.append(Waiting(value: value, afterwards: afterwards.map { [$0] } ?? []))
      guard let wanted = demand.max else { return nil }
      switch backlog {
      case .keepOldest(let most) where waiting.count - wanted > max(most, 0): return waiting.popLast()
      case .keepNewest(let most) where waiting.count - wanted > max(most, 0): return waiting.remove(at: wanted)
      default: return nil
      }
    }
    return dropped == nil
  }

  /// A failure never waits for demand. A finish does, unless it drops the backlog.
  func enqueue(completion: Completion, droppingBacklog: Bool = false) {
    lock.withLock {
      guard acceptsMore else { return }
      ending = (completion, droppingBacklog || completion.failure != nil)
    }
  }

  func send(_ value: Output) {
    enqueue(value)
    deliver()
  }

  func send(completion: Completion) {
    enqueue(completion: completion)
    deliver()
  }

  /// Calls `action` once the values that wait now have been delivered.
  func afterWaitingValues(_ action: @escaping () -> Void) {
    let isPutOff = lock.withLock {
      guard var last = waiting.popLast() else { return false }
      last.afterwards.append(action)
      waiting.append(last)
      return true
    }
    if !isPutOff { action() }
  }

  /// Hands over all that is due, or leaves that to another thread that is at it already.
  ///
  /// What a subscriber causes to be sent reaches it at once, nested in its own call. What it asks for comes when the
  /// call has returned, or a long sequence would overflow the stack.
  func deliver(nesting: Bool = true) {
    if !isOpen { cancelLinks() }
    lock.lock()
    defer { lock.unlock() }
    let outer = deliverer
    guard outer == nil || (nesting && outer == pthread_self()) else { return }
    deliverer = pthread_self()
    while var delivery = nextDelivery() {
      lock.unlock()
      delivery()
      // What it holds may run any code as it goes, so it must go before the lock is taken.
      delivery = {}
      lock.lock()
    }
    deliverer = outer
  }

  // MARK: Inside

  private func nextDelivery() -> (() -> Void)? {
    guard let subscriber = parties?.subscriber else { return nil }
    guard hasStarted else {
      hasStarted = true
      return { subscriber.receive(subscription: self) }
    }
    if demand != .none, let next = waiting.popFirst() {
      demand -= 1
      return {
        self.request(subscriber.receive(next.value))
        for action in next.afterwards { action() }
      }
    }
    guard let ending, waiting.isEmpty || ending.dropsBacklog else { return nil }
    let former = letGo()
    return {
      self.cancelLinks()
      withExtendedLifetime(former) { subscriber.receive(completion: ending.completion) }
    }
  }

  /// Returns what it held, to be released outside the lock.
  private func letGo() -> (parties: Parties?, waiting: FIFO<Waiting>) {
    defer { waiting = FIFO() }
    return (parties.take(), waiting)
  }

  private func cancelLinks() {
    let former = lock.withLock {
      pacedLinks = []
      return exchange(&links, with: [])
    }
    for link in former { link.cancel() }
  }
}

extension Subscribers.Completion {
  var failure: Failure? {
    guard case .failure(let error) = self else { return nil }
    return error
  }
}
