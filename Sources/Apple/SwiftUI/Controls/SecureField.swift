nonisolated public struct SecureField<Label: View>: View {
  private var field: TextField<Label>

  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    field = TextField(text: text, prompt: prompt, label: label)
    field.editing.isSecret = true
  }

  public init(
    _ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, onCommit: @escaping () -> Void = {}
  ) where Label == Text {
    self.init(text: text, prompt: prompt) { Text(title) }
    field.editing.onCommit = onCommit
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, onCommit: @escaping () -> Void = {}
  ) where Label == Text {
    self.init(text: text, prompt: prompt) { Text(title) }
    field.editing.onCommit = onCommit
  }

  public var body: some View { field }
}
