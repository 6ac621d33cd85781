import Foundation

extension Publisher {
  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Self> where P.Failure == Failure {
    Publishers.FlatMap(upstream: self, maxPublishers: maxPublishers, transform: transform)
  }

  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<Publishers.SetFailureType<P, Failure>, Self> where P.Failure == Never {
    Publishers.FlatMap(upstream: self, maxPublishers: maxPublishers) { transform($0).setFailureType(to: Failure.self) }
  }
}

extension Publisher where Failure == Never {
  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Publishers.SetFailureType<Self, P.Failure>> {
    Publishers.FlatMap(upstream: setFailureType(to: P.Failure.self), maxPublishers: maxPublishers, transform: transform)
  }

  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Self> where P.Failure == Never {
    Publishers.FlatMap(upstream: self, maxPublishers: maxPublishers, transform: transform)
  }
}

extension Publishers {
  public struct FlatMap<NewPublisher: Publisher, Upstream: Publisher>: Publisher
  where NewPublisher.Failure == Upstream.Failure {
    public typealias Output = NewPublisher.Output
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let maxPublishers: Subscribers.Demand
    public let transform: (Upstream.Output) -> NewPublisher

    public init(
      upstream: Upstream, maxPublishers: Subscribers.Demand, transform: @escaping (Upstream.Output) -> NewPublisher
    ) {
      self.upstream = upstream
      self.maxPublishers = maxPublishers
      self.transform = transform
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let merger = Merger(conduit: Conduit(subscriber))
      let link = merger.conduit.makeLink(.manual)
      link.request(maxPublishers)
      merger.conduit.listen(
        to: upstream, through: link,
        onValue: { merger.add(transform($0), whenDone: { link.request(.max(1)) }) },
        onCompletion: merger.endSource)
    }
  }
}

/// Passes on the values of many publishers, and finishes when they all have, and so has the one that brings them.
private final class Merger<Output, Failure: Error> {
  let conduit: Conduit<Output, Failure>
  private let lock = NSLock()
  private var openSources = 1

  init(conduit: Conduit<Output, Failure>) { self.conduit = conduit }

  func add(_ publisher: some Publisher<Output, Failure>, whenDone: @escaping () -> Void) {
    lock.withLock { openSources += 1 }
    let link = conduit.makeLink(.manual)
    // Limited demand cannot be shared out beforehand, so each publisher may be one value ahead of it.
    func askForMore() { link.request(conduit.hasUnlimitedDemand ? .unlimited : .max(1)) }
    askForMore()
    conduit.listen(to: publisher, through: link) { [self] value in
      conduit.enqueue(value, afterwards: askForMore)
      conduit.deliver()
    } onCompletion: { [self] completion in
      endSource(completion)
      conduit.afterWaitingValues(whenDone)
    }
  }

  func endSource(_ completion: Subscribers.Completion<Failure>) {
    let wasLast = lock.withLock {
      openSources -= 1
      return openSources == 0
    }
    if wasLast || completion.failure != nil { conduit.send(completion: completion) }
  }
}
