import Foundation

/// A publisher's values, each of which is asked for when the loop comes round.
public struct AsyncPublisher<P: Publisher>: AsyncSequence where P.Failure == Never {
  public struct Iterator: AsyncIteratorProtocol {
    fileprivate let reader: AsyncReceiver<P.Output, Never>

    public mutating func next() async -> P.Output? { await reader.next().get() }
  }

  private let publisher: P

  public init(_ publisher: P) { self.publisher = publisher }

  public func makeAsyncIterator() -> Iterator { Iterator(reader: AsyncReceiver(publisher)) }
}

public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
  public struct Iterator: AsyncIteratorProtocol {
    fileprivate let reader: AsyncReceiver<P.Output, P.Failure>

    public mutating func next() async throws -> P.Output? { try await reader.next().get() }
  }

  private let publisher: P

  public init(_ publisher: P) { self.publisher = publisher }

  public func makeAsyncIterator() -> Iterator { Iterator(reader: AsyncReceiver(publisher)) }
}

extension Publisher {
  public var values: AsyncThrowingPublisher<Self> { AsyncThrowingPublisher(self) }
}

extension Publisher where Failure == Never {
  public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}

/// A subscription that lasts until the iterator is dropped or its task is cancelled.
private final class AsyncReceiver<Output, Failure: Error>: @unchecked Sendable {
  private let link = Uplink()
  private let lock = NSLock()
  private var values = FIFO<Output>()
  private var ending: Subscribers.Completion<Failure>?
  private var sleepers: [UnsafeContinuation<Void, Never>] = []

  init(_ publisher: some Publisher<Output, Failure>) {
    link.listen(
      to: publisher,
      onValue: { [weak self] value in self?.wake { $0.values.append(value) } },
      onCompletion: { [weak self] completion in self?.wake { $0.ending = completion } })
  }

  deinit { link.cancel() }

  func next() async -> Result<Output?, Failure> {
    await withTaskCancellationHandler {
      link.request(.max(1))
      while true {
        if let result = takeResult() { return result }
        await withUnsafeContinuation(sleep)
      }
    } onCancel: {
      link.cancel()
      wake { $0.ending = .finished }
    }
  }

  private func takeResult() -> Result<Output?, Failure>? {
    lock.withLock {
      if let value = values.popFirst() { return .success(.some(value)) }
      guard let completion = ending else { return nil }
      // A failure is thrown only once.
      ending = .finished
      return completion.failure.map { .failure($0) } ?? .success(nil)
    }
  }

  private func sleep(_ sleeper: UnsafeContinuation<Void, Never>) {
    let isReady = lock.withLock {
      guard values.isEmpty, ending == nil else { return true }
      sleepers.append(sleeper)
      return false
    }
    if isReady { sleeper.resume() }
  }

  private func wake(after change: (AsyncReceiver) -> Void) {
    let woken = lock.withLock {
      change(self)
      return exchange(&sleepers, with: [])
    }
    for sleeper in woken { sleeper.resume() }
  }
}
