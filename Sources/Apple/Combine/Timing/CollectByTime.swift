import Foundation

extension Publisher {
  public func collect<S: Scheduler>(_ strategy: Publishers.TimeGroupingStrategy<S>, options: S.SchedulerOptions? = nil)
    -> Publishers.CollectByTime<Self, S>
  {
    Publishers.CollectByTime(upstream: self, strategy: strategy, options: options)
  }
}

extension Publishers {
  public enum TimeGroupingStrategy<Context: Scheduler> {
    case byTime(Context, Context.SchedulerTimeType.Stride)
    case byTimeOrCount(Context, Context.SchedulerTimeType.Stride, Int)

    fileprivate var parts: (scheduler: Context, interval: Context.SchedulerTimeType.Stride, count: Int) {
      switch self {
      case .byTime(let scheduler, let interval): (scheduler, interval, .max)
      case .byTimeOrCount(let scheduler, let interval, let count): (scheduler, interval, count)
      }
    }
  }

  public struct CollectByTime<Upstream: Publisher, Context: Scheduler>: Publisher {
    public typealias Output = [Upstream.Output]
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let strategy: TimeGroupingStrategy<Context>
    public let options: Context.SchedulerOptions?

    public init(upstream: Upstream, strategy: TimeGroupingStrategy<Context>, options: Context.SchedulerOptions?) {
      self.upstream = upstream
      self.strategy = strategy
      self.options = options
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let (scheduler, interval, count) = strategy.parts
      // Nil marks the end of an interval.
      let values = upstream.map { Upstream.Output?.some($0) }.receive(on: scheduler, options: options)
      let ticks = PassthroughSubject<Upstream.Output?, Failure>()
      let timer = scheduler.schedule(
        after: scheduler.now.advanced(by: interval), interval: interval, tolerance: scheduler.minimumTolerance,
        options: options
      ) { ticks.send(.none) }
      func stopTicking() {
        timer.cancel()
        ticks.send(completion: .finished)
      }
      let events = Merge(
        ticks, values.handleEvents(receiveCompletion: { _ in stopTicking() }, receiveCancel: stopTicking))
      var batch: Output = []
      events.relay(to: subscriber, pace: .unlimited) { event in
        if let event { batch.append(event) }
        let isDue = event == nil || batch.count >= count
        return isDue && !batch.isEmpty ? .send(exchange(&batch, with: [])) : .skip
      } last: {
        batch.isEmpty ? nil : batch
      }
    }
  }
}
