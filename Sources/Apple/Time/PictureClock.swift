import Foundation

/// A clock that moves only when it is told to, and the work that waits for it.
package final class PictureClock {
  /// When every view appears: 9:41 on 9 January 2024, in UTC.
  package static let startDate = Date(timeIntervalSince1970: 1_704_793_260)
  /// Sums of intervals are not exact, and a frame must not miss what is due at its very time.
  package static let tolerance = 1e-6
  /// A view that has not come to rest by this time is taken as it is.
  package static let latestRest = 3.0

  private static let mostPassesAtOneTime = 10_000

  private let scheduler: WorkScheduler
  private var endOfAnimations = 0.0

  /// A thread that the clock does not run may yet end a wait. It has `patience`, in real seconds, before that is a
  /// deadlock.
  package init(patience: Double = 5) { scheduler = WorkScheduler(patience: patience) }

  /// Seconds since the view appeared.
  package var now: Double { scheduler.timeline.now }

  package var date: Date { Self.startDate + now }

  /// What Foundation's current locale, calendar and time zone are within `takingOver`.
  package var locality: Locality {
    get { scheduler.locality }
    set { scheduler.locality = newValue }
  }

  /// Whether the calling code's tasks, queues, timers and dice are this clock's. That is so within `takingOver`, unless
  /// Swift's libraries are linked statically.
  package var isInCharge: Bool { StandIns.arePossible && Strand.current?.scheduler === scheduler }

  /// Whether any clock is in charge of the calling thread.
  package static var runsThisThread: Bool { Strand.current != nil }

  /// Hears at once of what `advance` will throw, before the program goes on from a wait that has been given up.
  package var onStandstill: ((Standstill) -> Void)? {
    get { scheduler.onStandstill }
    set { scheduler.onStandstill = newValue }
  }

  /// Runs `body` as a program's main thread, with this clock in the place of the system's clocks, queues, timers and
  /// random numbers. Other threads keep the system's. What it queues runs when the clock advances, in this call or a
  /// later one.
  package func takingOver<Value>(_ body: () throws -> Value) rethrows -> Value {
    StandIns.install()
    return try scheduler.onMainStrand(body)
  }

  /// To be called after a library has been loaded within `takingOver`.
  package static func reachNewLibraries() { StandIns.install() }

  /// Runs `work` on the main thread. Work that `recurs` is a step of something that goes on for ever, so it does not
  /// keep a view from being at rest.
  package func after(_ delay: Double, recurs: Bool = false, _ work: @escaping () -> Void) {
    guard delay < .infinity else { return }
    scheduler.timeline.ring(at: now + delay, delaysRest: !recurs) { [unowned scheduler] in
      scheduler.backlog.add(Work(at: .main, work))
    }
  }

  /// Notes that something moves for so long. What moves for ever does not count.
  package func noteAnimation(lasting duration: Double) {
    if duration.isFinite { endOfAnimations = max(endOfAnimations, now + duration) }
  }

  /// Moves on to a time, doing all that falls due on the way. Between jobs, `settle` lets views take in what has
  /// changed, and tells whether there was anything. A main thread that sleeps may take the clock further.
  package func advance(to time: Double, settle: () throws -> Bool) throws {
    try takingOver {
      var passes = Repetitions(limit: Self.mostPassesAtOneTime)
      scheduler.turns.reset()
      while true {
        try scheduler.throwStandstill()
        if try settle() {
          guard passes.count(at: now) else { throw Standstill(cause: .endlessWork, time: now) }
        } else if !scheduler.runNext(includingMain: true) {
          guard let next = scheduler.timeline.next, next <= max(time, now) + Self.tolerance else { break }
          scheduler.timeline.move(to: next)
        }
      }
      try scheduler.throwStandstill()
      scheduler.timeline.move(to: time)
    }
  }

  /// Moves on until all that has been started has ended, but by no more than `latestRest`.
  package func waitForRest(advancing advance: (_ time: Double) throws -> Void) throws {
    let latest = now + Self.latestRest
    try advance(now)
    while now < latest {
      let end = max(scheduler.timeline.rest, endOfAnimations)
      guard end > now + Self.tolerance else { return }
      try advance(min(end, latest))
    }
  }
}
