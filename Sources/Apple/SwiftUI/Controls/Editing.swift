extension Region.Role {
  package static let textField = Self("textField")
}

/// The words in a field, and what typing does to them.
struct Editing {
  /// What shows.
  let words: (Locale) -> String
  let type: (Character, Locale) -> Void
  /// If it does not, a new line submits.
  var takesNewLines = false
  var onEditingChanged: (Bool) -> Void = { _ in }
  var onCommit: () -> Void = {}

  init(_ text: Binding<String>, showing show: @escaping (String) -> String = { $0 }) {
    words = { _ in show(text.wrappedValue) }
    type = { character, _ in text.wrappedValue.append(character) }
  }

  /// What does not parse leaves the value as it is.
  init(words: @escaping (Locale) -> String, parse: @escaping (String, Locale) -> Void) {
    self.words = words
    type = { parse(words($1) + [$0], $1) }
  }
}

public struct SubmitTriggers: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let text = Self(rawValue: 1)
  public static let search = Self(rawValue: 2)
}

extension EnvironmentValues {
  /// From the innermost out.
  @Entry fileprivate var submitActions: [() -> Void] = []
}

nonisolated extension View {
  /// A search field lies in its stack's bar, and so submits nothing.
  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
    inEnvironment { if triggers.contains(.text) { $0.submitActions.insert(action, at: 0) } }
  }

  /// Makes the view a field, which a tap gives the focus.
  func editing(_ editing: Editing) -> some View {
    changingOutput { output, frame, context in
      let environment = context.environment
      let id = context.node.serial
      let focus = environment.focus?.field
      context.watch(focus?.value == id, initial: false) { editing.onEditingChanged($1) }

      let words = editing.words(environment.locale)
      var region = Region(.textField, frame: frame, label: output.regions.words, children: output.regions)
      region.value = words
      region.isEnabled = environment.isEnabled
      region.actions.tap = { focus?.value = id }
      output.regions = [region]

      let field = Focusable(id: id) { character in
        guard character.isNewline, !editing.takesNewLines else { return editing.type(character, environment.locale) }
        focus?.value = nil
        editing.onCommit()
        for action in environment.submitActions { action() }
      }
      output.preferences.add(field)
    }
  }
}
