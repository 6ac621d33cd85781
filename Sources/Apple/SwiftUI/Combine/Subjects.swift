public protocol Subject<Output, Failure>: AnyObject, Publisher {
  func send(_ value: Output)
  func send(completion: Subscribers.Completion<Failure>)
}

extension Subject where Output == Void {
  public func send() { send(()) }
}

public final class PassthroughSubject<Output, Failure: Error>: Subject {
  private var subscribers: [(id: Int, end: (Subscribers.Completion<Failure>) -> Void, receive: (Output) -> Void)] = []
  private var lastID = 0

  public init() {}

  public func send(_ value: Output) {
    for subscriber in subscribers { subscriber.receive(value) }
  }

  public func send(completion: Subscribers.Completion<Failure>) {
    let ended = subscribers
    subscribers = []
    for subscriber in ended { subscriber.end(completion) }
  }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    lastID += 1
    subscribers.append((lastID, receiveCompletion, receiveValue))
    return AnyCancellable { [self, lastID] in subscribers = subscribers.filter { $0.id != lastID } }
  }
}

public final class CurrentValueSubject<Output, Failure: Error>: Subject {
  private let changes = PassthroughSubject<Output, Failure>()
  public var value: Output {
    didSet { changes.send(value) }
  }

  public init(_ value: Output) { self.value = value }

  public func send(_ value: Output) { self.value = value }
  public func send(completion: Subscribers.Completion<Failure>) { changes.send(completion: completion) }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    receiveValue(value)
    return changes.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
  }
}
