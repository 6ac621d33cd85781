import Combine
import Foundation
import Testing

struct SchedulingTests {
  private struct Arrival: Equatable {
    let value: Double
    let time: Double
  }

  private let scheduler = VirtualScheduler()

  private func arrivals(_ publisher: some Publisher<Double, some Error>) -> Heard<Arrival> {
    let recorder = StreamRecorder(publisher.map { Arrival(value: $0, time: scheduler.seconds) })
    scheduler.run()
    return recorder.heard
  }

  /// Whole seconds, with gaps of one to six.
  private func times(seed: Int) -> [Double] {
    StreamDice(seed: seed).numbers().reduce(into: []) { $0.append(($0.last ?? 0) + Double($1 + 1)) }
  }

  @Test(arguments: 0..<20) func aDelayShiftsEachValue(seed: Int) {
    let times = times(seed: seed)
    let delayed = scheduler.play(times, finishingAt: times.last ?? 0).delay(for: 2.5, scheduler: scheduler)
    #expect(arrivals(delayed) == Heard(times.map { Arrival(value: $0, time: $0 + 2.5) }))
  }

  @Test(arguments: 0..<20) func debouncingKeepsWhatAPauseFollows(seed: Int) {
    let times = times(seed: seed)
    let end = (times.last ?? 0) + Double(seed % 5)
    let debounced = scheduler.play(times, finishingAt: end).debounce(for: 2.5, scheduler: scheduler)
    let kept = zip(times, times.dropFirst() + [end]).filter { $1 - $0 > 2.5 }
    #expect(arrivals(debounced) == Heard(kept.map { time, _ in Arrival(value: time, time: time + 2.5) }))
  }

  @Test(arguments: 0..<20) func aTimeoutComesAtTheFirstLongPause(seed: Int) {
    let times = times(seed: seed)
    let limited = scheduler.play(times, finishingAt: times.last ?? 0)
      .setFailureType(to: StreamFault.self)
      .timeout(4.5, scheduler: scheduler, customError: StreamFault.init)
    let kept = zip([0] + times, times).prefix { $1 - $0 < 4.5 }.map { Arrival(value: $1, time: $1) }
    #expect(arrivals(limited) == Heard(kept, kept.count == times.count ? .finished : .failed))
  }

  @Test(arguments: [true, false]) func throttlingPassesOneValueAnInterval(latest: Bool) {
    let throttled = scheduler.play([1, 2, 3, 6, 20, 21], finishingAt: 22)
      .throttle(for: 4, scheduler: scheduler, latest: latest)
    let heard = arrivals(throttled)
    #expect(heard.values.map(\.value) == [1, latest ? 3 : 2, 6, 20, 21])
    #expect(heard.values.map(\.time) == [1, 5, 9, 20, 24])
    #expect(heard.end == .finished)
  }

  @Test func valuesAreCollectedByTimeOrCount() {
    let subject = scheduler.play([1, 2, 3, 6, 21], finishingAt: 22)
    let byTime = StreamRecorder(subject.collect(.byTime(scheduler, 5)))
    let byEither = StreamRecorder(subject.collect(.byTimeOrCount(scheduler, 5, 2)))
    let gaps = StreamRecorder(subject.measureInterval(using: scheduler))
    scheduler.run()
    #expect(byTime.heard == Heard([[1, 2, 3], [6], [21]]))
    #expect(byEither.heard == Heard([[1, 2], [3], [6], [21]]))
    #expect(gaps.heard == Heard([1, 1, 1, 3, 15]))
    #expect(scheduler.isIdle)
  }

  @Test func orderIsKeptOnASchedulerThatKeepsNone() {
    let recorder = StreamRecorder([1, 2, 3].publisher.receive(on: scheduler))
    #expect(recorder.heard == Heard([], .open))
    scheduler.runLastFirst()
    #expect(recorder.heard == Heard([1, 2, 3]))
  }

  @Test func nothingComesAfterACancel() {
    let recorder = StreamRecorder(Just(1).delay(for: 1, scheduler: scheduler))
    recorder.cancel()
    scheduler.run()
    #expect(recorder.heard == Heard([], .open))
  }

  @Test func subscribingWaitsForItsScheduler() {
    var isMade = false
    let deferred = Deferred {
      isMade = true
      return [1, 2].publisher
    }
    let recorder = StreamRecorder(deferred.subscribe(on: scheduler), demand: .max(1))
    #expect(!isMade)
    scheduler.run()
    #expect(recorder.heard == Heard([1], .open))
  }

  @Test func queuesAreSchedulers() async {
    func collect(on scheduler: some Scheduler) async -> [Int]? {
      let delayed = (1...50).publisher
        .subscribe(on: scheduler)
        .delay(for: .milliseconds(1), scheduler: scheduler)
        .collect(.byTime(scheduler, .milliseconds(1)))
      return await delayed.reduce([], +).values.first { _ in true }
    }
    #expect(await collect(on: DispatchQueue.global()) == Array(1...50))
    #expect(await collect(on: OperationQueue()) == Array(1...50))
    #expect(await collect(on: ImmediateScheduler.shared) == Array(1...50))
  }

  @Test func aRunLoopRunsTimersAndScheduledWork() {
    let ticks = Timer.publish(every: 0.001, on: .current, in: .default)
      .autoconnect()
      .prefix(3)
      .count()
      .delay(for: .milliseconds(1), scheduler: RunLoop.current)
      .receive(on: RunLoop.current)
    let recorder = StreamRecorder(ticks)
    let patience = Date() + 60
    while recorder.heard.end == .open, Date() < patience { RunLoop.current.run(until: Date() + 0.001) }
    #expect(recorder.heard == Heard([3]))
  }

  @Test func spansOfTimeStopAtTheirEnds() {
    typealias Stride = DispatchQueue.SchedulerTimeType.Stride
    #expect(Stride.milliseconds(1500) == 1.5)
    #expect(Stride.milliseconds(250) * 2 == .microseconds(500_000))
    for endless in [Stride.seconds(Double.infinity), .seconds(Double.nan), .seconds(Int.max)] {
      #expect(DispatchQueue.main.now.advanced(by: endless).dispatchTime == .distantFuture)
    }
    let now = DispatchQueue.main.now
    #expect(now.distance(to: now.advanced(by: 2)) == .seconds(2))
    #expect(now.advanced(by: .seconds(Int.min)) < now)
  }
}
