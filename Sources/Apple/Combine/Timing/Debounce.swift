import Foundation

extension Publisher {
  public func debounce<S: Scheduler>(
    for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
  ) -> Publishers.Debounce<Self, S> {
    Publishers.Debounce(upstream: self, dueTime: dueTime, scheduler: scheduler, options: options)
  }
}

extension Publishers {
  /// A value that is still waiting when the publisher completes is dropped.
  public struct Debounce<Upstream: Publisher, Context: Scheduler>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let dueTime: Context.SchedulerTimeType.Stride
    public let scheduler: Context
    public let options: Context.SchedulerOptions?

    public init(
      upstream: Upstream, dueTime: Context.SchedulerTimeType.Stride, scheduler: Context,
      options: Context.SchedulerOptions?
    ) {
      self.upstream = upstream
      self.dueTime = dueTime
      self.scheduler = scheduler
      self.options = options
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let conduit = Conduit(subscriber)
      let countdown = Countdown()
      conduit.listen(to: upstream, through: conduit.makeLink(.unlimited)) { value in
        let isStillDue = countdown.restart()
        scheduler.schedule(in: dueTime, options: options) {
          guard isStillDue() else { return }
          conduit.enqueue(value, backlog: .keepNewest(1))
          conduit.deliver()
        }
      } onCompletion: { completion in
        countdown.stop()
        scheduler.schedule(options: options) { conduit.send(completion: completion) }
      }
    }
  }
}
