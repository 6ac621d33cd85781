public struct ButtonStyleConfiguration {
  nonisolated public struct Label: View {
    let content: AnyView

    public var body: some View { content }
  }

  public let role: ButtonRole?
  public let label: Label
  /// A tap is over before the next picture.
  public let isPressed = false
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
      style.makeBody(configuration: .init(role: button.role, label: .init(content: button.label.content)))
    }
  }
}
