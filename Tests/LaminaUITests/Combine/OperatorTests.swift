import Combine
import Foundation
import Testing

/// Each operator against the same thing done to an array, under random demand.
struct OperatorTests {
  private static let seeds = 0..<60

  private func compare<Value>(
    _ make: ([Int]) -> some Publisher<Value, some Error>, with model: ([Int]) -> Heard<Value>,
    at location: SourceLocation = #_sourceLocation
  ) {
    for seed in Self.seeds {
      let dice = StreamDice(seed: seed)
      let numbers = dice.numbers()
      #expect(dice.listen(to: make(numbers)) == model(numbers), "\(numbers)", sourceLocation: location)
    }
  }

  private func compare<Value: Equatable>(
    _ make: (Publishers.Sequence<[Int], Never>) -> some Publisher<Value, some Error>,
    to model: ([Int]) -> some Sequence<Value>, at location: SourceLocation = #_sourceLocation
  ) {
    compare({ make($0.publisher) }, with: { Heard(Array(model($0))) }, at: location)
  }

  private func only<Value>(_ value: Value?) -> [Value] { value.map { [$0] } ?? [] }

  private func refusingFive(_ number: Int) throws -> Int {
    guard number != 5 else { throw StreamFault() }
    return number
  }

  private func untilFive(_ numbers: [Int], _ model: ([Int]) -> [Int] = { $0 }) -> Heard<Int> {
    Heard(model(Array(numbers.prefix { $0 != 5 })), numbers.contains(5) ? .failed : .finished)
  }

  @Test func mapping() {
    compare({ $0.map { $0 * 2 } }, to: { $0.map { $0 * 2 } })
    compare({ $0.map(\.description) }, to: { $0.map(\.description) })
    compare({ $0.map(\.description, \.magnitude).map { "\($0)/\($1)" } }, to: { $0.map { "\($0)/\($0)" } })
    compare({ $0.scan(0, +) }, to: { all in all.indices.map { all[...$0].reduce(0, +) } })
    compare({ $0.map { $0 > 2 ? $0 : nil }.replaceNil(with: 2) }, to: { $0.map { max($0, 2) } })
  }

  @Test func filtering() {
    compare({ $0.filter { $0 > 2 } }, to: { $0.filter { $0 > 2 } })
    compare({ $0.compactMap { $0 > 2 ? -$0 : nil } }, to: { $0.filter { $0 > 2 }.map(-) })
    compare({ $0.replaceEmpty(with: 9) }, to: { $0.isEmpty ? [9] : $0 })
    compare({ $0.ignoreOutput().count() }, to: { _ in [0] })
    compare({ $0.removeDuplicates() }, to: { $0.reduce(into: [Int]()) { if $0.last != $1 { $0.append($1) } } })
  }

  @Test func nilIsAValueLikeAnyOther() {
    let values: [Int?] = [nil, nil, 1, nil]
    #expect(StreamRecorder(values.publisher.removeDuplicates()).heard == Heard([nil, 1, nil]))
    #expect(StreamRecorder(values.publisher.last()).heard == Heard([nil]))
    #expect(StreamRecorder(Just<Int?>(nil)).heard == Heard([nil]))
    #expect(StreamRecorder(CurrentValueSubject<Int?, Never>(nil)).heard == Heard([nil], .open))
  }

  @Test func reducing() {
    compare({ $0.reduce(1, +) }, to: { [$0.reduce(1, +)] })
    compare({ $0.collect() }, to: { [$0] })
    compare({ $0.count() }, to: { [$0.count] })
    compare({ $0.min() }, to: { only($0.min()) })
    compare({ $0.max() }, to: { only($0.max()) })
    compare({ $0.contains(3) }, to: { [$0.contains(3)] })
    compare({ $0.allSatisfy { $0 > 0 } }, to: { [$0.allSatisfy { $0 > 0 }] })
    compare(
      { $0.collect(3) },
      to: { all in stride(from: 0, to: all.count, by: 3).map { Array(all[$0...].prefix(3)) } })
  }

  @Test(arguments: [0, 1, 3]) func selecting(count: Int) {
    compare({ $0.prefix(count) }, to: { $0.prefix(count) })
    compare({ $0.dropFirst(count) }, to: { $0.dropFirst(count) })
    compare({ $0.output(at: count) }, to: { $0.dropFirst(count).prefix(1) })
    compare({ $0.prefix { $0 > count } }, to: { $0.prefix { $0 > count } })
    compare({ $0.drop { $0 > count } }, to: { $0.drop { $0 > count } })
    compare({ $0.first() }, to: { only($0.first) })
    compare({ $0.first { $0 > count } }, to: { only($0.first { $0 > count }) })
    compare({ $0.last { $0 > count } }, to: { only($0.last { $0 > count }) })
  }

