extension Publisher {
  public func buffer(size: Int, prefetch: Publishers.PrefetchStrategy, whenFull: Publishers.BufferingStrategy<Failure>)
    -> Publishers.Buffer<Self>
  {
    Publishers.Buffer(upstream: self, size: size, prefetch: prefetch, whenFull: whenFull)
  }
}

extension Publishers {
  public enum PrefetchStrategy: Hashable, Sendable {
    case keepFull
    case byRequest
  }

  public enum BufferingStrategy<Failure: Error> {
    case dropNewest
    case dropOldest
    case customError(() -> Failure)
  }

  public struct Buffer<Upstream: Publisher>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let size: Int
    public let prefetch: PrefetchStrategy
    public let whenFull: BufferingStrategy<Failure>

    public init(upstream: Upstream, size: Int, prefetch: PrefetchStrategy, whenFull: BufferingStrategy<Failure>) {
      self.upstream = upstream
      self.size = size
      self.prefetch = prefetch
      self.whenFull = whenFull
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let conduit = Conduit(subscriber)
      let link = conduit.makeLink(prefetch == .keepFull ? .demanded : .unlimited)
      link.request(.max(Swift.max(size, 0)))
      conduit.listen(to: upstream, through: link) { value in
        switch whenFull {
        case .dropNewest: conduit.enqueue(value, backlog: .keepOldest(size))
        case .dropOldest: conduit.enqueue(value, backlog: .keepNewest(size))
        case .customError(let makeError):
          if !conduit.enqueue(value, backlog: .keepOldest(size)) { conduit.enqueue(completion: .failure(makeError())) }
        }
        conduit.deliver()
      } onCompletion: {
        conduit.send(completion: $0)
      }
    }
  }
}
