import LaminaRuntime

nonisolated public struct TextEditor: View {
  private var editing: Editing

  public init(text: Binding<String>) {
    editing = Editing(text)
    editing.takesNewLines = true
  }

  public var body: some View {
    Composed { context in
      let theme = Theme.current
      let environment = context.environment
      let isClear = environment.hidesScrollBackground || environment.place == .list
      Editable(editing: editing) { words, hasCaret in
        Text(words)
          .environment(\.showsCaret, hasCaret)
          .overlay(alignment: .topLeading) { if hasCaret, words.isEmpty { Caret().fixedSize() } }
          .padding(by: theme.field.editorPadding)
          .fixedSize(horizontal: false, vertical: true)
          .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: .topLeading)
          .clipped()
          .background(isClear ? .clear : Color(theme.colors.background), in: Rectangle())
      }
    }
  }
}