  @Test func joining() {
    compare({ $0.append(7, 8).prepend([9]) }, to: { [9] + $0 + [7, 8] })
    compare({ $0.append(Just(7)).prepend(8) }, to: { [8] + $0 + [7] })
    compare({ $0.zip($0.dropFirst()) { [$0, $1] } }, to: { zip($0, $0.dropFirst()).map { [$0, $1] } })
    compare({ $0.zip($0, $0.map(-), $0) { [$0, $1, $2, $3] } }, to: { $0.map { [$0, $0, -$0, $0] } })
    compare({ $0.flatMap(maxPublishers: .max(1)) { (0..<$0).publisher } }, to: { $0.flatMap { 0..<$0 } })
    compare({ $0.buffer(size: 2, prefetch: .keepFull, whenFull: .dropNewest) }, to: { $0 })
  }

  @Test(arguments: seeds) func mergingKeepsTheOrderOfEachSource(seed: Int) {
    let dice = StreamDice(seed: seed)
    let sources = (0..<3).map { source in dice.numbers().map { source * 10 + $0 } }
    let merged = Publishers.Merge3(sources[0].publisher, sources[1].publisher, sources[2].publisher)
    let heard = dice.listen(to: merged)
    #expect(heard.end == .finished)
    #expect(sources.indices.map { source in heard.values.filter { $0 / 10 == source } } == sources)
  }

  @Test func anErrorThatIsThrownEndsTheStream() {
    compare({ $0.publisher.tryMap(refusingFive) }, with: { untilFive($0) })
    compare({ $0.publisher.tryFilter { try refusingFive($0) > 1 } }, with: { untilFive($0) { $0.filter { $0 > 1 } } })
    compare({ $0.publisher.tryPrefix { try refusingFive($0) >= 0 } }, with: { untilFive($0) })
    compare(
      { $0.publisher.tryReduce(0) { try $0 + refusingFive($1) } },
      with: { $0.contains(5) ? Heard([], .failed) : Heard([$0.reduce(0, +)]) })
  }

  @Test func recovering() {
    compare(
      { $0.tryMap(refusingFive).replaceError(with: -1) },
      to: { untilFive($0).values + ($0.contains(5) ? [-1] : []) })
    compare(
      { $0.tryMap(refusingFive).tryCatch { _ in [7, 8].publisher } },
      to: { untilFive($0).values + ($0.contains(5) ? [7, 8] : []) })
    compare(
      { $0.publisher.tryMap(refusingFive).retry(2) },
      with: { numbers in untilFive(numbers) { numbers.contains(5) ? $0 + $0 + $0 : $0 } })
  }

  @Test func coding() {
    compare({ $0.encode(encoder: JSONEncoder()).decode(type: Int.self, decoder: JSONDecoder()) }, to: { $0 })
    let broken = Just(Data("x".utf8)).decode(type: Int.self, decoder: JSONDecoder())
    #expect(StreamRecorder(broken).heard == Heard([], .failed))
  }

  @Test func longStreamsDoNotOverflowTheStack() {
    let length = 20_000
    let oneByOne = (0...).publisher.flatMap(maxPublishers: .max(1)) { Just($0) }.filter { $0 >= length }.prefix(1)
    #expect(StreamRecorder(oneByOne, demand: .max(1)).heard == Heard([length]))
    let failing = Fail<Int, StreamFault>(error: StreamFault()).retry(length)
    #expect(StreamRecorder(failing).heard == Heard([], .failed))
  }

  @Test func aFullBufferDoesAsItIsTold() {
    func overfill(_ strategy: Publishers.BufferingStrategy<StreamFault>) -> Heard<Int> {
      let numbers = (1...5).publisher.setFailureType(to: StreamFault.self)
      let recorder = StreamRecorder(numbers.buffer(size: 2, prefetch: .byRequest, whenFull: strategy), demand: .max(1))
      recorder.request(.unlimited)
      return recorder.heard
    }
    #expect(overfill(.dropNewest) == Heard([1, 2, 3]))
    #expect(overfill(.dropOldest) == Heard([1, 4, 5]))
    #expect(overfill(.customError(StreamFault.init)) == Heard([1], .failed))
  }

  @Test func printTellsOfEachEvent() {
    final class Log: TextOutputStream {
      var text = ""

      func write(_ string: String) { text += string }
    }
    let log = Log()
    _ = StreamRecorder(Just(1).print("one", to: log))
    let events = log.text.split(separator: "\n")
    #expect(events.first?.hasPrefix("one: receive subscription") == true)
    #expect(events.dropFirst() == ["one: request unlimited", "one: receive value: (1)", "one: receive finished"])
  }

  @Test func demandStopsAtItsEnds() {
    #expect(Subscribers.Demand.max(.max) + 1 == .unlimited)
    #expect(Subscribers.Demand.max(.max) * 2 == .unlimited)
    #expect(Subscribers.Demand.max(2) - 3 == .none)
    #expect(Subscribers.Demand.max(2) - .unlimited == .none)
    #expect(Subscribers.Demand.unlimited - .unlimited == .unlimited)
    #expect(Subscribers.Demand.max(.max) < .unlimited)
  }
}
