public struct ButtonStyleConfiguration {
  public typealias Label = AnyView

  public let role: ButtonRole?
  public let label: Label
  public let isPressed = false
}

public struct PrimitiveButtonStyleConfiguration {
  public typealias Label = AnyView

  public let role: ButtonRole?
  public let label: Label

  /// Nothing is pressed in a picture.
  public func trigger() {}

  fileprivate func color(in environment: EnvironmentValues) -> AnyShapeStyle {
    !environment.isEnabled
      ? AnyShapeStyle(Color.labels[2]) : role == .destructive ? AnyShapeStyle(Color.red) : AnyShapeStyle(.tint)
  }

  fileprivate func bordered(isProminent: Bool, isGlass: Bool = false) -> some View {
    withEnvironment { environment in
      let size = environment.controlSize
      let isLarge = size == .large || size == .extraLarge
      let isSmall = size == .small || size == .mini
      let isFilled = isProminent && environment.isEnabled
      let isTinted = environment.tint != nil && environment.isEnabled
      let fill =
        isFilled
        ? color(in: environment)
        : AnyShapeStyle(isTinted ? AnyShapeStyle(color(in: environment).opacity(0.18)) : AnyShapeStyle(Color.fills[1]))
      let padded = label.font(environment.font ?? (isSmall ? .subheadline : .body))
        .foregroundStyle(
          isFilled
            ? AnyShapeStyle(.white)
            : environment.foreground != nil || isGlass ? AnyShapeStyle(.primary) : color(in: environment)
        )
        .padding(.horizontal, isLarge ? 20 : isSmall ? 10 : 12).padding(.vertical, isLarge ? 15 : isSmall ? 5 : 7)
      if isGlass {
        padded.onGlass(in: environment.controls.buttonShape.shape)
      } else {
        padded.background(fill, in: environment.controls.buttonShape.shape)
      }
    }
  }
}

@MainActor @preconcurrency public protocol ButtonStyle: SendableMetatype {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

@MainActor @preconcurrency public protocol PrimitiveButtonStyle: SendableMetatype {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated public struct DefaultButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    withEnvironment { environment in
      // A colour that is set around the button wins, and bars have the colour of text.
      let keepsColor =
        environment.foreground != nil
        || (environment.controls.place == .bar && environment.tint == nil && environment.isEnabled)
      configuration.label.foregroundStyle(keepsColor ? AnyShapeStyle(.primary) : configuration.color(in: environment))
        .multilineTextAlignment(environment.controls.place == .list ? .leading : .center)
    }
  }
}

public typealias BorderlessButtonStyle = DefaultButtonStyle

nonisolated public struct PlainButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.label.dimmedIfDisabled() }
}

nonisolated public struct BorderedButtonStyle: PrimitiveButtonStyle {
  fileprivate var isGlass = false

  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.bordered(isProminent: false, isGlass: isGlass)
  }
}

nonisolated public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.bordered(isProminent: true) }
}

nonisolated extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
  public static var automatic: Self { Self() }
  public static var borderless: Self { Self() }
}

nonisolated extension PrimitiveButtonStyle where Self == PlainButtonStyle {
  public static var plain: Self { Self() }
}

nonisolated extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
  public static var bordered: Self { Self() }

  public static var glass: Self {
    var style = Self()
    style.isGlass = true
    return style
  }
}

nonisolated extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
  public static var borderedProminent: Self { Self() }
  public static var glassProminent: Self { Self() }
}

public struct ButtonBorderShape: Sendable {
  fileprivate let shape: AnyShape

  public static let automatic = capsule, capsule = Self(shape: AnyShape(Capsule())),
    circle = Self(shape: AnyShape(Circle())), roundedRectangle = roundedRectangle(radius: 8)

  public static func roundedRectangle(radius: CGFloat) -> Self {
    Self(shape: AnyShape(RoundedRectangle(cornerRadius: radius)))
  }
}

nonisolated extension View {
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View { environment(\.controls.buttonShape, shape) }
  public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
    adding(style, to: \.buttons) { $0.makeBody(configuration: $1) }
  }

  public func buttonStyle(_ style: some ButtonStyle) -> some View {
    adding(style, to: \.buttons) {
      $0.makeBody(configuration: ButtonStyleConfiguration(role: $1.role, label: $1.label))
    }
  }
}
