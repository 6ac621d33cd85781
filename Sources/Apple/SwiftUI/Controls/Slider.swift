internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let slider = Self("slider", isControl: true)
}

/// A slider's value as it is drawn, and the way to change it.
struct SliderValue {
  let value: Double
  let range: ClosedRange<Double>
  /// It takes the nearest that the slider can have.
  let set: (Double) -> Void
  let onEditingChanged: (Bool) -> Void

  func value(at fraction: Double) -> Double { range.lowerBound + fraction * (range.upperBound - range.lowerBound) }

  /// The knob follows a finger that moves along the track.
  fileprivate func recognizer(in spaces: Spaces, travel: Double) -> Recognizer {
    var isEditing = false
    func shift(of touch: Touch) -> Point { spaces.point(touch.location) - spaces.point(touch.start) }
    return Recognizer { touch in
      guard touch.phase == .moved else { return touch.isDown ? .undecided : .fails }
      return abs(shift(of: touch).x) > abs(shift(of: touch).y) ? .claims : touch.hasMoved ? .fails : .undecided
    } follow: { touch in
      if !isEditing { onEditingChanged(true) }
      isEditing = true
      if touch.isDown {
        set(value(at: range.fraction(at: value) + shift(of: touch).x / travel))
      } else {
        onEditingChanged(false)
      }
    }
  }
}

nonisolated public struct Slider<Label: View, ValueLabel: View>: View {
  private let current: () -> SliderValue
  private let hasSteps: Bool
  private let label: Label
  private let direction = Environment(\.layoutDirection)
  private let minimumValueLabel, maximumValueLabel: ValueLabel

  /// A phone does not show the label.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
    @ViewBuilder label: () -> Label, @ViewBuilder minimumValueLabel: () -> ValueLabel,
    @ViewBuilder maximumValueLabel: () -> ValueLabel, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    func set(_ wanted: Double) {
      var new = Value(wanted)
      if let step, step > 0 {
        new = bounds.lowerBound + ((new - bounds.lowerBound) / Value(step)).rounded() * Value(step)
      }
      new = min(max(new, bounds.lowerBound), bounds.upperBound)
      if new != value.wrappedValue { value.wrappedValue = new }
    }
    let range = Double(bounds.lowerBound)...Double(bounds.upperBound)
    current = {
      SliderValue(value: Double(value.wrappedValue), range: range, set: set, onEditingChanged: onEditingChanged)
    }
    hasSteps = step != nil
    self.label = label()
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
    let slider = current()
    let shown = slider.range.fraction(at: slider.value)
    let direction = direction.wrappedValue == .rightToLeft ? -1.0 : 1
    HStack {
      minimumValueLabel
      ControlTrack(fraction: shown, thickness: theme.slider.trackThickness)
        .frame(height: theme.slider.height)
        .marked(at: shown, width: theme.knob.size.width, with: Knob())
        .lacking("the ticks of a slider with steps", instead: "its track is plain", if: hasSteps && theme.hasGlass)
        .dimmedIfDisabled()
        .region(.slider) { region in
          let travel = direction * max(region.frame.width - theme.knob.size.width, 1)
          region.value = shown.asPercentage
          region.body = .solid
          region.actions.slider = slider
          region.actions.listener = { [slider.recognizer(in: $0(), travel: travel)] }
        }
        .describing(by: label) { $0.label = $1 }
      maximumValueLabel
    }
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
