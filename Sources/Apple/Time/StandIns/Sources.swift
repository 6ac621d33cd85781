/// Dispatch sources. One that is older than the clock stays the system's.
enum Sources {
  private typealias Function = @convention(c) (Address?) -> Void
  private typealias Setter = SystemFunction<@convention(c) (_ source: Address, _ block: Address?) -> Void>
  private typealias Getter = SystemFunction<@convention(c) (_ source: Address) -> UInt>

  private static let create = SystemFunction<@convention(c) (Address, UInt, UInt, Address?) -> Address?>(
    "dispatch_source_create")
  private static let setTimer = SystemFunction<@convention(c) (Address, UInt64, UInt64, UInt64) -> Void>(
    "dispatch_source_set_timer")
  private static let merge = SystemFunction<@convention(c) (Address, UInt) -> Void>("dispatch_source_merge_data")
  private static let onEvent = Setter("dispatch_source_set_event_handler")
  private static let onCancel = Setter("dispatch_source_set_cancel_handler")
  private static let onRegistration = Setter("dispatch_source_set_registration_handler")
  private static let onEventFunction = SystemFunction<@convention(c) (Address, Function?) -> Void>(
    "dispatch_source_set_event_handler_f")
  private static let context = SystemFunction<@convention(c) (Address) -> Address?>("dispatch_get_context")
  private static let data = Getter("dispatch_source_get_data")
  private static let handle = Getter("dispatch_source_get_handle")

  private static let addingType = SystemFunction<Address>("_dispatch_source_type_data_add")
  private static let types: [(type: SystemFunction<Address>, kind: EventSource.Kind)] = [
    (SystemFunction("_dispatch_source_type_timer"), .timer),
    (addingType, .adding),
    (SystemFunction("_dispatch_source_type_data_or"), .merging),
    (SystemFunction("_dispatch_source_type_data_replace"), .replacing),
    (SystemFunction("_dispatch_source_type_read"), .reading),
    (SystemFunction("_dispatch_source_type_write"), .writing),
  ]

  static func redirect() {
    create.redirect { type, handle, mask, queue in
      guard let strand = Strand.current, let kind = Sources.types.first(where: { $0.type.real == type })?.kind else {
        return Sources.create.real(type, handle, mask, queue)
      }
      // A timer that is never set does nothing, and nor does a count that is never added to.
      let idleType = kind == .timer ? type : Sources.addingType.real
      guard let address = Sources.create.real(idleType, 0, 0, queue) else { return nil }
      _ = EventSource(kind, handle: handle, standingBehind: address, scheduler: strand.scheduler)
      return address
    }
    setTimer.redirect { address, start, interval, leeway in
      guard let strand = Strand.current, let source = strand.scheduler.sources[address] else {
        return Sources.setTimer.real(address, start, interval, leeway)
      }
      let seconds = Double(interval) / AlarmTimeline.nanosecondsPerSecond
      source.schedule(from: strand.seconds(ofDispatchTime: start), every: seconds < SystemTime.never ? seconds : nil)
    }
    merge.redirect { address, value in
      guard let source = Sources.source(at: address) else { return Sources.merge.real(address, value) }
      source.merge(value)
    }
    data.redirect { Sources.source(at: $0)?.data ?? Sources.data.real($0) }
    handle.redirect { Sources.source(at: $0)?.handle ?? Sources.handle.real($0) }
    redirectHandlers()
  }

  private static func redirectHandlers() {
    onEvent.redirect { address, block in
      guard let source = Sources.source(at: address) else { return Sources.onEvent.real(address, block) }
      source.onEvent = Sources.closure(block)
    }
    onCancel.redirect { address, block in
      guard let source = Sources.source(at: address) else { return Sources.onCancel.real(address, block) }
      source.onCancel = Sources.closure(block)
    }
    onRegistration.redirect { address, block in
      guard let source = Sources.source(at: address) else { return Sources.onRegistration.real(address, block) }
      source.onRegistration = Sources.closure(block)
    }
    onEventFunction.redirect { address, function in
      guard let source = Sources.source(at: address) else { return Sources.onEventFunction.real(address, function) }
      source.onEvent = { function?(Sources.context.real(address)) }
    }
  }

  private static func source(at address: Address) -> EventSource? { Strand.current?.scheduler.sources[address] }

  private static func closure(_ block: Address?) -> (() -> Void)? { block.map { Handler(SystemBlock($0)).call } }
}
