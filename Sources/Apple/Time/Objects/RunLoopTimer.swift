import Foundation

/// A `Timer` that has been added to a run loop while a clock was in charge. The real loop never hears of it.
final class RunLoopTimer {
  let place: Work.Place
  private let timer: Timer
  private let address: Address
  private unowned let scheduler: WorkScheduler
  /// Tells the alarms of an earlier fire date from those of this one.
  private var scheduleCount = 0

  init(_ timer: Timer, at address: Address, place: Work.Place, scheduler: WorkScheduler) {
    self.timer = timer
    self.address = address
    self.place = place
    self.scheduler = scheduler
    scheduler.timers[address] = self
    followFireDate()
  }

  var isValid: Bool { timer.isValid }

  func followFireDate() {
    scheduleCount += 1
    let start = SystemTime.seconds(of: timer.fireDate)
    guard start < SystemTime.never else { return }
    setAlarm(for: Beat(start: start, interval: timer.timeInterval > 0 ? timer.timeInterval : nil))
  }

  private func setAlarm(for beat: Beat) {
    let isCurrent = { [self, scheduleCount] in self.scheduleCount == scheduleCount && isValid }
    let work = Work(at: place) { [self] in
      if isCurrent() { timer.fire() }
      if isCurrent(), let next = beat.next(after: scheduler.timeline.now) {
        RunLoops.setFireDate.real(address, (PictureClock.startDate + next.time).timeIntervalSinceReferenceDate)
        setAlarm(for: next)
      }
      if !isValid { scheduler.timers[address] = nil }
    }
    scheduler.timeline.ring(at: beat.time, delaysRest: !beat.repeats && isCurrent()) { [unowned scheduler] in
      scheduler.backlog.add(work)
    }
  }
}
