import LaminaRuntime

private var metrics: Theme.Gauge { Theme.current.gauge }

nonisolated public struct DefaultGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.bar(metrics.barThickness) }
}

nonisolated public struct LinearCapacityGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.bar(metrics.barThickness) }
}

nonisolated public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.bar(metrics.lineWidth) }
}

nonisolated public struct AccessoryLinearGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.betweenBounds {
      ControlTrack(fraction: 1, thickness: metrics.accessoryThickness)
        .marked(at: configuration.value, width: metrics.accessoryThickness, with: GaugeDot())
    }
  }
}

nonisolated public struct AccessoryCircularGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Dial(middle: configuration.currentValueLabel?.content) { style, line in
      Circle()
        .trim(from: 0, to: metrics.arcSweep / 360)
        .rotation(.degrees(metrics.arcStart))
        .stroke(style, style: line)
      GaugeDot()
        .offset(x: metrics.radius)
        .rotationEffect(.degrees(metrics.arcStart + metrics.arcSweep * configuration.value))
      HStack {
        configuration.minimumValueLabel?.content ?? configuration.label.content
        configuration.maximumValueLabel
      }
      .font(.caption2.weight(.medium))
      .lineLimit(1)
      .offset(y: metrics.boundsOffset)
    }
  }
}

nonisolated public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Dial(middle: configuration.currentValueLabel?.content ?? configuration.label.content) { style, line in
      Circle().stroke(style.opacity(metrics.emptyOpacity), style: line)
      Circle()
        .trim(from: 0, to: configuration.value)
        .rotation(.degrees(-90))
        .stroke(style, style: line)
    }
  }
}

nonisolated extension GaugeStyle where Self == DefaultGaugeStyle { public static var automatic: Self { Self() } }
nonisolated extension GaugeStyle where Self == LinearCapacityGaugeStyle {
  public static var linearCapacity: Self { Self() }
}
nonisolated extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
  public static var accessoryLinear: Self { Self() }
}

nonisolated extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
  public static var accessoryLinearCapacity: Self { Self() }
}

nonisolated extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
  public static var accessoryCircular: Self { Self() }
}

nonisolated extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
  public static var accessoryCircularCapacity: Self { Self() }
}

extension GaugeStyleConfiguration {
  fileprivate func bar(_ thickness: CGFloat) -> some View {
    VStack(spacing: metrics.labelSpacing) {
      label
      betweenBounds { ControlTrack(fraction: value, thickness: thickness) }
      currentValueLabel
    }
  }

  fileprivate func betweenBounds(_ track: () -> some View) -> some View {
    HStack {
      minimumValueLabel
      track()
      maximumValueLabel
    }
  }
}

nonisolated private struct Dial<Ring: View>: View {
  let middle: AnyView?
  @ViewBuilder let ring: (AnyShapeStyle, StrokeStyle) -> Ring

  var body: some View {
    Composed { context in
      let style = AnyShapeStyle(erasing: context.environment.tint ?? Color.primary)
      ZStack {
        ring(style, StrokeStyle(lineWidth: metrics.lineWidth, lineCap: .round))
        middle?
          .font(.title3)
          .lineLimit(1)
          .minimumScaleFactor(metrics.leastValueScale)
          .padding(metrics.valuePadding)
          .offset(y: metrics.valueOffset)
      }
      .frame(width: 2 * metrics.radius, height: 2 * metrics.radius)
      .padding(metrics.lineWidth / 2)
    }
  }
}

nonisolated private struct GaugeDot: View {
  var body: some View {
    Circle()
      .stroke(.background, lineWidth: metrics.dotRim)
      .frame(width: metrics.dotSize, height: metrics.dotSize)
  }
}
