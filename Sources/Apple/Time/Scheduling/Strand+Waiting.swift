extension Strand {
  /// Background work that goes on for ever must not hide that the main thread is stuck.
  private static let mostAlarmsInEndlessWait = 100_000
  private static let microsecondsBetweenLooks: UInt32 = 1000

  /// Blocks this strand, and lets the others run, until `condition` holds or the deadline has come. The condition is not
  /// asked again once it has held, so it may take what it finds.
  ///
  /// - Returns: Whether it held. The main strand also gives up in a deadlock, which it reports with what is `awaited`.
  @discardableResult
  func wait(for awaited: String, until deadline: Double? = nil, _ condition: @escaping () -> Bool) -> Bool {
    if condition() { return true }
    var outcome: Bool?
    var isLate = false
    if let deadline { scheduler.timeline.ring(at: deadline, delaysRest: outcome == nil) { isLate = true } }
    if isLate { return false }

    var isParked = false
    scheduler.watch { [self] in
      guard outcome == nil else { return true }
      let holds = condition()
      guard holds || isLate else { return false }
      outcome = holds
      if isParked { scheduler.wake(self) }
      return true
    }
    if isMain {
      runOthers(whileWaitingFor: awaited, isEndless: deadline == nil) { outcome != nil }
      outcome = outcome ?? false
    } else if outcome == nil {
      isParked = true
      park()
    }
    return outcome == true
  }

  func sleep(seconds: Double) {
    // Foundation sleeps again and again until its time has passed, so the shortest sleep must move the clock.
    let now = scheduler.timeline.now
    let end = max(now + max(seconds, 1 / AlarmTimeline.nanosecondsPerSecond), now.nextUp)
    wait(for: "the end of a sleep", until: end < SystemTime.never ? end : nil) { false }
  }

  private func runOthers(whileWaitingFor awaited: String, isEndless: Bool, until isOver: () -> Bool) {
    var alarmsLeft = isEndless ? Self.mostAlarmsInEndlessWait : .max
    var patience = scheduler.patience
    while true {
      scheduler.look()
      if isOver() { return }
      if scheduler.isAtStandstill { break }
      if scheduler.runNext(includingMain: false) || isOver() { continue }
      if let next = scheduler.timeline.next {
        guard alarmsLeft > 0 else { break }
        alarmsLeft -= 1
        scheduler.timeline.move(to: next)
      } else {
        guard patience > 0 else { break }
        _ = Sleeps.microseconds.real(Self.microsecondsBetweenLooks)
        patience -= Double(Self.microsecondsBetweenLooks) / SystemTime.microsecondsPerSecond
      }
    }
    scheduler.report(.endlessWait(for: awaited))
  }
}
