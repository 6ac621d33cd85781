public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let hourAndMinute = Self(rawValue: 1), date = Self(rawValue: 2)
}

nonisolated public struct DatePicker<Label: View>: View {
  public typealias Components = DatePickerComponents

  private let selection: Binding<Date>
  private let components: Components
  private let label: Label

  public init(
    selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date],
    @ViewBuilder label: () -> Label
  ) {
    self.selection = selection
    components = displayedComponents
    self.label = label()
  }

  public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) where Label == Text {
    self.init(selection: selection, displayedComponents: displayedComponents) { Text(title) }
  }

  public var body: some View {
    labelled(label) {
      withEnvironment { environment in
        HStack(spacing: 4) {
          Group {
            if components.contains(.date) {
              Text(environment.text(of: selection.wrappedValue, date: .abbreviated, time: .omitted))
            }
            if components.contains(.hourAndMinute) { Text(selection.wrappedValue, style: .time) }
          }.fixedSize().padding(.horizontal, 12).padding(.vertical, 7).background(Color.fills[2], in: Capsule())
        }
      }
    }
  }
}

public protocol DatePickerStyle {}

public struct CompactDatePickerStyle: DatePickerStyle { public init() {} }
public struct WheelDatePickerStyle: DatePickerStyle { public init() {} }
public struct GraphicalDatePickerStyle: DatePickerStyle { public init() {} }
public typealias DefaultDatePickerStyle = CompactDatePickerStyle

extension DatePickerStyle where Self == CompactDatePickerStyle {
  public static var automatic: Self { Self() }
  public static var compact: Self { Self() }
}

extension DatePickerStyle where Self == WheelDatePickerStyle { public static var wheel: Self { Self() } }
extension DatePickerStyle where Self == GraphicalDatePickerStyle { public static var graphical: Self { Self() } }

nonisolated extension View {
  public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
    warning(notDrawn: "a date picker's calendar or wheel", if: !(style is CompactDatePickerStyle))
  }
}
