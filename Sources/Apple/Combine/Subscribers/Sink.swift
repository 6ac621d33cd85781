import Foundation

extension Subscribers {
  /// Asks for every value. It lets go of its closures when the subscription ends.
  public final class Sink<Input, Failure: Error>: Subscriber, Cancellable {
    private typealias Handlers = (value: (Input) -> Void, completion: (Completion<Failure>) -> Void)

    private let link = Uplink()
    private let lock = NSLock()
    private var handlers: Handlers?

    public init(receiveCompletion: @escaping (Completion<Failure>) -> Void, receiveValue: @escaping (Input) -> Void) {
      handlers = (receiveValue, receiveCompletion)
      link.request(.unlimited)
    }

    public var receiveValue: (Input) -> Void { lock.withLock { handlers }?.value ?? { _ in } }
    public var receiveCompletion: (Completion<Failure>) -> Void { lock.withLock { handlers }?.completion ?? { _ in } }

    public func receive(subscription: any Subscription) { link.attach(subscription) }

    public func receive(_ value: Input) -> Demand {
      receiveValue(value)
      return .none
    }

    public func receive(completion: Completion<Failure>) {
      _ = link.close()
      takeHandlers()?.completion(completion)
    }

    public func cancel() {
      withExtendedLifetime(takeHandlers()) { link.cancel() }
    }

    private func takeHandlers() -> Handlers? { lock.withLock { handlers.take() } }
  }
}

extension Publisher {
  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
    receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    let sink = Subscribers.Sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
    subscribe(sink)
    return AnyCancellable(sink)
  }
}

extension Publisher where Failure == Never {
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
  }
}
