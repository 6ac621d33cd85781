// A title shows only as the prompt.

nonisolated extension TextField where Label == Text {
  public init(
    _ title: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    onCommit: @escaping () -> Void
  ) {
    self.init(title, text: text)
    editing.onEditingChanged = onEditingChanged
    editing.onCommit = onCommit
  }

  public init(_ title: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void) {
    self.init(title, text: text, onEditingChanged: onEditingChanged, onCommit: {})
  }

  public init<Style: ParseableFormatStyle>(
    _ title: LocalizedStringKey, value: Binding<Style.FormatInput?>, format: Style, prompt: Text? = nil
  ) where Style.FormatOutput == String {
    self.init(String(), value: value, format: format, prompt: prompt ?? Text(title))
    self.title = AnyView(Text(title))
  }

  public init<Style: ParseableFormatStyle>(
    _ title: LocalizedStringKey, value: Binding<Style.FormatInput>, format: Style, prompt: Text? = nil
  ) where Style.FormatOutput == String {
    self.init(String(), value: value, format: format, prompt: prompt ?? Text(title))
    self.title = AnyView(Text(title))
  }

  public init<Value>(
    _ title: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil,
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(String(), value: value, formatter: formatter, prompt: prompt ?? Text(title), onCommit: onCommit)
    self.title = AnyView(Text(title))
  }
}
