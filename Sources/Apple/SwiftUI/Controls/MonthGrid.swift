import LaminaRuntime
import LaminaTime

/// The days of a month, of which one is chosen.
nonisolated struct MonthGrid: View {
  let date: Binding<Date>
  let range: ClosedRange<Date>
  /// How many months it has been turned from that of the date.
  private let monthsOn = State(wrappedValue: 0)

  init(date: Binding<Date>, range: ClosedRange<Date>) {
    self.date = date
    self.range = range
  }

  private var metrics: Theme.DatePicker { Theme.current.datePicker }

  var body: some View {
    Composed { context in
      let calendar = context.environment.localCalendar
      let shown =
        calendar.date(byAdding: .month, value: monthsOn.wrappedValue, to: date.wrappedValue) ?? date.wrappedValue
      VStack(spacing: 0) {
        heading(for: shown)
        weekdays(in: calendar)
        ForEach(Self.weeks(around: shown, in: calendar), id: \.self) { week in
          HStack(spacing: 0) {
            ForEach(week.indices) { day(week[$0], in: calendar) }
          }
        }
      }
    }
  }

  /// Each has seven places. Those of other months are empty.
  static func weeks(around date: Date, in calendar: Calendar) -> [[Date?]] {
    let today = calendar.component(.day, from: date)
    let days = (calendar.range(of: .day, in: .month, for: date) ?? 1..<2).map {
      calendar.date(byAdding: .day, value: $0 - today, to: date)
    }
    let count = calendar.weekdaySymbols.count
    let before = (calendar.component(.weekday, from: days[0] ?? date) - calendar.firstWeekday + count) % count
    let places = Array(repeating: nil, count: before) + days + Array(repeating: nil, count: count - 1)
    return stride(from: 0, to: before + days.count, by: count).map { Array(places[$0..<$0 + count]) }
  }

  private func heading(for month: Date) -> some View {
    HStack {
      HStack {
        Text(month, format: .dateTime.month(.wide).year()).font(.headline)
        ControlMark.forward.drawn(.tint)
      }
      .onTapGesture { unsupported("a calendar's wheels for month and year", instead: "its arrows turn the months") }
      Spacer()
      ControlMark.back.drawn(.tint).padding(.horizontal).button(labelled: "Previous Month") {
        monthsOn.wrappedValue -= 1
      }
      ControlMark.back.drawn(.tint).scaleEffect(x: -1).button(labelled: "Next Month") { monthsOn.wrappedValue += 1 }
    }
    .padding(.horizontal, Theme.current.grouping.gapAfterIcon)
    .frame(height: metrics.headingHeight)
  }

  private func weekdays(in calendar: Calendar) -> some View {
    let names = calendar.shortWeekdaySymbols
    return HStack(spacing: 0) {
      ForEach(names.indices) { Text(names[($0 + calendar.firstWeekday - 1) % names.count]).frame(maxWidth: .infinity) }
    }
    .font(.footnote.weight(.semibold))
    .textCase(.uppercase)
    .foregroundStyle(.tertiary)
    .lineLimit(1)
  }

  private func day(_ day: Date?, in calendar: Calendar) -> some View {
    ZStack {
      if let day {
        let isChosen = calendar.isDate(day, inSameDayAs: date.wrappedValue)
        let isToday = calendar.isDate(day, inSameDayAs: Device.current.clock.date)
        let isAllowed = calendar.dateInterval(of: .day, for: day).map { range.overlaps($0.start..<$0.end) } ?? true
        let ink = isChosen && isToday ? AnyShapeStyle(.white) : isChosen || isToday ? AnyShapeStyle(.tint) : nil
        Text(calendar.component(.day, from: day), format: .number)
          .font(.system(size: metrics.dayTextSize, weight: isChosen ? .semibold : .regular))
          .foregroundStyle(isAllowed ? ink ?? AnyShapeStyle(.primary) : AnyShapeStyle(.tertiary))
          .frame(maxWidth: metrics.discSize, maxHeight: metrics.discSize)
          .background(.tint.opacity(isChosen ? (isToday ? 1 : metrics.discOpacity) : 0), in: Circle())
          .button {
            date.wrappedValue = day
            monthsOn.wrappedValue = 0
          }
          .disabled(!isAllowed)
      }
    }
    .frame(maxWidth: .infinity)
    .frame(height: metrics.weekHeight)
  }
}
