nonisolated public struct TextField<Label: View>: View {
  fileprivate let text: (Locale) -> String
  fileprivate let prompt: AnyView
  fileprivate var axis = Axis.horizontal
  /// A style is given the field itself, and must not be applied to it again.
  fileprivate var isBare = false

  public var body: some View {
    composed { context in
      if isBare {
        let shown = text(context.environment.locale)
        let alignment = context.environment.multilineTextAlignment
        (shown.isEmpty ? AnyView(prompt.foregroundStyle(Color.labels[2])) : AnyView(Text(shown)))
          .inEnvironment { if axis == .horizontal { $0.lineLimit = 1 } }
          .frame(
            maxWidth: .infinity, minHeight: 22,
            alignment: alignment == .leading ? .leading : alignment == .center ? .center : .trailing)
      } else {
        context.styled(TextField<AnyView>(text: text, prompt: prompt, axis: axis, isBare: true), by: \.textFields) {
          $0
        }
      }
    }
  }
}

nonisolated extension TextField {
  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
    self.init(text: { _ in text.wrappedValue }, prompt: prompt.map { AnyView($0) } ?? AnyView(label()), axis: axis)
  }
}

nonisolated extension TextField where Label == Text {
  public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal
  ) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, onEditingChanged: (Bool) -> Void = { _ in },
    onCommit: () -> Void
  ) {
    self.init(title, text: text)
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, onEditingChanged: (Bool) -> Void
  ) { self.init(title, text: text) }

  public init<Style: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Style.FormatInput?>, format: Style, prompt: Text? = nil
  )
  where Style.FormatOutput == String {
    self.init(text: { value.wrappedValue.map(format.locale($0).format) ?? "" }, prompt: AnyView(prompt ?? Text(title)))
  }

  public init<Style: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Style.FormatInput>, format: Style, prompt: Text? = nil
  )
  where Style.FormatOutput == String {
    self.init(text: { format.locale($0).format(value.wrappedValue) }, prompt: AnyView(prompt ?? Text(title)))
  }

  public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil,
    onCommit: () -> Void = {}
  ) {
    self.init(text: { _ in formatter.string(for: value.wrappedValue) ?? "" }, prompt: AnyView(prompt ?? Text(title)))
  }
}

nonisolated public struct SecureField<Label: View>: View {
  private let field: TextField<Label>

  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    field = TextField(
      text: { _ in String(repeating: "•", count: text.wrappedValue.count) },
      prompt: prompt.map { AnyView($0) } ?? AnyView(label()))
  }

  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, onCommit: () -> Void = {})
  where Label == Text {
    self.init(text: text, prompt: prompt) { Text(title) }
  }

  public var body: some View { field }
}

nonisolated public struct TextEditor: View {
  private let text: Binding<String>

  public init(text: Binding<String>) { self.text = text }

  public var body: some View {
    composed { context in
      Text(text.wrappedValue).padding(.horizontal, 5).padding(.vertical, 8).fixedSize(horizontal: false, vertical: true)
        .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: .topLeading).clipped()
        .background(
          context.controls.hidesScrollBackground || context.controls.place == .list ? .clear : Color.backgrounds[0],
          in: Rectangle())
    }
  }
}

@MainActor @preconcurrency public protocol TextFieldStyle: SendableMetatype {
  associatedtype _Body: View
  typealias _Label = AnyView
  // swift-format-ignore: AlwaysUseLowerCamelCase
  @ViewBuilder @MainActor @preconcurrency func _body(configuration: TextField<_Label>) -> _Body
}

nonisolated public struct PlainTextFieldStyle: TextFieldStyle {
  public init() {}

  public func _body(configuration: TextField<_Label>) -> some View { configuration }
}

public typealias DefaultTextFieldStyle = PlainTextFieldStyle

nonisolated public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  public init() {}

  public func _body(configuration: TextField<_Label>) -> some View {
    configuration.padding(.horizontal, 7.5).padding(.vertical, 6)
      .background {
        RoundedRectangle(cornerRadius: 4).fill(Color.backgrounds[0]).strokeBorder(
          Color.primary.opacity(0.2), lineWidth: 0.5)
      }
  }
}

nonisolated extension TextFieldStyle where Self == PlainTextFieldStyle {
  public static var automatic: Self { Self() }
  public static var plain: Self { Self() }
}

nonisolated extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  public static var roundedBorder: Self { Self() }
}

nonisolated extension View {
  public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
    adding(style, to: \.textFields) { $0._body(configuration: $1) }
  }
}
