import Foundation

extension Publisher {
  public func receive<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
    -> Publishers.ReceiveOn<Self, S>
  {
    Publishers.ReceiveOn(upstream: self, scheduler: scheduler, options: options)
  }

  public func delay<S: Scheduler>(
    for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil, scheduler: S,
    options: S.SchedulerOptions? = nil
  ) -> Publishers.Delay<Self, S> {
    Publishers.Delay(
      upstream: self, interval: interval, tolerance: tolerance ?? scheduler.minimumTolerance, scheduler: scheduler,
      options: options)
  }
}

extension Publishers {
  public struct ReceiveOn<Upstream: Publisher, Context: Scheduler>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let scheduler: Context
    public let options: Context.SchedulerOptions?

    public init(upstream: Upstream, scheduler: Context, options: Context.SchedulerOptions?) {
      self.upstream = upstream
      self.scheduler = scheduler
      self.options = options
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      upstream.postpone(for: subscriber) { scheduler.schedule(options: options, $0) }
    }
  }

  public struct Delay<Upstream: Publisher, Context: Scheduler>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let interval: Context.SchedulerTimeType.Stride
    public let tolerance: Context.SchedulerTimeType.Stride
    public let scheduler: Context
    public let options: Context.SchedulerOptions?

    public init(
      upstream: Upstream, interval: Context.SchedulerTimeType.Stride, tolerance: Context.SchedulerTimeType.Stride,
      scheduler: Context, options: Context.SchedulerOptions? = nil
    ) {
      self.upstream = upstream
      self.interval = interval
      self.tolerance = tolerance
      self.scheduler = scheduler
      self.options = options
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      upstream.postpone(for: subscriber) {
        scheduler.schedule(in: interval, tolerance: tolerance, options: options, $0)
      }
    }
  }
}

extension Publisher {
  /// Each scheduled turn passes on the oldest event, so they keep their order even on a scheduler that keeps none.
  fileprivate func postpone(
    for subscriber: some Subscriber<Output, Failure>, by schedule: @escaping (@escaping () -> Void) -> Void
  ) {
    let conduit = Conduit(subscriber)
    let lock = NSLock()
    var events = FIFO<() -> Void>()
    func postpone(_ event: @escaping () -> Void) {
      lock.withLock { events.append(event) }
      schedule {
        let done = lock.withLock {
          let oldest = events.popFirst()
          oldest?()
          return oldest
        }
        withExtendedLifetime(done) { conduit.deliver() }
      }
    }
    conduit.listen(
      to: self, through: conduit.makeLink(.demanded),
      onValue: { value in postpone { conduit.enqueue(value) } },
      onCompletion: { completion in postpone { conduit.enqueue(completion: completion) } })
  }
}
