nonisolated public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View
{
  private let configuration: GaugeStyleConfiguration

  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel = { EmptyView() },
    @ViewBuilder minimumValueLabel: () -> BoundsLabel, @ViewBuilder maximumValueLabel: () -> BoundsLabel
  ) where MarkedValueLabels == EmptyView {
    configuration = GaugeStyleConfiguration(
      value: bounds.fraction(at: value),
      label: .init(content: AnyView(label())),
      currentValueLabel: currentValueLabel().unlessEmpty { .init(content: $0) },
      minimumValueLabel: minimumValueLabel().unlessEmpty { .init(content: $0) },
      maximumValueLabel: maximumValueLabel().unlessEmpty { .init(content: $0) })
  }

  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel = { EmptyView() }
  ) where BoundsLabel == EmptyView, MarkedValueLabels == EmptyView {
    self.init(
      value: value, in: bounds, label: label, currentValueLabel: currentValueLabel, minimumValueLabel: {},
      maximumValueLabel: {})
  }

  public var body: some View {
    Composed { context in
      context.styled(configuration) { DefaultGaugeStyle().makeBody(configuration: $0) }
    }
    .region(.progress) { $0.value = configuration.value.asPercentage }
  }
}

public struct GaugeStyleConfiguration {
  nonisolated public struct Label: View {
    let content: AnyView

    public var body: some View { content }
  }

  nonisolated public struct CurrentValueLabel: View {
    let content: AnyView

    public var body: some View { content }
  }

  nonisolated public struct MinimumValueLabel: View {
    let content: AnyView

    public var body: some View { content }
  }

  nonisolated public struct MaximumValueLabel: View {
    let content: AnyView

    public var body: some View { content }
  }

  public var value: Double
  public var label: Label
  public var currentValueLabel: CurrentValueLabel?
  public var minimumValueLabel: MinimumValueLabel?
  public var maximumValueLabel: MaximumValueLabel?
}

@MainActor @preconcurrency public protocol GaugeStyle {
  associatedtype Body: View
  typealias Configuration = GaugeStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated extension View {
  public func gaugeStyle(_ style: some GaugeStyle) -> some View {
    adding(style, for: GaugeStyleConfiguration.self) { $0.makeBody(configuration: $1) }
  }
}
