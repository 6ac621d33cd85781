internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let stepper = Self("stepper", isControl: true)
}

nonisolated public struct Stepper<Label: View>: View {
  private let label: Label
  /// What a step up or down does now. Nil disables that half.
  private let action: (_ isUp: Bool) -> (() -> Void)?
  private let onEditingChanged: (Bool) -> Void
  /// Nil unless it has a value that is a number.
  private var number: (() -> Double?)?

  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.label = label()
    self.onEditingChanged = onEditingChanged
    action = { $0 ? onIncrement : onDecrement }
  }

  @_disfavoredOverload
  public init(onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, @ViewBuilder label: () -> Label) {
    self.init(label: label, onIncrement: onIncrement, onDecrement: onDecrement)
  }

  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.label = label()
    self.onEditingChanged = onEditingChanged
    number = { Double("\(value.wrappedValue)") }
    action = { isUp in
      let current = value.wrappedValue
      if let bounds, isUp ? current >= bounds.upperBound : current <= bounds.lowerBound { return nil }
      return {
        let next = current.advanced(by: isUp ? step : -step)
        value.wrappedValue = bounds.map { min(max(next, $0.lowerBound), $0.upperBound) } ?? next
      }
    }
  }

  @_disfavoredOverload public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
  ) {
    self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
  }

  init(number: @escaping () -> Double, action: @escaping (_ isUp: Bool) -> (() -> Void)?) where Label == EmptyView {
    label = EmptyView()
    onEditingChanged = { _ in }
    self.action = action
    self.number = number
  }

  public var body: some View {
    let theme = Theme.current
    LabelledControl(label) {
      HStack(spacing: 0) {
        half(.minus, labelled: "Decrement", action: action(false))
        Color(theme.colors.separator).opacity(theme.stepper.dividerOpacity).frame(size: theme.stepper.dividerSize)
        half(.plus, labelled: "Increment", action: action(true))
      }
      .frame(size: theme.stepper.size)
      .background(Color(theme.colors.tertiaryFill), in: AnyShape(radius: theme.stepper.radius))
      .dimmedIfDisabled()
    }
    .region(.stepper) { region in
      if region.label == "Decrement, Increment" { region.label = nil }
      region.value = number?()?.text
      region.actions.set = step
    }
  }

  private func step(to text: String) throws {
    guard let start = number?() else { throw LaminaError("the stepper has no value; tap Increment or Decrement") }
    guard let goal = Double(text) else { throw LaminaError("expected a number, found \(text.quoted)") }
    func isThere() -> Bool { abs((number?() ?? goal) - goal) < 1e-6 }
    onEditingChanged(true)
    for _ in 0..<100_000 where !isThere() {
      guard let now = number?(), (now < goal) == (start < goal), let step = action(start < goal) else { break }
      step()
    }
    onEditingChanged(false)
    guard isThere() else {
      throw LaminaError("the stepper has no step at \(text); it has stopped at \(number?()?.text ?? "")")
    }
  }

  private func half(_ mark: ControlMark, labelled label: String, action: (() -> Void)?) -> some View {
    mark.drawn(action == nil ? Color(Theme.current.colors.tertiaryLabel) : .primary)
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .button(labelled: label) {
        onEditingChanged(true)
        action?()
        onEditingChanged(false)
      }
      .disabled(action == nil)
  }
}

nonisolated extension Stepper where Label == Text {
  public init(
    _ title: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement, onEditingChanged: onEditingChanged)
  }

  public init<Value: Strideable>(
    _ title: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload public init<Value: Strideable>(
    _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
  }
}
