import LaminaRuntime

nonisolated public struct _TextFieldStyleLabel: View {
  public var body: some View { EmptyView() }
}

@MainActor @preconcurrency public protocol TextFieldStyle {
  associatedtype _Body: View
  typealias _Label = _TextFieldStyleLabel
  // swift-format-ignore: AlwaysUseLowerCamelCase
  @ViewBuilder @MainActor @preconcurrency func _body(configuration: TextField<_Label>) -> _Body
}

nonisolated public struct DefaultTextFieldStyle: TextFieldStyle {
  public init() {}

  public func _body(configuration: TextField<_Label>) -> some View { configuration }
}

nonisolated public struct PlainTextFieldStyle: TextFieldStyle {
  public init() {}

  public func _body(configuration: TextField<_Label>) -> some View { configuration }
}

nonisolated public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  public init() {}

  public func _body(configuration: TextField<_Label>) -> some View {
    configuration.padding(by: Theme.current.field.borderedPadding).background(FieldBorder())
  }
}

nonisolated struct FieldBorder: View {
  var fill = Color(Theme.current.colors.background)

  var body: some View {
    let metrics = Theme.current.field
    Composed { context in
      let border = Color.primary.opacity(metrics.borderOpacity * context.environment.hairlineOpacity)
      RoundedRectangle(cornerRadius: metrics.borderRadius)
        .fill(fill)
        .strokeBorder(border, lineWidth: context.environment.pixelLength)
    }
  }
}

nonisolated extension TextFieldStyle where Self == DefaultTextFieldStyle {
  public static var automatic: Self { Self() }
}
nonisolated extension TextFieldStyle where Self == PlainTextFieldStyle { public static var plain: Self { Self() } }

nonisolated extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  public static var roundedBorder: Self { Self() }
}

nonisolated extension View {
  public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
    adding(style, for: TextField<_TextFieldStyleLabel>.self) { $0._body(configuration: $1) }
  }
}
