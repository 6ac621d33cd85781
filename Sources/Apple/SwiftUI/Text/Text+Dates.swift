internal import Lamina
import LaminaRuntime

nonisolated extension Text {
  public enum DateStyle: Sendable {
    case time, date, relative, offset, timer

    fileprivate var dependsOnTime: Bool { self != .time && self != .date }
  }

  public init(_ date: Date, style: DateStyle) {
    self.init(formatting: [date, style], dependsOnTime: style.dependsOnTime) { environment in
      let wait = date.timeIntervalSince(Device.current.clock.date)
      let span = Duration(wholeSeconds: abs(wait).rounded(.down))
      switch style {
      case .time: return environment.text(of: date, date: .omitted, time: .shortened)
      case .date: return environment.text(of: date, date: .long, time: .omitted)
      case .relative: return span.inUnits(atMost: 2, width: .abbreviated, locale: environment.locale)
      case .offset: return (wait > 0 ? "-" : "+") + span.inUnits(atMost: 1, width: .wide, locale: environment.locale)
      case .timer: return span.asOnTimer(showsHours: true, locale: environment.locale)
      }
    }
  }

  public init(_ dates: ClosedRange<Date>) {
    self = Text(dates.lowerBound, style: .time) + Text(verbatim: "–") + Text(dates.upperBound, style: .time)
  }

  public init(_ interval: DateInterval) { self.init(interval.start...interval.end) }

  public init(
    timerInterval dates: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    let inputs: [Any] = [dates, pauseTime as Any, countsDown, showsHours]
    self.init(formatting: inputs, dependsOnTime: pauseTime == nil) { environment in
      let now = min(max(pauseTime ?? Device.current.clock.date, dates.lowerBound), dates.upperBound)
      let seconds = countsDown ? dates.upperBound.timeIntervalSince(now) : now.timeIntervalSince(dates.lowerBound)
      return Duration(wholeSeconds: seconds.rounded()).asOnTimer(showsHours: showsHours, locale: environment.locale)
    }
  }
}

extension Duration {
  private static let hour = Duration.seconds(3600)
  /// Far more than from the distant past to the distant future, and far less than what traps.
  private static let mostSeconds = 1e15

  fileprivate init(wholeSeconds: Double) { self = .seconds(wholeSeconds.clamped(0, Self.mostSeconds)) }

  fileprivate func inUnits(atMost count: Int, width: UnitsFormatStyle.UnitWidth, locale: Locale) -> String {
    let units: Set<UnitsFormatStyle.Unit> = [.days, .hours, .minutes, .seconds]
    let style = UnitsFormatStyle(allowedUnits: units, width: width, maximumUnitCount: count)
    return formatted(style.locale(locale))
  }

  fileprivate func asOnTimer(showsHours: Bool, locale: Locale) -> String {
    let pattern: TimeFormatStyle.Pattern = showsHours && self >= Self.hour ? .hourMinuteSecond : .minuteSecond
    return formatted(TimeFormatStyle(pattern: pattern, locale: locale))
  }
}
