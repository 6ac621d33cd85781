extension Publisher {
  public func subscribe<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
    -> Publishers.SubscribeOn<Self, S>
  {
    Publishers.SubscribeOn(upstream: self, scheduler: scheduler, options: options)
  }
}

extension Publishers {
  public struct SubscribeOn<Upstream: Publisher, Context: Scheduler>: Publisher {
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
      let link = Uplink()
      let conduit = Conduit(
        subscriber,
        onRequest: { demand in scheduler.schedule(options: options) { link.request(demand) } },
        onCancel: { scheduler.schedule(options: options, link.cancel) })
      scheduler.schedule(options: options) {
        conduit.listen(to: upstream, through: link, onValue: conduit.send, onCompletion: conduit.send(completion:))
      }
    }
  }
}
