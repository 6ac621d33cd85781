import CTime
import Glibc

/// A dispatch source that was made while a clock was in charge. An idle source of libdispatch's stands for it in the
/// program, and knows whether it is suspended, cancelled or let go of.
final class EventSource {
  enum Kind {
    case timer, adding, merging, replacing, reading, writing
  }

  private static let isCancelled = SystemFunction<@convention(c) (Address) -> Int>("dispatch_source_testcancel")

  let kind: Kind
  let handle: UInt
  var onEvent: (() -> Void)?
  var onCancel: (() -> Void)?
  var onRegistration: (() -> Void)?
  /// What the handler that runs is told.
  private(set) var data: UInt = 0

  private let address: Address
  private unowned let scheduler: WorkScheduler
  /// The count of references when there is only this object's.
  private let ownReferences: Int32
  private var pending: UInt = 0
  private var isQueued = false
  /// Tells the alarms of an earlier schedule from those of this one.
  private var scheduleCount = 0

  init(_ kind: Kind, handle: UInt, standingBehind address: Address, scheduler: WorkScheduler) {
    self.kind = kind
    self.handle = handle
    self.address = address
    self.scheduler = scheduler
    ownReferences = lamina_dispatch_references(address)
    DispatchReferences.retain.real(address)
    scheduler.sources[address] = self
    scheduler.watch(look)
  }

  private var isCancelled: Bool { Self.isCancelled.real(address) != 0 }
  private var isSuspended: Bool { lamina_dispatch_is_suspended(address) }

  private var isLive: Bool {
    scheduler.sources[address] === self && !isCancelled && lamina_dispatch_references(address) > ownReferences
  }

  func merge(_ value: UInt) {
    switch kind {
    case .merging: pending |= value
    case .replacing: pending = value
    default: pending &+= value
    }
  }

  /// With no `start`, the timer stops.
  func schedule(from start: Double?, every interval: Double?) {
    scheduleCount += 1
    pending = 0
    if let start { setAlarm(for: Beat(start: start, interval: interval)) }
  }

  private func setAlarm(for beat: Beat) {
    let isCurrent = { [self, scheduleCount] in self.scheduleCount == scheduleCount && isLive }
    scheduler.timeline.ring(at: beat.time, delaysRest: !beat.repeats && isCurrent()) { [self] in
      guard isCurrent() else { return }
      let next = beat.next(after: scheduler.timeline.now)
      pending += UInt(next.map { $0.number - beat.number } ?? 1)
      queueEvent()
      if let next { setAlarm(for: next) }
    }
  }

  /// Tells whether the source has ended.
  private func look() -> Bool {
    guard !isSuspended, !isQueued else { return false }
    guard isLive else {
      enqueue(end)
      return true
    }
    if let handler = onRegistration {
      onRegistration = nil
      enqueue(handler)
    }
    if kind == .reading || kind == .writing { pending = isDescriptorReady ? 1 : 0 }
    queueEvent()
    return false
  }

  private var isDescriptorReady: Bool {
    let events = Int16(kind == .reading ? POLLIN : POLLOUT)
    var request = pollfd(fd: Int32(truncatingIfNeeded: handle), events: events, revents: 0)
    return poll(&request, 1, 0) > 0
  }

  private func queueEvent() {
    guard pending != 0, !isQueued, !isSuspended else { return }
    enqueue { [self] in
      guard !isCancelled, !isSuspended, pending != 0 else { return }
      data = pending
      pending = 0
      onEvent?()
    }
  }

  private func end() {
    if isCancelled { onCancel?() }
    scheduler.sources[address] = nil
    onEvent = nil
    onCancel = nil
    DispatchReferences.release.real(address)
  }

  /// A source's handlers never overlap, whatever its queue.
  private func enqueue(_ body: @escaping () -> Void) {
    guard let target = lamina_dispatch_target(address) else { return }
    isQueued = true
    scheduler.async(on: SystemQueue(target)) { [self] in
      body()
      isQueued = false
    }
  }
}
