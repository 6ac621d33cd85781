import Foundation

/// One value or a failure, which may come later. Its work starts at once, and is done once for all subscribers.
public final class Future<Output, Failure: Error>: Publisher {
  public typealias Promise = (Result<Output, Failure>) -> Void

  private let lock = NSLock()
  private var isFulfilled = false
  private let outcome = CurrentValueSubject<Result<Output, Failure>?, Failure>(nil)

  public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
    attemptToFulfill { [self] result in
      let isFirst = lock.withLock { !exchange(&isFulfilled, with: true) }
      if isFirst { outcome.send(result) }
    }
  }

  public func receive(subscriber: some Subscriber<Output, Failure>) {
    let conduit = Conduit(subscriber)
    conduit.listen(to: outcome, through: conduit.makeLink(.unlimited)) { result in
      if let result { conduit.send(only: result) }
    } onCompletion: {
      conduit.send(completion: $0)
    }
  }

  /// It waits for the promise even in a task that is cancelled, as it has nothing else to return.
  private func result() async -> Result<Output, Failure> {
    await withUnsafeContinuation { (continuation: UnsafeContinuation<Void, Never>) in
      let arrival = outcome.first { $0 != nil }
      arrival.subscribe(Subscribers.Sink(receiveCompletion: { _ in continuation.resume() }, receiveValue: { _ in }))
    }
    return outcome.value!
  }
}

extension Future {
  public var value: Output {
    get async throws { try await result().get() }
  }
}

extension Future where Failure == Never {
  public var value: Output {
    get async { await result().get() }
  }
}
