import Foundation

/// The subscribers of something that sends to all of them, such as a subject.
final class Audience<Output, Failure: Error> {
  // A value that is dropped under it may send or read as it goes.
  private let lock = NSRecursiveLock()
  /// By the order in which they came.
  private var conduits: [Int: Conduit<Output, Failure>] = [:]
  private var lastNumber = 0
  private var ending: Subscribers.Completion<Failure>?
  private var feeds: [any Subscription] = []
  private var wantsValues: Bool
  private var kept: Output?

  /// Subscribers miss what they have not asked for.
  init() { wantsValues = false }

  /// A subscriber gets the current value first, and the newest whenever it asks for more.
  init(current: Output) {
    kept = current
    wantsValues = true
  }

  deinit {
    for feed in feeds { feed.cancel() }
  }

  /// Only for one that was made with a value. Setting it tells nobody.
  var current: Output {
    get { lock.withLock { kept! } }
    set { _ = lock.withLock { exchange(&kept, with: newValue) } }
  }

  func add(_ subscriber: some Subscriber<Output, Failure>) {
    let conduit = lock.withLock {
      lastNumber += 1
      let number = lastNumber
      let conduit = Conduit(subscriber, onRequest: { _ in self.openFeeds() }, onCancel: { self.remove(number) })
      if let ending {
        conduit.enqueue(completion: ending)
      } else {
        conduits[number] = conduit
        if let kept { conduit.enqueue(kept) }
      }
      return conduit
    }
    conduit.deliver()
  }

  func send(_ value: Output, becomingCurrent: Bool = false) {
    var former: Output?
    let receivers = lock.withLock {
      if becomingCurrent, ending == nil { former = exchange(&kept, with: value) }
      let receivers = conduitsInOrder
      for conduit in receivers { conduit.enqueue(value, backlog: .keepNewest(kept == nil ? 0 : 1)) }
      return receivers
    }
    withExtendedLifetime(former) {
      for conduit in receivers { conduit.deliver() }
    }
  }

  func send(completion: Subscribers.Completion<Failure>) {
    let receivers = lock.withLock {
      ending = ending ?? completion
      defer { conduits = [:] }
      return conduitsInOrder
    }
    for conduit in receivers { conduit.enqueue(completion: completion, droppingBacklog: true) }
    for conduit in receivers { conduit.deliver() }
  }

  /// Takes a subscription to a publisher that feeds it, which is asked for everything once anything is wanted.
  func send(subscription: any Subscription) {
    let isWanted = lock.withLock {
      feeds.append(subscription)
      return wantsValues
    }
    if isWanted { subscription.request(.unlimited) }
  }

  private var conduitsInOrder: [Conduit<Output, Failure>] { conduits.sorted { $0.key < $1.key }.map(\.value) }

  private func openFeeds() {
    let unopened = lock.withLock { exchange(&wantsValues, with: true) ? [] : feeds }
    for feed in unopened { feed.request(.unlimited) }
  }

  private func remove(_ number: Int) { _ = lock.withLock { conduits.removeValue(forKey: number) } }
}
