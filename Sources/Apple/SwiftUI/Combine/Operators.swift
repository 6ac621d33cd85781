import LaminaRuntime

/// A queue or a run loop. All work is done on the main thread, by the picture's clock.
public protocol Scheduler {}

extension DispatchQueue: Scheduler {}
extension RunLoop: Scheduler {}

public struct _SchedulerStride: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  fileprivate let seconds: Double

  public init(floatLiteral value: Double) { seconds = value }
  public init(integerLiteral value: Int) { seconds = Double(value) }

  public static func seconds(_ seconds: Double) -> Self { Self(floatLiteral: seconds) }
  public static func milliseconds(_ milliseconds: Int) -> Self { seconds(Double(milliseconds) / 1000) }
}

extension Publisher {
  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(subscribe: sink) }

  public func map<Result>(_ transform: @escaping (Output) -> Result) -> AnyPublisher<Result, Failure> {
    relaying(with: ()) { value, _, send in send(transform(value)) }
  }

  public func compactMap<Result>(_ transform: @escaping (Output) -> Result?) -> AnyPublisher<Result, Failure> {
    relaying(with: ()) { value, _, send in transform(value).map(send) }
  }

  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    compactMap { isIncluded($0) ? .some($0) : nil }
  }

  public func scan<Result>(_ initial: Result, _ next: @escaping (Result, Output) -> Result) -> AnyPublisher<
    Result, Failure
  > {
    relaying(with: initial) { value, total, send in
      total.value = next(total.value, value)
      send(total.value)
    }
  }

  public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> { numbered { $0 >= count } }
  public func prefix(_ count: Int) -> AnyPublisher<Output, Failure> { numbered { $0 < count } }

  public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
    relaying(with: Output?.none) { value, last, send in
      guard last.value != value else { return }
      last.value = value
      send(value)
    }
  }

  public func first() -> AnyPublisher<Output, Failure> { prefix(1) }
  public func subscribe(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> { receive(on: scheduler) }
  public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    delay(for: 0, scheduler: scheduler)
  }

  public func delay(for interval: _SchedulerStride, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    AnyPublisher { end, send in
      sink { completion in
        Device.current.clock.after(interval.seconds) { end(completion) }
      } receiveValue: { value in
        Device.current.clock.after(interval.seconds) { send(value) }
      }
    }
  }

  public func debounce(for interval: _SchedulerStride, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    relaying(with: 0) { value, count, send in
      count.value += 1
      Device.current.clock.after(interval.seconds) { [number = count.value] in
        if count.value == number { send(value) }
      }
    }
  }

  public func combineLatest<Other: Publisher>(_ other: Other) -> AnyPublisher<(Output, Other.Output), Failure>
  where Other.Failure == Failure {
    AnyPublisher { end, send in
      var latest: (own: Output?, other: Other.Output?)
      func sendBoth() { if let own = latest.own, let other = latest.other { send((own, other)) } }
      let first = sink(receiveCompletion: end) {
        latest.own = $0
        sendBoth()
      }
      let second = other.sink(receiveCompletion: end) {
        latest.other = $0
        sendBoth()
      }
      return AnyCancellable { for subscription in [first, second] { subscription.cancel() } }
    }
  }

  public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
    AnyPublisher { end, send in
      let subscriptions = [
        sink(receiveCompletion: end, receiveValue: send), other.sink(receiveCompletion: end, receiveValue: send),
      ]
      return AnyCancellable { for subscription in subscriptions { subscription.cancel() } }
    }
  }

  public func flatMap<Inner: Publisher>(_ transform: @escaping (Output) -> Inner) -> AnyPublisher<Inner.Output, Failure>
  where Inner.Failure == Failure {
    AnyPublisher { end, send in
      var inner: [AnyCancellable] = []
      var open = 1
      func endOne(_ completion: Subscribers.Completion<Failure>) {
        open -= 1
        if case .finished = completion, open > 0 { return }
        end(completion)
      }
      let outer = sink(receiveCompletion: endOne) { value in
        open += 1
        let subscription = transform(value).sink(receiveCompletion: endOne, receiveValue: send)
        inner.append(subscription)
      }
      return AnyCancellable { for subscription in [outer] + inner { subscription.cancel() } }
    }
  }

  private func numbered(where isIncluded: @escaping (Int) -> Bool) -> AnyPublisher<Output, Failure> {
    relaying(with: -1) { value, number, send in
      number.value += 1
      if isIncluded(number.value) { send(value) }
    }
  }

  /// Each subscriber has a state of its own.
  private func relaying<Memory, Result>(
    with initial: Memory, _ relay: @escaping (Output, Kept<Memory>, _ send: @escaping (Result) -> Void) -> Void
  ) -> AnyPublisher<Result, Failure> {
    AnyPublisher { end, send in
      let memory = Kept(initial)
      return sink(receiveCompletion: end) { relay($0, memory, send) }
    }
  }
}

extension Publishers {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static func CombineLatest<First: Publisher, Second: Publisher>(_ first: First, _ second: Second)
    -> AnyPublisher<(First.Output, Second.Output), First.Failure>
  where First.Failure == Second.Failure { first.combineLatest(second) }
}
