nonisolated public struct Stepper<Label: View>: View {
  private let label: Label

  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: (Bool) -> Void = { _ in }
  ) {
    self.label = label()
  }

  @_disfavoredOverload public init(
    onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, @ViewBuilder label: () -> Label
  ) { self.label = label() }

  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    @ViewBuilder label: () -> Label, onEditingChanged: (Bool) -> Void = { _ in }
  ) {
    self.label = label()
  }

  @_disfavoredOverload public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: (Bool) -> Void, @ViewBuilder label: () -> Label
  ) {
    self.label = label()
  }

  public var body: some View {
    labelled(label) {
      HStack(spacing: 0) {
        Mark.minus.drawn(Color.primary).frame(maxWidth: .infinity)
        Color.separator.frame(width: 1, height: 18)
        Mark.plus.drawn(Color.primary).frame(maxWidth: .infinity)
      }.frame(width: 94, height: 32).background(Color.fills[2], in: Capsule()).dimmedIfDisabled()
    }
  }
}

nonisolated extension Stepper where Label == Text {
  public init(
    _ title: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: (Bool) -> Void = { _ in }
  ) { label = Text(title) }

  public init<Value: Strideable>(
    _ title: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: (Bool) -> Void = { _ in }
  ) {
    label = Text(title)
  }

  @_disfavoredOverload public init<Value: Strideable>(
    _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: (Bool) -> Void = { _ in }
  ) {
    label = Text(title)
  }
}
