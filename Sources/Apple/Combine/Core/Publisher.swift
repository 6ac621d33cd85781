/// Sends values over time to each subscriber that asks for them, and then at most one completion.
public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error

  func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

/// The publishers that operators return.
public enum Publishers {}

extension Publisher {
  public func subscribe(_ subscriber: some Subscriber<Output, Failure>) { receive(subscriber: subscriber) }

  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}

public struct AnyPublisher<Output, Failure: Error>: Publisher, CustomStringConvertible {
  private let base: any Publisher<Output, Failure>

  public init(_ publisher: some Publisher<Output, Failure>) {
    base = (publisher as? Self)?.base ?? publisher
  }

  public var description: String { "AnyPublisher" }

  public func receive(subscriber: some Subscriber<Output, Failure>) { base.receive(subscriber: subscriber) }
}
