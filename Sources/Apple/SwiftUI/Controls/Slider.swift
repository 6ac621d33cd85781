internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let slider = Self("slider")
}

nonisolated public struct Slider<Label: View, ValueLabel: View>: View {
  private let fraction: Binding<Double>
  private let onEditingChanged: (Bool) -> Void
  private let minimumValueLabel, maximumValueLabel: ValueLabel

  /// A phone does not show the label.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
    @ViewBuilder label: () -> Label, @ViewBuilder minimumValueLabel: () -> ValueLabel,
    @ViewBuilder maximumValueLabel: () -> ValueLabel, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    fraction = Binding {
      bounds.fraction(at: value.wrappedValue)
    } set: { fraction in
      var distance = Value(fraction.clamped(0, 1)) * (bounds.upperBound - bounds.lowerBound)
      if let step, step > 0 { distance = (distance / Value(step)).rounded() * Value(step) }
      value.wrappedValue = min(bounds.lowerBound + distance, bounds.upperBound)
    }
    self.onEditingChanged = onEditingChanged
    self.minimumValueLabel = minimumValueLabel()
    self.maximumValueLabel = maximumValueLabel()
  }

  @_disfavoredOverload public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel,
    maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: { minimumValueLabel },
      maximumValueLabel: { maximumValueLabel }, onEditingChanged: onEditingChanged)
  }

  public var body: some View {
    let theme = Theme.current
    let shown = fraction.wrappedValue
    HStack {
      minimumValueLabel
      Track(fraction: shown, thickness: theme.slider.trackThickness)
        .frame(height: theme.slider.height)
        .marked(at: shown, width: theme.knob.size.width, with: Knob())
        .dimmedIfDisabled()
        .region(.slider) {
          $0.value = shown.asPercentage
          $0.actions.slide = slide
        }
      maximumValueLabel
    }
  }

  private func slide(to new: Double) {
    onEditingChanged(true)
    fraction.wrappedValue = new
    onEditingChanged(false)
  }
}

nonisolated extension Slider where ValueLabel == EmptyView {
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
    @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: {}, maximumValueLabel: {},
      onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
    onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
  }

  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Label == EmptyView, Value.Stride: BinaryFloatingPoint {
    self.init(value: value, in: bounds, step: step, label: {}, onEditingChanged: onEditingChanged)
  }
}
