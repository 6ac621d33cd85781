import LaminaRuntime
import LaminaTime

public struct TimelineViewDefaultContext: Sendable {
  public enum Cadence: Comparable, Sendable { case live, seconds, minutes }

  public let date: Date
  public let cadence = Cadence.live
}

nonisolated public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View {
  public typealias Context = TimelineViewDefaultContext

  private let schedule: Schedule
  private let content: (Context) -> Content

  public init(_ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content) {
    self.schedule = schedule
    self.content = content
  }

  public var body: some View {
    Primitive { context in
      let ticker = context.stored { Ticker() }
      let frames = schedule as? AnimationTimelineSchedule
      if let frames, frames.isPaused || frames.interval == nil {
        // A picture may be taken at any time, so there are no ticks.
        ticker.show(frames.isPaused ? nil : PictureClock.startDate + context.movingTime(), on: context.device.clock)
      } else {
        ticker.follow(schedule, revision: context.givenRevision, on: context.device.clock)
      }
      ticker.ticks.noteRead()
      let date = ticker.date ?? context.device.clock.date
      return context.elements(given: date) { content(Context(date: date)) }
    }
  }
}

/// The latest of a schedule's dates that has come.
private final class Ticker {
  private(set) var date: Date?
  let ticks = ChangeSource()
  private var schedule: (value: Any, revision: Int)?
  /// Counts the schedules, so that the tick of an earlier one does nothing.
  private var turn = 0

  /// Nil keeps the date that shows.
  func show(_ new: Date?, on clock: PictureClock) {
    schedule = nil
    turn += 1
    date = new ?? date ?? clock.date
  }

  func follow(_ new: some TimelineSchedule, revision: Int, on clock: PictureClock) {
    defer { schedule = (new, revision) }
    if let schedule, schedule.revision == revision || isSame(schedule.value, new) { return }
    let entries = AnyIterator(new.entries(from: clock.date, mode: .normal).makeIterator())
    show(entries.next() ?? clock.date, on: clock)
    waitForNext(of: entries, on: clock)
  }

  private func waitForNext(of entries: AnyIterator<Date>, on clock: PictureClock) {
    guard let next = entries.next() else { return }
    clock.after(next.timeIntervalSince(clock.date), recurs: true) { [weak self, unowned clock, turn] in
      guard let self, self.turn == turn else { return }
      ticks.noteChange()
      date = next
      waitForNext(of: entries, on: clock)
    }
  }
}
