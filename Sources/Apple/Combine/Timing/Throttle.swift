import Foundation

extension Publisher {
  public func throttle<S: Scheduler>(for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool)
    -> Publishers.Throttle<Self, S>
  {
    Publishers.Throttle(upstream: self, interval: interval, scheduler: scheduler, latest: latest)
  }
}

extension Publishers {
  /// A value after a quiet interval passes at once. Of those that follow it, one passes when the interval is over.
  public struct Throttle<Upstream: Publisher, Context: Scheduler>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let interval: Context.SchedulerTimeType.Stride
    public let scheduler: Context
    public let latest: Bool

    public init(upstream: Upstream, interval: Context.SchedulerTimeType.Stride, scheduler: Context, latest: Bool) {
      self.upstream = upstream
      self.interval = interval
      self.scheduler = scheduler
      self.latest = latest
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let throttler = Throttler(self, conduit: Conduit(subscriber))
      throttler.conduit.listen(
        to: upstream, through: throttler.conduit.makeLink(.unlimited),
        onValue: throttler.take,
        onCompletion: throttler.complete)
    }
  }
}

private final class Throttler<Upstream: Publisher, Context: Scheduler> {
  let conduit: Conduit<Upstream.Output, Upstream.Failure>
  private let throttle: Publishers.Throttle<Upstream, Context>
  private let lock = NSRecursiveLock()
  /// The soonest that a value may pass, after those that have their turns already.
  private var nextTurn: Context.SchedulerTimeType?
  /// The value that waits for the end of an interval.
  private var held: Upstream.Output?
  /// Those that came after a quiet interval, and wait only for the scheduler.
  private var passing = FIFO<Upstream.Output>()
  private var ending: Subscribers.Completion<Upstream.Failure>?

  init(_ throttle: Publishers.Throttle<Upstream, Context>, conduit: Conduit<Upstream.Output, Upstream.Failure>) {
    self.throttle = throttle
    self.conduit = conduit
  }

  func take(_ value: Upstream.Output) {
    let scheduler = throttle.scheduler
    let now = scheduler.now
    lock.lock()
    if held != nil {
      let former = throttle.latest ? exchange(&held, with: value) : nil
      withExtendedLifetime(former) { lock.unlock() }
    } else if let turn = nextTurn, turn > now {
      held = value
      nextTurn = turn.advanced(by: throttle.interval)
      lock.unlock()
      scheduler.schedule(after: turn) { self.release(includingHeld: true) }
    } else {
      passing.append(value)
      nextTurn = now.advanced(by: throttle.interval)
      lock.unlock()
      scheduler.schedule { self.release(includingHeld: false) }
    }
  }

  func complete(_ completion: Subscribers.Completion<Upstream.Failure>) {
    lock.withLock { ending = completion }
    throttle.scheduler.schedule { self.release(includingHeld: false) }
  }

  private func release(includingHeld: Bool) {
    lock.withLock {
      while let value = passing.popFirst() { conduit.enqueue(value, backlog: .keepNewest(1)) }
      if includingHeld, let value = held.take() { conduit.enqueue(value, backlog: .keepNewest(1)) }
      if held == nil, let ending { conduit.enqueue(completion: ending) }
    }
    conduit.deliver()
  }
}
