import Combine
import Foundation
import Testing

struct SubjectTests {
  private typealias Numbers = PassthroughSubject<Int, Never>

  private class Base: ObservableObject {
    @Published var inherited = 0
  }

  private final class Model: Base {
    @Published var count = 0
    var plain = 0
  }

  @Test func aPassthroughSubjectDropsWhatIsNotAskedFor() {
    let subject = Numbers()
    let recorder = StreamRecorder(subject, demand: .max(1))
    for number in 1...2 { subject.send(number) }
    recorder.request(.max(5))
    subject.send(3)
    subject.send(completion: .finished)
    subject.send(4)
    #expect(recorder.heard == Heard([1, 3]))
    #expect(StreamRecorder(subject).heard == Heard([]))
  }

  @Test func aCurrentValueSubjectKeepsTheNewest() {
    let subject = CurrentValueSubject<Int, Never>(1)
    let recorder = StreamRecorder(subject, demand: .max(1))
    for number in 2...3 { subject.value = number }
    recorder.request(.max(5))
    subject.send(completion: .finished)
    subject.send(4)
    #expect(recorder.heard == Heard([1, 3]))
    #expect(subject.value == 3)
    #expect(StreamRecorder(subject).heard == Heard([]))
  }

  @Test func aFutureKeepsItsFirstResultForAll() async throws {
    var promise: Future<Int, StreamFault>.Promise?
    let future = Future { promise = $0 }
    let early = StreamRecorder(future)
    promise?(.success(1))
    promise?(.failure(StreamFault()))
    #expect(early.heard == Heard([1]))
    #expect(StreamDice(seed: 0).listen(to: future) == Heard([1]))
    #expect(try await future.value == 1)
  }

  @Test(arguments: 0..<40) func combiningFollowsAScript(seed: Int) {
    let dice = StreamDice(seed: seed)
    let subjects = (0..<3).map { _ in Numbers() }
    let chooser = PassthroughSubject<Numbers, Never>()
    let latest = StreamRecorder(subjects[0].combineLatest(subjects[1], subjects[2]) { [$0, $1, $2] })
    let merged = StreamRecorder(Publishers.MergeMany(subjects))
    let switched = StreamRecorder(chooser.switchToLatest())
    var script: [(source: Int, isChosen: Bool)] = []
    var chosen: Int?
    for step in 0..<20 {
      if dice.roll(below: 4) == 0 {
        chosen = dice.roll(below: 3)
        chosen.map { chooser.send(subjects[$0]) }
      }
      let source = dice.roll(below: 3)
      script.append((source, source == chosen))
      subjects[source].send(step)
    }
    chooser.send(completion: .finished)
    #expect(switched.heard.end == (chosen == nil ? .finished : .open))
    for subject in subjects {
      #expect(latest.heard.end == .open && merged.heard.end == .open)
      subject.send(completion: .finished)
    }
    let newest = script.indices.map { step in
      subjects.indices.compactMap { source in script[...step].lastIndex { $0.source == source } }
    }
    #expect(latest.heard == Heard(newest.filter { $0.count == subjects.count }))
    #expect(merged.heard == Heard(Array(script.indices)))
    #expect(switched.heard == Heard(script.indices.filter { script[$0].isChosen }))
  }

  @Test func oneFailureCancelsTheOtherSources() {
    let failing = PassthroughSubject<Int, StreamFault>()
    var cancels = 0
    let other = PassthroughSubject<Int, StreamFault>().handleEvents(receiveCancel: { cancels += 1 })
    let recorders = [
      StreamRecorder(failing.merge(with: other)),
      StreamRecorder(failing.zip(other, +)),
      StreamRecorder(failing.combineLatest(other, +)),
    ]
    failing.send(completion: .failure(StreamFault()))
    #expect(recorders.allSatisfy { $0.heard == Heard([], .failed) })
    #expect(cancels == recorders.count)
  }

  @Test func anotherPublisherOpensAndShutsTheGate() {
    let numbers = Numbers()
    let gate = Numbers()
    let before = StreamRecorder(numbers.prefix(untilOutputFrom: gate))
    let after = StreamRecorder(numbers.drop(untilOutputFrom: gate))
    numbers.send(1)
    gate.send(0)
    numbers.send(2)
    #expect(before.heard == Heard([1]))
    #expect(after.heard == Heard([2], .open))
  }

  @Test func sharingSubscribesOnceAndCancelsWithTheLast() {
    let subject = Numbers()
    var events: [String] = []
    let shared =
      subject
      .handleEvents(receiveSubscription: { _ in events.append("start") }, receiveCancel: { events.append("stop") })
      .share()
    let first = StreamRecorder(shared)
    let second = StreamRecorder(shared)
    subject.send(1)
    first.cancel()
    subject.send(2)
    #expect(events == ["start"])
    second.cancel()
    #expect(events == ["start", "stop"])
    #expect([first.heard.values, second.heard.values] == [[1], [1, 2]])
    #expect(StreamRecorder([1, 2].publisher.share()).heard == Heard([1, 2]))
  }

