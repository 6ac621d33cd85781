import Foundation

extension Publisher where Output: Publisher {
  public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self> where Output.Failure == Failure {
    Publishers.SwitchToLatest(upstream: self)
  }

  public func switchToLatest()
    -> Publishers.SwitchToLatest<
      Publishers.SetFailureType<Output, Failure>, Publishers.Map<Self, Publishers.SetFailureType<Output, Failure>>
    > where Output.Failure == Never
  {
    Publishers.SwitchToLatest(upstream: map { $0.setFailureType(to: Failure.self) })
  }
}

extension Publisher where Output: Publisher, Failure == Never {
  public func switchToLatest() -> Publishers.SwitchToLatest<Output, Publishers.SetFailureType<Self, Output.Failure>> {
    Publishers.SwitchToLatest(upstream: setFailureType(to: Output.Failure.self))
  }

  public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self> where Output.Failure == Never {
    Publishers.SwitchToLatest(upstream: self)
  }
}

extension Publishers {
  public struct SwitchToLatest<P: Publisher, Upstream: Publisher>: Publisher
  where P == Upstream.Output, P.Failure == Upstream.Failure {
    public typealias Output = P.Output
    public typealias Failure = P.Failure

    public let upstream: Upstream

    public init(upstream: Upstream) {
      self.upstream = upstream
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let switcher = Switcher(conduit: Conduit(subscriber))
      switcher.conduit.listen(
        to: upstream, through: switcher.conduit.makeLink(.unlimited),
        onValue: { switcher.follow($0) },
        onCompletion: switcher.endUpstream)
    }
  }
}

private final class Switcher<Output, Failure: Error> {
  let conduit: Conduit<Output, Failure>
  private let lock = NSLock()
  private var latest: Uplink?
  private var upstreamHasEnded = false

  init(conduit: Conduit<Output, Failure>) { self.conduit = conduit }

  func follow(_ publisher: some Publisher<Output, Failure>) {
    let link = conduit.makeLink(.demanded)
    lock.withLock { exchange(&latest, with: link) }?.cancel()
    conduit.listen(to: publisher, through: link, onValue: conduit.send) { [self] completion in
      let wasLast = lock.withLock {
        guard latest === link else { return false }
        latest = nil
        return upstreamHasEnded
      }
      if wasLast || completion.failure != nil { conduit.send(completion: completion) }
    }
  }

  func endUpstream(_ completion: Subscribers.Completion<Failure>) {
    let wasLast = lock.withLock {
      upstreamHasEnded = true
      return latest == nil
    }
    if wasLast || completion.failure != nil { conduit.send(completion: completion) }
  }
}
