import LaminaRuntime

/// The opacities of pressed buttons, by eye.
private enum PressedFade {
  static let words = 0.3
  static let filled = 0.75
}

nonisolated public struct DefaultButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    BorderlessButtonStyle().makeBody(configuration: configuration).fillingRow(
      with: RowTap(action: configuration.action))
  }
}

nonisolated public struct BorderlessButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Composed { context in
      let environment = context.environment
      let isOnGlass = environment.place == .bar && Theme.current.hasGlass
      // A colour that is set around the button wins, and glass has the colour of text.
      let keepsColor = environment.foreground != nil || (isOnGlass && environment.tint == nil && environment.isEnabled)
      let plain = configuration.label
        .foregroundStyle(keepsColor ? AnyShapeStyle(.primary) : configuration.color(in: environment))
        .multilineTextAlignment(environment.place == .list ? .leading : .center)
        .triggering(configuration, fade: PressedFade.words)
      let prominent = BorderedButton(button: configuration, look: .prominent)
      if isOnGlass, configuration.role == .confirm {
        prominent
      } else if isOnGlass, environment.isInConfirmingItem {
        Primitive { context in
          let words = context.child("words").elements(forwarding: plain)
          return words.contains(where: \.hasText) ? words : context.child("icon").elements(forwarding: prominent)
        }
      } else {
        plain
      }
    }
  }
}

nonisolated public struct PlainButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.dimmedIfDisabled().triggering(configuration, fade: PressedFade.filled, fillsFrame: false)
  }
}

nonisolated public struct BorderedButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(button: configuration, look: .plain)
  }
}

nonisolated public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(button: configuration, look: .prominent)
  }
}

nonisolated public struct GlassButtonStyle: PrimitiveButtonStyle {
  private var glass = Glass.regular

  public init() {}
  public init(_ glass: Glass) { self.glass = glass }

  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(button: configuration, look: .glass, glass: glass)
  }
}

nonisolated public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(button: configuration, look: .prominent)
  }
}

nonisolated extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
  public static var automatic: Self { Self() }
}
nonisolated extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
  public static var borderless: Self { Self() }
}
nonisolated extension PrimitiveButtonStyle where Self == PlainButtonStyle { public static var plain: Self { Self() } }
nonisolated extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
  public static var bordered: Self { Self() }
}
nonisolated extension PrimitiveButtonStyle where Self == GlassButtonStyle {
  public static var glass: Self { Self() }
  public static func glass(_ glass: Glass) -> Self { Self(glass) }
}

nonisolated extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
  public static var borderedProminent: Self { Self() }
}

nonisolated extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
  public static var glassProminent: Self { Self() }
}

nonisolated private struct BorderedButton: View {
  enum Look { case plain, prominent, glass }

  let button: PrimitiveButtonStyleConfiguration
  let look: Look
  var glass = Glass.regular

  var body: some View {
    Composed { context in
      let environment = context.environment
      let label = button.label
        .font(environment.font ?? (environment.controlSize.isSmall ? .subheadline : .body))
        .foregroundStyle(labelStyle(in: environment))
      let shape = environment.buttonShape.shape(for: environment.controlSize)
      if environment.place == .bar, Theme.current.hasGlass {
        inBar(label, fill: fill(in: environment))
      } else if look == .glass {
        label.padding(by: padding(for: environment.controlSize)).onGlass(glass, in: shape)
      } else {
        label.padding(by: padding(for: environment.controlSize)).background(fill(in: environment), in: shape)
      }
    }
    .triggering(button, fade: PressedFade.filled)
  }

  /// The bar gives it glass, unless it is prominent.
  @ViewBuilder private func inBar(_ label: some View, fill: AnyShapeStyle) -> some View {
    let metrics = Theme.current.navigationBar
    if look == .prominent {
      label
        .padding(.horizontal, metrics.iconPadding)
        .frame(minWidth: metrics.itemSize, minHeight: metrics.itemSize)
        .background(fill, in: Capsule())
        .offToolbarGlass()
    } else {
      label
    }
  }

  private func padding(for size: ControlSize) -> CGSize {
    let metrics = Theme.current.button
    if size.isSmall { return metrics.smallPadding }
    return size.isLarge ? metrics.largePadding : metrics.padding
  }

  private func labelStyle(in environment: EnvironmentValues) -> AnyShapeStyle {
    if look == .prominent, environment.isEnabled { return AnyShapeStyle(.white) }
    return look == .glass || environment.foreground != nil ? AnyShapeStyle(.primary) : button.color(in: environment)
  }

  private func fill(in environment: EnvironmentValues) -> AnyShapeStyle {
    let color = button.color(in: environment)
    if environment.isEnabled, look == .prominent { return color }
    if environment.isEnabled, environment.tint != nil { return AnyShapeStyle(TintWash(color: color)) }
    return AnyShapeStyle(Color(Theme.current.colors.secondaryFill))
  }
}

/// The pale fill behind a tinted label.
struct TintWash<Tint: ShapeStyle>: ShapeStyle {
  let color: Tint

  func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    let opacity = Theme.current.button.tintOpacity
    return color.opacity(environment.colorScheme == .dark ? opacity.dark : opacity.light)
  }
}

extension PrimitiveButtonStyleConfiguration {
  fileprivate func color(in environment: EnvironmentValues) -> AnyShapeStyle {
    guard environment.isEnabled else { return AnyShapeStyle(Color(Theme.current.colors.tertiaryLabel)) }
    return role == .destructive && environment.place != .bar ? AnyShapeStyle(Color.red) : AnyShapeStyle(.tint)
  }
}

public struct ButtonBorderShape: Sendable {
  /// Nil is the system's.
  private let shape: AnyShape?

  public static let automatic = Self(shape: nil)
  public static let capsule = Self(shape: AnyShape(Capsule()))
  public static let circle = Self(shape: AnyShape(Circle()))
  public static var roundedRectangle: Self { roundedRectangle(radius: Theme.current.button.roundedRectangleRadius) }

  public static func roundedRectangle(radius: CGFloat) -> Self { Self(shape: AnyShape(radius: radius)) }

  fileprivate func shape(for size: ControlSize) -> AnyShape {
    let metrics = Theme.current.button
    return shape ?? AnyShape(radius: size.isSmall ? nil : size.isLarge ? metrics.largeRadius : metrics.radius)
  }
}

extension EnvironmentValues {
  @Entry fileprivate var buttonShape: ButtonBorderShape = .automatic
}

nonisolated extension View {
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View { environment(\.buttonShape, shape) }
}
