import Foundation

/// The subscriber's end of one subscription. It can be asked for values, or cancelled, before the subscription comes.
final class Uplink: Subscription {
  private let lock = NSLock()
  private var subscription: (any Subscription)?
  private var unsentDemand = Subscribers.Demand.none
  private var hasAskedForAll = false
  private var isClosed = false

  var isOpen: Bool { lock.withLock { !isClosed } }

  /// Subscribes. No handler is called once the link has been cancelled or the publisher has completed.
  func listen<Value, Failure>(
    to publisher: some Publisher<Value, Failure>,
    onSubscription: @escaping (any Subscription) -> Void = { _ in },
    onValue: @escaping (Value) -> Void,
    onCompletion: @escaping (Subscribers.Completion<Failure>) -> Void
  ) {
    guard isOpen else { return }
    let subscriber = AnySubscriber<Value, Failure> { subscription in
      if self.isOpen { onSubscription(subscription) }
      self.attach(subscription)
    } receiveValue: { value in
      if self.isOpen { onValue(value) }
      return .none
    } receiveCompletion: { completion in
      if self.close().wasOpen { onCompletion(completion) }
    }
    publisher.receive(subscriber: subscriber)
  }

  /// Only the first subscription is wanted.
  func attach(_ offered: any Subscription) {
    let demand: Subscribers.Demand? = lock.withLock {
      guard !isClosed, subscription == nil else { return nil }
      subscription = offered
      return unsentDemand
    }
    guard let demand else { return offered.cancel() }
    if demand != .none { offered.request(demand) }
  }

  func request(_ demand: Subscribers.Demand) {
    let asked: (any Subscription)? = lock.withLock {
      guard demand != .none, !hasAskedForAll else { return nil }
      hasAskedForAll = demand == .unlimited
      if subscription == nil { unsentDemand += demand }
      return subscription
    }
    asked?.request(demand)
  }

  func cancel() { close().subscription?.cancel() }

  func close() -> (wasOpen: Bool, subscription: (any Subscription)?) {
    lock.withLock {
      defer { isClosed = true }
      return (!isClosed, subscription.take())
    }
  }
}
