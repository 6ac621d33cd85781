import Foundation

extension Subscribers {
  /// Sets a property to each value. It holds the object until the subscription ends.
  public final class Assign<Root, Input>: Subscriber, Cancellable {
    public typealias Failure = Never

    public let keyPath: ReferenceWritableKeyPath<Root, Input>
    private let link = Uplink()
    private let lock = NSLock()
    private var root: Root?

    public init(object: Root, keyPath: ReferenceWritableKeyPath<Root, Input>) {
      self.keyPath = keyPath
      root = object
      link.request(.unlimited)
    }

    public var object: Root? { lock.withLock { root } }

    public func receive(subscription: any Subscription) { link.attach(subscription) }

    public func receive(_ value: Input) -> Demand {
      if let object { object[keyPath: keyPath] = value }
      return .none
    }

    public func receive(completion: Completion<Never>) { cancel() }

    public func cancel() {
      withExtendedLifetime(lock.withLock { root.take() }) { link.cancel() }
    }
  }
}

extension Publisher where Failure == Never {
  public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
    let assign = Subscribers.Assign(object: object, keyPath: keyPath)
    subscribe(assign)
    return AnyCancellable(assign)
  }
}