  @Test func aConnectableWaitsForItsConnection() {
    let connectable = [1, 2].publisher.makeConnectable()
    let recorders = [StreamRecorder(connectable), StreamRecorder(connectable)]
    #expect(recorders.allSatisfy { $0.heard == Heard([], .open) })
    _ = connectable.connect()
    #expect(recorders.allSatisfy { $0.heard == Heard([1, 2]) })
  }

  @Test func aSubscriberMaySendAndCancelAsItReceives() {
    let subject = Numbers()
    var heard: [Int] = []
    var completions = 0
    let counting = subject.prefix(3).sink(
      receiveCompletion: { _ in completions += 1 },
      receiveValue: { number in
        heard.append(number)
        subject.send(number + 1)
      })
    subject.send(1)
    counting.cancel()
    #expect(heard == [1, 2, 3] && completions == 1)

    var recorder: StreamRecorder<Int, Never>?
    recorder = StreamRecorder((1...).publisher, demand: .none) {
      recorder?.cancel()
      return .unlimited
    }
    recorder?.request(.max(5))
    #expect(recorder?.heard == Heard([1], .open))
  }

  @Test func manyThreadsAreHeardOneAtATime() {
    nonisolated(unsafe) let subjects = (0..<4).map { _ in Numbers() }
    let numbers = 1...2000
    let recorder = StreamRecorder(Publishers.MergeMany(subjects).reduce(0, +))
    nonisolated(unsafe) let shared = Numbers()
    let sharedRecorder = StreamRecorder(shared.count())
    DispatchQueue.concurrentPerform(iterations: subjects.count) { index in
      for number in numbers {
        subjects[index].send(number)
        shared.send(number)
      }
      subjects[index].send(completion: .finished)
    }
    shared.send(completion: .finished)
    #expect(recorder.heard == Heard([subjects.count * numbers.reduce(0, +)]))
    #expect(sharedRecorder.heard == Heard([subjects.count * numbers.count]))
  }

  @Test(arguments: [true, false]) func nothingIsHeldAfterTheEnd(cancels: Bool) {
    let subject = Numbers()
    let scheduler = VirtualScheduler()
    weak var witness: Model?
    func subscribe() -> AnyCancellable {
      let model = Model()
      witness = model
      return subject.map { _ in model }
        .flatMap { Just($0) }
        .combineLatest(subject.map { _ in model })
        .zip(subject.share())
        .retry(1)
        .throttle(for: 1, scheduler: scheduler, latest: true)
        .map { _ in Just(model.plain) }
        .switchToLatest()
        .assign(to: \.plain, on: model)
    }
    let subscription = subscribe()
    subject.send(1)
    #expect(witness != nil)
    if cancels { subscription.cancel() } else { subject.send(completion: .finished) }
    scheduler.run()
    withExtendedLifetime(subscription) { #expect(witness == nil) }
  }

  @Test func aPublishedPropertyAnnouncesBeforeItChanges() {
    let model = Model()
    let before = StreamRecorder(model.objectWillChange.map { model.count })
    let pairs = StreamRecorder(model.$count.map { [model.count, $0] })
    model.count = 1
    model.plain = 1
    model.inherited = 1
    #expect(before.heard.values == [0, 1])
    #expect(pairs.heard.values == [[0, 0], [0, 1]])
  }

  @Test func whatIsAssignedToAPropertyStopsWithItsObject() {
    let subject = Numbers()
    var isCancelled = false
    var model: Model? = Model()
    if let model {
      subject
        .combineLatest(model.$inherited, +)
        .handleEvents(receiveCancel: { isCancelled = true })
        .assign(to: &model.$count)
      model.$count.removeDuplicates().filter { $0 > 9 }.assign(to: &model.$inherited)
    }
    subject.send(3)
    #expect(model?.count == 3 && !isCancelled)
    model = nil
    #expect(isCancelled)
  }

  @Test func notificationsAreHeardUntilTheCancel() {
    let center = NotificationCenter()
    let name = Notification.Name("ping")
    let recorder = StreamRecorder(center.publisher(for: name).map(\.name))
    center.post(name: name, object: nil)
    center.post(name: Notification.Name("other"), object: nil)
    recorder.cancel()
    center.post(name: name, object: nil)
    #expect(recorder.heard == Heard([name], .open))
  }

  @Test func valuesCanBeAwaited() async {
    var heard: [Int] = []
    var isCancelled = false
    for await number in (1...).publisher.handleEvents(receiveCancel: { isCancelled = true }).values {
      guard number < 4 else { break }
      heard.append(number)
    }
    #expect(heard == [1, 2, 3] && isCancelled)

    await #expect(throws: StreamFault.self) {
      for try await _ in Fail<Int, StreamFault>(error: StreamFault()).values {}
    }

    let waiting = Task { await Numbers().values.first { _ in true } }
    waiting.cancel()
    #expect(await waiting.value == nil)
  }
}
