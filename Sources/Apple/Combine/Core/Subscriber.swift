public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
  associatedtype Input
  associatedtype Failure: Error

  func receive(subscription: any Subscription)
  /// Returns how many values it wants beyond those that it has asked for already.
  func receive(_ input: Input) -> Subscribers.Demand
  func receive(completion: Subscribers.Completion<Failure>)
}

extension Subscriber where Input == Void {
  public func receive() -> Subscribers.Demand { receive(()) }
}

public enum Subscribers {
  public enum Completion<Failure: Error>: Sendable {
    case finished
    case failure(Failure)
  }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
extension Subscribers.Completion: Hashable where Failure: Hashable {}

public struct AnySubscriber<Input, Failure: Error>: Subscriber {
  public let combineIdentifier: CombineIdentifier
  private let onSubscription: ((any Subscription) -> Void)?
  private let onValue: ((Input) -> Subscribers.Demand)?
  private let onCompletion: ((Subscribers.Completion<Failure>) -> Void)?

  public init(
    receiveSubscription: ((any Subscription) -> Void)? = nil,
    receiveValue: ((Input) -> Subscribers.Demand)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
  ) {
    combineIdentifier = CombineIdentifier()
    onSubscription = receiveSubscription
    onValue = receiveValue
    onCompletion = receiveCompletion
  }

  public init(_ subscriber: some Subscriber<Input, Failure>) {
    combineIdentifier = subscriber.combineIdentifier
    onSubscription = subscriber.receive(subscription:)
    onValue = { subscriber.receive($0) }
    onCompletion = subscriber.receive(completion:)
  }

  public init(_ subject: some Subject<Input, Failure>) {
    self.init(
      receiveSubscription: subject.send(subscription:),
      receiveValue: { value in
        subject.send(value)
        return .none
      },
      receiveCompletion: subject.send(completion:))
  }

  public func receive(subscription: any Subscription) { onSubscription?(subscription) }
  public func receive(_ input: Input) -> Subscribers.Demand { onValue?(input) ?? .none }
  public func receive(completion: Subscribers.Completion<Failure>) { onCompletion?(completion) }
}
