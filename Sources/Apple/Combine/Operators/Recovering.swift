import Foundation

extension Publisher {
  public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P) -> Publishers.Catch<Self, P>
  where P.Output == Output {
    Publishers.Catch(upstream: self, handler: handler)
  }

  public func tryCatch<P: Publisher>(_ handler: @escaping (Failure) throws -> P) -> Publishers.TryCatch<Self, P>
  where P.Output == Output {
    Publishers.TryCatch(upstream: self, handler: handler)
  }

  public func retry(_ retries: Int) -> Publishers.Retry<Self> {
    Publishers.Retry(upstream: self, retries: retries)
  }
}

extension Publishers {
  public struct Catch<Upstream: Publisher, NewPublisher: Publisher>: Publisher
  where Upstream.Output == NewPublisher.Output {
    public typealias Output = Upstream.Output
    public typealias Failure = NewPublisher.Failure

    public let upstream: Upstream
    public let handler: (Upstream.Failure) -> NewPublisher

    public init(upstream: Upstream, handler: @escaping (Upstream.Failure) -> NewPublisher) {
      self.upstream = upstream
      self.handler = handler
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let conduit = Conduit(subscriber)
      conduit.pipe(upstream, onFailure: { conduit.pipe(handler($0)) })
    }
  }

  public struct TryCatch<Upstream: Publisher, NewPublisher: Publisher>: Publisher
  where Upstream.Output == NewPublisher.Output {
    public typealias Output = Upstream.Output
    public typealias Failure = any Error

    public let upstream: Upstream
    public let handler: (Upstream.Failure) throws -> NewPublisher

    public init(upstream: Upstream, handler: @escaping (Upstream.Failure) throws -> NewPublisher) {
      self.upstream = upstream
      self.handler = handler
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let conduit = Conduit(subscriber)
      func recover(from failure: Upstream.Failure) {
        do {
          try conduit.pipe(handler(failure).mapError { $0 as any Error })
        } catch {
          conduit.send(completion: .failure(error))
        }
      }
      conduit.pipe(upstream, onFailure: recover)
    }
  }

  /// With no number of `retries`, it tries for ever.
  public struct Retry<Upstream: Publisher>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let retries: Int?

    public init(upstream: Upstream, retries: Int?) {
      self.upstream = upstream
      self.retries = retries
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let conduit = Conduit(subscriber)
      let attempts = Trampoline()
      var failures = 0
      func attempt() { conduit.pipe(upstream, onFailure: retry) }
      func retry(after error: Failure) {
        failures += 1
        if let retries, failures > retries { return conduit.send(completion: .failure(error)) }
        attempts.run(attempt)
      }
      attempts.run(attempt)
    }
  }
}

/// Repeats work in a loop when the work itself asks for that, so that failing at once cannot overflow the stack.
private final class Trampoline {
  private let lock = NSLock()
  private var runsOwed = 0

  func run(_ work: () -> Void) {
    guard owe(1) == 1 else { return }
    repeat { work() } while owe(-1) > 0
  }

  private func owe(_ runs: Int) -> Int {
    lock.withLock {
      runsOwed += runs
      return runsOwed
    }
  }
}
