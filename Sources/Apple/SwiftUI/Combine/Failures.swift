public protocol TopLevelDecoder {
  associatedtype Input
  func decode<Value: Decodable>(_ type: Value.Type, from input: Input) throws -> Value
}

extension JSONDecoder: TopLevelDecoder {}

/// One value or a failure, which may come later.
public final class Future<Output, Failure: Error>: Publisher {
  public typealias Promise = (Result<Output, Failure>) -> Void

  private let result = CurrentValueSubject<Result<Output, Failure>?, Never>(nil)

  public init(_ attempt: @escaping (@escaping Promise) -> Void) {
    attempt { [result] in if result.value == nil { result.value = $0 } }
  }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    result.sink {
      switch $0 {
      case .success(let value):
        receiveValue(value)
        receiveCompletion(.finished)
      case .failure(let error): receiveCompletion(.failure(error))
      case nil: break
      }
    }
  }
}

extension Publisher {
  public func `catch`<Other: Publisher>(_ handler: @escaping (Failure) -> Other) -> AnyPublisher<Output, Other.Failure>
  where Other.Output == Output {
    AnyPublisher { end, send in
      var replacement: AnyCancellable?
      let original = sink(
        receiveCompletion: {
          if case .failure(let error) = $0 {
            replacement = handler(error).sink(receiveCompletion: end, receiveValue: send)
          } else {
            end(.finished)
          }
        },
        receiveValue: send)
      return AnyCancellable { for subscription in [original, replacement] { subscription?.cancel() } }
    }
  }

  public func replaceError(with output: Output) -> AnyPublisher<Output, Never> { self.catch { _ in Just(output) } }

  public func mapError<Other: Error>(_ transform: @escaping (Failure) -> Other) -> AnyPublisher<Output, Other> {
    self.catch { error in Future { $0(.failure(transform(error))) } }
  }

  public func tryMap<Mapped>(_ transform: @escaping (Output) throws -> Mapped) -> AnyPublisher<Mapped, any Error> {
    mapError { $0 as any Error }.flatMap { value in Future { $0(Result { try transform(value) }) } }
  }

  public func decode<Item: Decodable, Decoder: TopLevelDecoder>(type: Item.Type, decoder: Decoder) -> AnyPublisher<
    Item, any Error
  > where Decoder.Input == Output {
    tryMap { try decoder.decode(type, from: $0) }
  }
}

extension Publisher where Failure == Never {
  public func setFailureType<Other: Error>(to type: Other.Type) -> AnyPublisher<Output, Other> {
    AnyPublisher { end, send in sink(receiveCompletion: { _ in end(.finished) }, receiveValue: send) }
  }
}
