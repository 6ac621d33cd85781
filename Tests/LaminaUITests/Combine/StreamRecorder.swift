import Combine
import Testing

struct StreamFault: Error, Equatable {}

/// All that a subscriber has heard.
struct Heard<Value: Equatable>: Equatable {
  enum End { case open, finished, failed }

  var values: [Value]
  var end: End

  init(_ values: [Value], _ end: End = .finished) {
    self.values = values
    self.end = end
  }
}

/// Records what it is sent, and holds its publisher to the contract.
final class StreamRecorder<Input: Equatable, Failure: Error>: Subscriber {
  private(set) var heard = Heard<Input>([], .open)
  private(set) var demand = Subscribers.Demand.none
  private var subscription: (any Subscription)?
  private var isCancelled = false
  private let firstDemand: Subscribers.Demand
  private let more: () -> Subscribers.Demand

  init(
    _ publisher: some Publisher<Input, Failure>, demand: Subscribers.Demand = .unlimited,
    more: @escaping () -> Subscribers.Demand = { .none }
  ) {
    firstDemand = demand
    self.more = more
    publisher.subscribe(self)
  }

  func request(_ more: Subscribers.Demand) {
    demand += more
    subscription?.request(more)
  }

  func cancel() {
    isCancelled = true
    subscription?.cancel()
  }

  func receive(subscription: any Subscription) {
    #expect(self.subscription == nil)
    self.subscription = subscription
    request(firstDemand)
  }

  func receive(_ input: Input) -> Subscribers.Demand {
    #expect(demand > 0 && heard.end == .open && !isCancelled)
    heard.values.append(input)
    let more = more()
    demand = demand - 1 + more
    return more
  }

  func receive(completion: Subscribers.Completion<Failure>) {
    #expect(subscription != nil && heard.end == .open && !isCancelled)
    switch completion {
    case .finished: heard.end = .finished
    case .failure: heard.end = .failed
    }
  }
}

/// A linear congruential generator, so that each run meets the same cases.
final class StreamDice {
  private var state: UInt64

  init(seed: Int) { state = UInt64(seed) }

  func roll(below limit: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % limit
  }

  func numbers() -> [Int] { (0..<roll(below: 9)).map { _ in roll(below: 6) } }

  /// What a subscriber hears that asks in fits and starts, for as long as asking brings anything.
  func listen<Value>(to publisher: some Publisher<Value, some Error>) -> Heard<Value> {
    let recorder = StreamRecorder(publisher, demand: .max(roll(below: 3))) { .max(self.roll(below: 3) / 2) }
    while recorder.heard.end == .open, recorder.demand == .none {
      recorder.request(roll(below: 8) == 0 ? .unlimited : .max(1 + roll(below: 2)))
    }
    return recorder.heard
  }
}
