package import Foundation

/// A clock that moves only when it is told to, and the work that waits for it.
package final class PictureClock {
  /// Work keeps queueing more with no delay, so time cannot go on.
  package struct Stall: Error, CustomStringConvertible {
    let time: Double

    package var description: String {
      "at \(time.formatted()) s the program keeps queueing work with no delay, so time cannot go on"
    }
  }

  private struct Job {
    let time: Double
    let recurs: Bool
    let work: () -> Void
  }

  /// When every view appears: 9:41 on 9 January 2024, in UTC.
  package static let startDate = Date(timeIntervalSince1970: 1_704_793_260)
  /// Sums of intervals are not exact, and a frame must not miss what is due at its very time.
  package static let tolerance = 1e-6
  /// A view that has not come to rest by this time is taken as it is.
  package static let latestRest = 3.0

  private static let mostJobsAtOneTime = 10_000

  /// Seconds since the view appeared.
  package private(set) var now = 0.0
  /// Runs what the program has queued with the system, and tells when more is due.
  package var runSystemWork: (() -> Double?)?
  /// In the order in which they are due.
  private var jobs: [Job] = []
  private var endOfAnimations = 0.0

  package init() {}

  package var date: Date { Self.startDate + now }

  /// Work that `recurs` is a step of something that goes on for ever, so it does not keep a view from being at rest.
  package func after(_ delay: Double, recurs: Bool = false, _ work: @escaping () -> Void) {
    guard delay < .infinity else { return }
    let job = Job(time: now + max(delay, 0), recurs: recurs, work: work)
    jobs.insert(job, at: jobs.lastIndex { $0.time <= job.time }.map { $0 + 1 } ?? 0)
  }

  /// Notes that something moves for so long. What moves for ever does not count.
  package func noteAnimation(lasting duration: Double) {
    if duration.isFinite { endOfAnimations = max(endOfAnimations, now + duration) }
  }

  /// Moves on to a time, doing all that falls due on the way. Between jobs, `settle` lets views take in what has
  /// changed, and tells whether there was anything.
  package func advance(to time: Double, settle: () throws -> Bool) throws {
    var jobsAtThisTime = 0
    while true {
      let dueInSystem = runSystemWork?()
      if try !settle(), !runDueJob() {
        guard let next = [dueInSystem, jobs.first?.time].compactMap({ $0 }).min(), next <= time + Self.tolerance
        else { break }
        if next > now + Self.tolerance { jobsAtThisTime = 0 }
        now = max(now, next)
      }
      jobsAtThisTime += 1
      guard jobsAtThisTime < Self.mostJobsAtOneTime else { throw Stall(time: now) }
    }
    now = max(now, time)
  }

  /// Moves on until all that has been started has ended, but by no more than `latestRest`.
  package func advanceToRest(settle: () throws -> Bool) throws {
    let latest = now + Self.latestRest
    try advance(to: now, settle: settle)
    while now < latest {
      let end = max(jobs.last { !$0.recurs }?.time ?? 0, endOfAnimations)
      guard end > now + Self.tolerance else { return }
      try advance(to: min(end, latest), settle: settle)
    }
  }

  private func runDueJob() -> Bool {
    guard let job = jobs.first, job.time <= now + Self.tolerance else { return false }
    jobs.removeFirst()
    job.work()
    return true
  }
}
