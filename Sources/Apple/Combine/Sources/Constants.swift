// Publishers that know from the start all that they will send.

public struct Just<Output>: Publisher {
  public typealias Failure = Never

  public let output: Output

  public init(_ output: Output) { self.output = output }

  public func receive(subscriber: some Subscriber<Output, Never>) { Conduit(subscriber).finish(with: output) }

  public func map<Mapped>(_ transform: (Output) -> Mapped) -> Just<Mapped> { Just<Mapped>(transform(output)) }

  public func setFailureType<Fault: Error>(to failureType: Fault.Type) -> Result<Output, Fault>.Publisher {
    Result<Output, Fault>.Publisher(output)
  }
}

extension Just: Equatable where Output: Equatable {}

public struct Empty<Output, Failure: Error>: Publisher, Equatable {
  public let completeImmediately: Bool

  public init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }

  public init(completeImmediately: Bool = true, outputType: Output.Type, failureType: Failure.Type) {
    self.completeImmediately = completeImmediately
  }

  public func receive(subscriber: some Subscriber<Output, Failure>) {
    let conduit = Conduit(subscriber)
    if completeImmediately { conduit.enqueue(completion: .finished) }
    conduit.deliver()
  }
}

public struct Fail<Output, Failure: Error>: Publisher {
  public let error: Failure

  public init(error: Failure) { self.error = error }
  public init(outputType: Output.Type, failure: Failure) { error = failure }

  public func receive(subscriber: some Subscriber<Output, Failure>) {
    Conduit(subscriber).send(completion: .failure(error))
  }
}

extension Fail: Equatable where Failure: Equatable {}

extension Optional {
  public struct Publisher: Combine.Publisher {
    public typealias Output = Wrapped
    public typealias Failure = Never

    public let output: Wrapped?

    public init(_ output: Wrapped?) { self.output = output }

    public func receive(subscriber: some Subscriber<Wrapped, Never>) { Conduit(subscriber).finish(with: output) }
  }

  public var publisher: Publisher { Publisher(self) }
}

extension Result {
  public struct Publisher: Combine.Publisher {
    public typealias Output = Success

    public let result: Result

    public init(_ result: Result) { self.result = result }
    public init(_ output: Success) { result = .success(output) }
    public init(_ failure: Failure) { result = .failure(failure) }

    public func receive(subscriber: some Subscriber<Success, Failure>) { Conduit(subscriber).send(only: result) }
  }

  public var publisher: Publisher { Publisher(self) }
}

extension Conduit {
  func send(only result: Result<Output, Failure>) {
    switch result {
    case .success(let value): finish(with: value)
    case .failure(let error): send(completion: .failure(error))
    }
  }
}
