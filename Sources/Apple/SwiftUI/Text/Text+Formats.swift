import LaminaRuntime

nonisolated extension Text {
  public enum DateStyle: Sendable { case time, date, relative, offset, timer }

  public init<Style: FormatStyle>(_ input: Style.FormatInput, format: Style) where Style.FormatOutput == String {
    self.init(content: .formatted { format.locale($0.locale).format(input) })
  }

  public init(_ subject: some Any, formatter: Formatter) { self.init(verbatim: formatter.string(for: subject) ?? "") }
  public init(_ dates: ClosedRange<Date>) {
    self = Text(dates.lowerBound, style: .time) + Text(verbatim: "–") + Text(dates.upperBound, style: .time)
  }

  public init(_ date: Date, style: DateStyle) {
    self.init(
      content: .formatted { environment in
        let wait = date.timeIntervalSince(Device.current.clock.date)
        let span = Duration.seconds(abs(wait).rounded(.down))
        func units(_ count: Int, _ width: Duration.UnitsFormatStyle.UnitWidth) -> String {
          span.formatted(
            .units(allowed: [.days, .hours, .minutes, .seconds], width: width, maximumUnitCount: count).locale(
              environment.locale))
        }
        return switch style {
        case .time: environment.text(of: date, date: .omitted, time: .shortened)
        case .date: environment.text(of: date, date: .long, time: .omitted)
        case .relative: units(2, .abbreviated)
        case .offset: (wait > 0 ? "-" : "+") + units(1, .wide)
        case .timer: Self.clock(span)
        }
      })
  }

  public init(
    timerInterval dates: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    self.init(
      content: .formatted { _ in
        let now = min(max(pauseTime ?? Device.current.clock.date, dates.lowerBound), dates.upperBound)
        let seconds = countsDown ? dates.upperBound.timeIntervalSince(now) : now.timeIntervalSince(dates.lowerBound)
        return Self.clock(.seconds(seconds.rounded()), showsHours: showsHours)
      })
  }

  private static func clock(_ span: Duration, showsHours: Bool = true) -> String {
    span.formatted(.time(pattern: showsHours && span >= .seconds(3600) ? .hourMinuteSecond : .minuteSecond))
  }
}

extension EnvironmentValues {
  func text(of moment: Date, date: Date.FormatStyle.DateStyle, time: Date.FormatStyle.TimeStyle) -> String {
    moment.formatted(Date.FormatStyle(date: date, time: time, locale: locale, calendar: calendar, timeZone: timeZone))
  }
}
