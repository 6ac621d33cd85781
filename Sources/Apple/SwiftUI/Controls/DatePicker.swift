internal import Lamina
import LaminaRuntime

public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let hourAndMinute = Self(rawValue: 1)
  public static let date = Self(rawValue: 2)
}

extension Region.Role {
  package static let datePicker = Self("datePicker", isControl: true)
}

nonisolated public struct DatePicker<Label: View>: View {
  public typealias Components = DatePickerComponents

  private let selection: Binding<Date>
  private let range: ClosedRange<Date>
  private let components: Components
  private let label: Label

  public init(
    selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.selection = selection
    self.range =
      switch range {
      case let range as ClosedRange<Date>: range
      case let range as PartialRangeFrom<Date>: range.lowerBound...max(range.lowerBound, .distantFuture)
      case let range as PartialRangeThrough<Date>: min(range.upperBound, .distantPast)...range.upperBound
      default: Date.distantPast...Date.distantFuture
      }
    components = displayedComponents
    self.label = label()
  }

  public init(
    _ title: LocalizedStringKey, selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) where Label == Text {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) where Label == Text {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
  }

  public var body: some View {
    let date = Binding {
      min(max(selection.wrappedValue, range.lowerBound), range.upperBound)
    } set: {
      selection.wrappedValue = min(max($0, range.lowerBound), range.upperBound)
    }
    Composed { context in
      switch context.environment.datePickerLook {
      case .compact:
        LabelledControl(context.given(label)) { fields(components, of: date, in: context.environment) }
      case .wheel:
        LabelledControl(context.given(label)) { DateWheels(date: date, components: components) }
      case .graphical:
        VStack {
          if components.contains(.date) { MonthGrid(date: date, range: range) }
          if components.contains(.hourAndMinute) {
            fields(.hourAndMinute, of: date, in: context.environment).frame(maxWidth: .infinity, alignment: .trailing)
          }
        }
      }
    }
    .changingOutput { output, frame, context in
      let environment = context.environment
      var region = Region(.datePicker, frame: frame, children: output.regions)
      region.isEnabled = environment.isEnabled
      region.value = environment.text(
        of: date.wrappedValue, date: components.contains(.date) ? .abbreviated : .omitted,
        time: components.contains(.hourAndMinute) ? .shortened : .omitted)
      region.actions.set = {
        date.wrappedValue = try Self.date(date.wrappedValue, changedTo: $0, in: environment.localCalendar)
      }
      output.regions = [region]
    }
    .describing(by: label) { $0.label = $1 }
  }

  /// What the text leaves out stays as it is.
  private static func date(_ old: Date, changedTo text: String, in own: Calendar) throws -> Date {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = own.timeZone
    var parts = calendar.dateComponents([.year, .month, .day, .hour, .minute], from: old)
    let found = text.wholeMatch(of: /(?:(\d{4})-(\d\d)-(\d\d))?[T ]?(?:(\d\d?):(\d\d))?/)
    let texts = [found?.1, found?.2, found?.3, found?.4, found?.5]
    for (unit, text) in zip([Calendar.Component.year, .month, .day, .hour, .minute], texts) {
      if let number = text.flatMap({ Int($0) }) { parts.setValue(number, for: unit) }
    }
    guard texts.contains(where: { $0 != nil }), parts.isValidDate(in: calendar), let date = calendar.date(from: parts)
    else {
      throw LaminaError("expected a date as 2024-01-09, a time as 9:41, or both, found \(text.quoted)")
    }
    return date
  }

  private func fields(_ shown: Components, of date: Binding<Date>, in environment: EnvironmentValues) -> some View {
    HStack(spacing: Theme.current.datePicker.gapBetweenDateAndTime) {
      if shown.contains(.date) {
        field(Text(environment.text(of: date.wrappedValue, date: .abbreviated, time: .omitted))) {
          MonthGrid(date: date, range: range)
        }
      }
      if shown.contains(.hourAndMinute) {
        field(Text(date.wrappedValue, style: .time)) { DateWheels(date: date, components: .hourAndMinute) }
      }
    }
  }

  private func field(_ text: Text, @ViewBuilder opening content: @escaping () -> some View) -> some View {
    let theme = Theme.current
    return
      text
      .fixedSize()
      .padding(.horizontal, theme.button.padding.width)
      .frame(minHeight: theme.datePicker.fieldHeight)
      .background(Color(theme.colors.tertiaryFill), in: AnyShape(radius: theme.datePicker.fieldRadius))
      .opening(as: .button, width: theme.alert.width) {
        content().padding(theme.button.padding.width).environment(\.place, .open)
      }
  }
}

public enum _DatePickerLook: Sendable { case compact, wheel, graphical }

extension EnvironmentValues {
  @Entry fileprivate var datePickerLook: _DatePickerLook = .compact
}

public protocol DatePickerStyle {
  var _look: _DatePickerLook { get }
}

public struct DefaultDatePickerStyle: DatePickerStyle {
  public let _look = _DatePickerLook.compact
  public init() {}
}

public struct CompactDatePickerStyle: DatePickerStyle {
  public let _look = _DatePickerLook.compact
  public init() {}
}

public struct WheelDatePickerStyle: DatePickerStyle {
  public let _look = _DatePickerLook.wheel
  public init() {}
}

public struct GraphicalDatePickerStyle: DatePickerStyle {
  public let _look = _DatePickerLook.graphical
  public init() {}
}

extension DatePickerStyle where Self == DefaultDatePickerStyle { public static var automatic: Self { Self() } }
extension DatePickerStyle where Self == CompactDatePickerStyle { public static var compact: Self { Self() } }
extension DatePickerStyle where Self == WheelDatePickerStyle { public static var wheel: Self { Self() } }
extension DatePickerStyle where Self == GraphicalDatePickerStyle { public static var graphical: Self { Self() } }

nonisolated extension View {
  public func datePickerStyle(_ style: some DatePickerStyle) -> some View { environment(\.datePickerLook, style._look) }
}
