import LaminaRuntime

public enum TimelineScheduleMode: Sendable { case normal, lowFrequency }

public protocol TimelineSchedule {
  associatedtype Entries: Sequence<Date>
  typealias Mode = TimelineScheduleMode
  func entries(from startDate: Date, mode: Mode) -> Entries
}

public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
  private let start: Date
  private let interval: TimeInterval

  private static let shortestInterval = 1.0 / 120

  public init(from startDate: Date, by interval: TimeInterval) {
    start = startDate
    self.interval = max(interval, Self.shortestInterval)
  }

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
    let first = max((startDate.timeIntervalSince(start) / interval).rounded(.down), 0)
    return (0...).lazy.map { start + (first + Double($0)) * interval }
  }
}

public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
  fileprivate let interval: Double?
  fileprivate let isPaused: Bool

  fileprivate static let frame = 1.0 / 60

  public init(minimumInterval: Double? = nil, paused: Bool = false) {
    interval = minimumInterval
    isPaused = paused
  }

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
    PeriodicTimelineSchedule(from: startDate, by: max(interval ?? 0, Self.frame)).entries(from: startDate, mode: mode)
  }
}

public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
  private let dates: Entries

  public init(_ dates: Entries) { self.dates = dates }

  public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
  public static var everyMinute: Self { Self(from: Date(timeIntervalSince1970: 0), by: 60) }
  public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
    Self(from: startDate, by: interval)
  }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
  public static var animation: Self { Self() }
  public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
    Self(minimumInterval: minimumInterval, paused: paused)
  }
}

extension TimelineSchedule {
  public static func explicit<Dates>(_ dates: Dates) -> Self where Self == ExplicitTimelineSchedule<Dates> {
    Self(dates)
  }
}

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
      let device = context.device
      let ticker = context.stored { Ticker(schedule.entries(from: device.clock.date, mode: .normal), in: context) }
      let shown = context.stored { Kept(ticker.date.value) }
      if let frames = schedule as? AnimationTimelineSchedule {
        // A picture may be taken between two ticks.
        if !frames.isPaused { shown.value = frames.interval == nil ? device.clock.date : ticker.date.value }
      } else {
        shown.value = ticker.date.value
      }
      return context.elements(given: shown.value) { content(Context(date: shown.value)) }
    }
  }
}

/// The latest of a schedule's dates that has come.
private final class Ticker {
  let date: Cell<Date>
  private var entries: AnyIterator<Date>

  init(_ entries: some Sequence<Date>, in context: Context) {
    self.entries = AnyIterator(entries.makeIterator())
    date = Cell(self.entries.next() ?? context.device.clock.date, host: context.host)
    waitForNext(on: context.device)
  }

  private func waitForNext(on device: Device) {
    guard let next = entries.next() else { return }
    device.clock.after(next.timeIntervalSince(device.clock.date)) { [weak self, unowned device] in
      self?.date.value = next
      self?.waitForNext(on: device)
    }
  }
}
