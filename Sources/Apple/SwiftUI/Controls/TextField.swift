import LaminaRuntime

nonisolated public struct TextField<Label: View>: View {
  var editing: Editing
  let prompt: AnyView
  /// Nil if the prompt is its name.
  var title: AnyView?
  /// A style is given the field itself, and must not be applied to it again.
  var isBare = false

  public var body: some View {
    Composed { context in
      if isBare {
        bareField(in: context.environment)
      } else {
        context.styled(TextField<_TextFieldStyleLabel>(editing: editing, prompt: prompt, title: title, isBare: true)) {
          $0
        }
      }
    }
  }

  private func bareField(in environment: EnvironmentValues) -> some View {
    let theme = Theme.current
    let horizontal: HorizontalAlignment =
      switch environment.multilineTextAlignment {
      case .leading: .leading
      case .center: .center
      case .trailing: .trailing
      }
    return Editable(editing: editing) { words, hasCaret in
      ZStack(alignment: Alignment(horizontal: horizontal, vertical: .center)) {
        if words.isEmpty {
          prompt.foregroundStyle(Color(theme.colors.tertiaryLabel))
          if hasCaret { Caret() }
        } else {
          Text(words).environment(\.showsCaret, hasCaret).truncationMode(hasCaret ? .head : environment.truncationMode)
        }
      }
      .inEnvironment(given: editing.takesNewLines) {
        if editing.takesNewLines { $0.scrollsPastLineLimit = true } else { $0.lineLimit = 1 }
      }
      .frame(
        maxWidth: .infinity, minHeight: theme.field.leastHeight,
        alignment: Alignment(horizontal: horizontal, vertical: .center))
    }
    .describing(by: prompt) { $0.placeholder = $1 }
    .describing(by: title) { $0.label = $1 ?? $0.placeholder }
  }
}

nonisolated extension TextField {
  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
    self.init(
      editing: Editing(text), prompt: prompt.map { AnyView($0) } ?? AnyView(label()),
      title: prompt.map { _ in AnyView(label()) })
    editing.takesNewLines = axis == .vertical
  }
}

nonisolated extension TextField where Label == Text {
  public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    onCommit: @escaping () -> Void
  ) {
    self.init(title, text: text)
    editing.onEditingChanged = onEditingChanged
    editing.onCommit = onCommit
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void) {
    self.init(title, text: text, onEditingChanged: onEditingChanged, onCommit: {})
  }

  @_disfavoredOverload public init<Style: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Style.FormatInput?>, format: Style, prompt: Text? = nil
  ) where Style.FormatOutput == String {
    let editing = Editing { locale in
      value.wrappedValue.map(format.locale(locale).format) ?? ""
    } write: { words, locale in
      if words.isEmpty { value.wrappedValue = nil }
      if let parsed = try? format.locale(locale).parseStrategy.parse(words) { value.wrappedValue = parsed }
    }
    self.init(editing: editing, prompt: AnyView(prompt ?? Text(title)), title: AnyView(Text(title)))
  }

  @_disfavoredOverload public init<Style: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Style.FormatInput>, format: Style, prompt: Text? = nil
  ) where Style.FormatOutput == String {
    self.init(title, value: Binding<Style.FormatInput?>(value), format: format, prompt: prompt)
  }

  @_disfavoredOverload public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil,
    onCommit: @escaping () -> Void = {}
  ) {
    var editing = Editing { _ in
      formatter.string(for: value.wrappedValue) ?? ""
    } write: { words, _ in
      if let parsed = formatter.value(from: words) as? Value { value.wrappedValue = parsed }
    }
    editing.onCommit = onCommit
    self.init(editing: editing, prompt: AnyView(prompt ?? Text(title)), title: AnyView(Text(title)))
  }
}

extension Formatter {
  /// Foundation on Linux has no way to ask any formatter for a value.
  fileprivate func value(from words: String) -> Any? {
    (self as? NumberFormatter)?.number(from: words) ?? (self as? DateFormatter)?.date(from: words)
  }
}
