import LaminaRuntime

/// A date or a time, with a wheel for each of its parts.
nonisolated struct DateWheels: View {
  let date: Binding<Date>
  let components: DatePickerComponents

  private struct Column {
    let unit: Calendar.Component
    /// The steps from the date that it has. Most go round.
    var steps = -99..<100
    var stride = 1
    /// For `DateFormatter`.
    let pattern: String
  }

  var body: some View {
    Composed { context in
      let environment = context.environment
      let columns = columns(in: environment)
      HStack(spacing: Theme.current.datePicker.wheelSpacing) {
        ForEach(columns.indices) { wheel(columns[$0], in: environment) }
      }
      .font(.system(size: Theme.current.picker.wheelTextSize))
      .fixedSize()
      .onWheelBand()
    }
  }

  private func wheel(_ column: Column, in environment: EnvironmentValues) -> some View {
    let formatter = DateFormatter()
    environment.adapt(formatter)
    formatter.dateFormat = column.pattern
    func other(_ step: Int) -> Date {
      let calendar = environment.localCalendar
      // An hour or a minute goes round, and leaves the day as it is.
      let wraps = column.unit == .hour || column.unit == .minute
      return calendar.date(
        byAdding: column.unit, value: step * column.stride, to: date.wrappedValue, wrappingComponents: wraps)
        ?? date.wrappedValue
    }
    return Wheel(rows: column.steps, middle: 0, alignment: column.unit == .month ? .leading : .trailing) {
      date.wrappedValue = other($0)
    } row: {
      Text(formatter.string(from: other($0)))
    }
  }

  private func columns(in environment: EnvironmentValues) -> [Column] {
    func pattern(_ template: String) -> String {
      DateFormatter.dateFormat(fromTemplate: template, options: 0, locale: environment.locale) ?? template
    }
    guard components.contains(.hourAndMinute) else {
      let order = pattern("yMd")
      let parts = [
        Column(unit: .month, pattern: "LLLL"), Column(unit: .day, pattern: "d"), Column(unit: .year, pattern: "y"),
      ]
      let letters: [Character] = ["M", "d", "y"]
      return zip(parts, letters).sorted {
        order.firstIndex(of: $0.1) ?? order.endIndex < order.firstIndex(of: $1.1) ?? order.endIndex
      }.map(\.0)
    }
    let hasHalves = pattern("j").contains("a")
    let isMorning = environment.localCalendar.component(.hour, from: date.wrappedValue) < 12
    let day = components.contains(.date) ? [Column(unit: .day, pattern: pattern("EEEMMMd"))] : []
    let time = [Column(unit: .hour, pattern: hasHalves ? "h" : "HH"), Column(unit: .minute, pattern: "mm")]
    return day + time
      + (hasHalves ? [Column(unit: .hour, steps: isMorning ? 0..<2 : -1..<1, stride: 12, pattern: "a")] : [])
  }
}
