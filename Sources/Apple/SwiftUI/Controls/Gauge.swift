nonisolated public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View
{
  private let configuration: GaugeStyleConfiguration

  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel = { EmptyView() },
    @ViewBuilder minimumValueLabel: () -> BoundsLabel,
    @ViewBuilder maximumValueLabel: () -> BoundsLabel
  ) where MarkedValueLabels == EmptyView {
    configuration = GaugeStyleConfiguration(
      value: bounds.fraction(at: value), label: AnyView(label()),
      currentValueLabel: currentValueLabel().erasedUnlessEmpty,
      minimumValueLabel: minimumValueLabel().erasedUnlessEmpty, maximumValueLabel: maximumValueLabel().erasedUnlessEmpty
    )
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
    composed { $0.styled(configuration, by: \.gauges) { LinearGaugeStyle.automatic.makeBody(configuration: $0) } }
  }
}

public struct GaugeStyleConfiguration {
  public var value: Double
  public var label: AnyView
  public var currentValueLabel, minimumValueLabel, maximumValueLabel: AnyView?
}

@MainActor @preconcurrency public protocol GaugeStyle: SendableMetatype {
  associatedtype Body: View
  typealias Configuration = GaugeStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated public struct LinearGaugeStyle: GaugeStyle {
  fileprivate let thickness: CGFloat
  /// Whether a dot shows the value, and not the length of the bar.
  fileprivate var hasDot = false

  public func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: 6) {
      if !hasDot { configuration.label }
      HStack {
        configuration.minimumValueLabel
        Track(fraction: hasDot ? 1 : configuration.value, thickness: thickness).overlay {
          if hasDot {
            GeometryReader {
              GaugeDot().position(
                x: thickness / 2 + configuration.value * ($0.size.width - thickness), y: thickness / 2)
            }
          }
        }
        configuration.maximumValueLabel
      }
      if !hasDot { configuration.currentValueLabel }
    }
  }
}

nonisolated public struct CircularGaugeStyle: GaugeStyle {
  fileprivate let hasDot: Bool

  private static let radius: CGFloat = 26
  private static let line = StrokeStyle(lineWidth: 6, lineCap: .round)

  public func makeBody(configuration: Configuration) -> some View {
    withEnvironment { environment in
      let style = AnyShapeStyle(erasing: environment.tint ?? Color.primary)
      ZStack {
        if hasDot {
          Circle().trim(from: 0, to: 2 / 3).rotation(.degrees(150)).stroke(style, style: Self.line)
          GaugeDot().offset(x: Self.radius).rotationEffect(.degrees(150 + 240 * configuration.value))
          HStack {
            configuration.minimumValueLabel ?? configuration.label
            configuration.maximumValueLabel
          }.font(.caption2).lineLimit(1).offset(y: Self.radius - 4)
        } else {
          Circle().stroke(style.opacity(0.3), style: Self.line)
          Circle().trim(from: 0, to: configuration.value).rotation(.degrees(-90)).stroke(style, style: Self.line)
        }
        (configuration.currentValueLabel ?? (hasDot ? nil : configuration.label))?.font(.title3).lineLimit(1)
          .minimumScaleFactor(0.4).padding(6)
      }.frame(width: 2 * Self.radius, height: 2 * Self.radius).padding(3)
    }
  }
}

nonisolated private struct GaugeDot: View {
  var body: some View { Circle().stroke(.background, lineWidth: 2.5).frame(width: 9, height: 9) }
}

nonisolated extension GaugeStyle where Self == LinearGaugeStyle {
  public static var automatic: Self { Self(thickness: 16) }
  public static var linearCapacity: Self { automatic }
  public static var accessoryLinear: Self { Self(thickness: 8, hasDot: true) }
  public static var accessoryLinearCapacity: Self { Self(thickness: 6) }
}

nonisolated extension GaugeStyle where Self == CircularGaugeStyle {
  public static var accessoryCircular: Self { Self(hasDot: true) }
  public static var accessoryCircularCapacity: Self { Self(hasDot: false) }
}

nonisolated extension View {
  public func gaugeStyle(_ style: some GaugeStyle) -> some View {
    adding(style, to: \.gauges) { $0.makeBody(configuration: $1) }
  }
}
