internal import Lamina
internal import LaminaLayout
import LaminaRuntime

nonisolated public struct DefaultProgressViewStyle: ProgressViewStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if configuration.fractionCompleted == nil {
      CircularProgressViewStyle().makeBody(configuration: configuration)
    } else {
      LinearProgressViewStyle().makeBody(configuration: configuration)
    }
  }
}

nonisolated public struct LinearProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  public init(tint: Color? = nil) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    let metrics = Theme.current.progress
    VStack(alignment: .leading, spacing: metrics.labelSpacing) {
      configuration.label
      ControlTrack(fraction: configuration.fractionCompleted ?? 0, thickness: metrics.trackThickness)
        .inEnvironment { $0.tint = tint ?? $0.tint }
      configuration.currentValueLabel?
        .font(.caption)
        .foregroundStyle(.secondary)
    }
  }
}

nonisolated public struct CircularProgressViewStyle: ProgressViewStyle {
  private let tint: Color?
  var isTurning = true

  public init(tint: Color? = nil) { self.tint = tint }

  private var metrics: Theme.Progress { Theme.current.progress }

  public func makeBody(configuration: Configuration) -> some View {
    Composed { context in
      let side = context.environment.controlSize.isLarge ? metrics.largeSpinnerSize : metrics.spinnerSize
      let style = AnyShapeStyle(
        erasing: tint ?? context.environment.tint ?? Color.primary.opacity(metrics.spinnerOpacity))
      VStack(spacing: Spacing.usualGap) {
        ZStack {
          ForEach(0..<metrics.spokes) { spoke(Double($0), side: side, style: style) }
        }
        .frame(width: side, height: side)
        .changingPieces(turned)
        configuration.label?.foregroundStyle(.secondary)
      }
    }
  }

  /// It goes round in a second, a spoke at a time.
  private func turned(_ pieces: [Piece], in frame: Rect, _ context: Context) -> [Piece] {
    guard isTurning else { return pieces }
    let start = context.stored { Kept(context.device.clock.now) }.value
    let steps = Int((context.movingTime() - start) * Double(metrics.spokes)) % metrics.spokes
    guard steps > 0 else { return pieces }
    return pieces.scaled(by: 1, turning: 2 * .pi * Double(steps) / Double(metrics.spokes), about: frame.center)
  }

  /// The first is the darkest, and points left.
  private func spoke(_ number: Double, side: CGFloat, style: AnyShapeStyle) -> some View {
    let length = metrics.spokeSize.width * side
    return Capsule()
      .fill(style.opacity(metrics.firstSpokeOpacity - metrics.spokeFading * number))
      .frame(width: length, height: metrics.spokeSize.height * side)
      .offset(x: (length - side) / 2)
      .rotationEffect(.degrees(-360 * number / Double(metrics.spokes)))
  }
}

nonisolated extension ProgressViewStyle where Self == DefaultProgressViewStyle {
  public static var automatic: Self { Self() }
}
nonisolated extension ProgressViewStyle where Self == LinearProgressViewStyle {
  public static var linear: Self { Self() }
}
nonisolated extension ProgressViewStyle where Self == CircularProgressViewStyle {
  public static var circular: Self { Self() }
}
