public struct ButtonStyleConfiguration {
  nonisolated public struct Label: View {
    let content: AnyView

    public var body: some View { content }
  }

  public let role: ButtonRole?
  public let label: Label
  public let isPressed: Bool
}

public struct PrimitiveButtonStyleConfiguration {
  nonisolated public struct Label: View {
    let content: AnyView

    public var body: some View { content }
  }

  public let role: ButtonRole?
  public let label: Label
  let action: () -> Void

  public func trigger() { action() }
}

@MainActor @preconcurrency public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

@MainActor @preconcurrency public protocol PrimitiveButtonStyle {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated extension View {
  public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
    adding(style, for: PrimitiveButtonStyleConfiguration.self) { $0.makeBody(configuration: $1) }
  }

  public func buttonStyle(_ style: some ButtonStyle) -> some View {
    adding(style, for: PrimitiveButtonStyleConfiguration.self) { style, button in
      Pressable(action: button.action, fillsFrame: false) { isPressed in
        StyledButton(
          style: style,
          configuration: .init(role: button.role, label: .init(content: button.label.content), isPressed: isPressed))
      }
    }
  }
}

/// It has a body of its own, which follows what the style reads.
nonisolated private struct StyledButton<Style: ButtonStyle>: View {
  let style: Style
  let configuration: ButtonStyleConfiguration

  @MainActor var body: some View { style.makeBody(configuration: configuration) }
}

nonisolated extension View {
  /// Makes it the face of a button in one of the system's styles.
  func triggering(_ button: PrimitiveButtonStyleConfiguration, fade: Double, fillsFrame: Bool = true) -> some View {
    Composed { context in
      Pressable(action: button.action, fillsFrame: fillsFrame, fade: fade) { [face = context.given(self)] _ in face }
    }
  }
}
