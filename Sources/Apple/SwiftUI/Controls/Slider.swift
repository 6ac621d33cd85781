nonisolated public struct Slider<Label: View, ValueLabel: View>: View {
  private let fraction: () -> Double
  private let ends: (least: ValueLabel, most: ValueLabel)

  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
    @ViewBuilder label: () -> Label,
    @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: (Bool) -> Void = { _ in }
  ) {
    fraction = { bounds.fraction(at: value.wrappedValue) }
    ends = (minimumValueLabel(), maximumValueLabel())
  }

  @_disfavoredOverload public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
    onEditingChanged: (Bool) -> Void = { _ in },
    minimumValueLabel: ValueLabel, maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
  ) {
    self.init(
      value: value, in: bounds, label: label, minimumValueLabel: { minimumValueLabel },
      maximumValueLabel: { maximumValueLabel })
  }

  public var body: some View {
    let fraction = fraction()
    HStack {
      ends.least
      Track(fraction: fraction, thickness: 6).frame(height: 31).overlay {
        GeometryReader {
          Knob().position(x: Knob.size.width / 2 + fraction * ($0.size.width - Knob.size.width), y: $0.size.height / 2)
        }
      }.dimmedIfDisabled()
      ends.most
    }
  }
}

nonisolated extension Slider where ValueLabel == EmptyView {
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
    @ViewBuilder label: () -> Label,
    onEditingChanged: (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, label: label, minimumValueLabel: {}, maximumValueLabel: {})
  }

  @_disfavoredOverload public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
    onEditingChanged: (Bool) -> Void, @ViewBuilder label: () -> Label
  ) {
    self.init(value: value, in: bounds, label: label)
  }

  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
    onEditingChanged: (Bool) -> Void = { _ in }
  ) where Label == EmptyView {
    self.init(value: value, in: bounds, label: {}, minimumValueLabel: {}, maximumValueLabel: {})
  }
}
