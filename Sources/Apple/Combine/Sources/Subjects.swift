/// A publisher that other code sends through.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
  func send(_ value: Output)
  func send(completion: Subscribers.Completion<Failure>)
  func send(subscription: any Subscription)
}

extension Subject where Output == Void {
  public func send() { send(()) }
}

extension Publisher {
  public func subscribe(_ subject: some Subject<Output, Failure>) -> AnyCancellable {
    let link = Uplink()
    link.listen(
      to: self,
      onSubscription: { _ in subject.send(subscription: link) },
      onValue: { subject.send($0) },
      onCompletion: subject.send(completion:))
    return AnyCancellable(link)
  }
}

public final class PassthroughSubject<Output, Failure: Error>: Subject {
  private let audience = Audience<Output, Failure>()

  public init() {}

  public func send(_ value: Output) { audience.send(value) }
  public func send(completion: Subscribers.Completion<Failure>) { audience.send(completion: completion) }
  public func send(subscription: any Subscription) { audience.send(subscription: subscription) }
  public func receive(subscriber: some Subscriber<Output, Failure>) { audience.add(subscriber) }
}

public final class CurrentValueSubject<Output, Failure: Error>: Subject {
  private let audience: Audience<Output, Failure>

  public init(_ value: Output) { audience = Audience(current: value) }

  public var value: Output {
    get { audience.current }
    set { send(newValue) }
  }

  public func send(_ value: Output) { audience.send(value, becomingCurrent: true) }
  public func send(completion: Subscribers.Completion<Failure>) { audience.send(completion: completion) }
  public func send(subscription: any Subscription) { audience.send(subscription: subscription) }
  public func receive(subscriber: some Subscriber<Output, Failure>) { audience.add(subscriber) }
}
