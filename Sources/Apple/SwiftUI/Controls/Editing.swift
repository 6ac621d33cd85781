internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let textField = Self("textField", isControl: true)
}

/// The words in a field, and what typing does to them.
struct Editing {
  let read: (Locale) -> String
  let write: (String, Locale) -> Void
  /// Whether its words stand for another value. They then stay as they are typed, until it loses the focus.
  var isFormatted = true
  var isSecret = false
  /// If it does not, a new line submits.
  var takesNewLines = false
  /// Whether it runs the actions of the `onSubmit` around it.
  var submits = true
  var onEditingChanged: (Bool) -> Void = { _ in }
  var onCommit: () -> Void = {}
}

extension Editing {
  init(_ text: Binding<String>) {
    self.init(read: { _ in text.wrappedValue }, write: { words, _ in text.wrappedValue = words }, isFormatted: false)
  }
}

/// The bar that shows where typing goes. It does not blink, so that a picture does not depend on the moment.
nonisolated struct Caret: View {
  static let width = 2.0

  var body: some View {
    Text(verbatim: "|").hidden().overlay(alignment: .leading) { Capsule().fill(.tint).frame(width: Self.width) }
  }
}

/// A field, which a tap gives the focus.
nonisolated struct Editable<Face: View>: View {
  let editing: Editing
  /// It is given what shows, and whether that has a caret.
  @ViewBuilder let face: (_ words: String, _ hasCaret: Bool) -> Face
  let draft = State<String?>()

  var body: some View {
    Composed { context in
      let environment = context.environment
      let id = context.node.serial
      let hasFocus = environment.focus?.field.value == id
      let words = words(in: environment)
      let shown = editing.isSecret ? String(repeating: "•", count: words.count) : words
      face(shown, hasFocus && environment.focus?.isInUse.value == true)
        .region(.textField) { region in
          region.label = nil
          region.value = shown
          region.onTap { environment.focus?.use(field: id) }
          if hasFocus { region.actions.type = { type($0, in: environment, id: id) } }
        }
        .reporting { _ in Focusable(id: id) }
        .onChange(of: hasFocus) {
          draft.wrappedValue = nil
          editing.onEditingChanged(hasFocus)
        }
    }
  }

  private func words(in environment: EnvironmentValues) -> String {
    draft.wrappedValue ?? editing.read(environment.locale)
  }

  private func type(_ character: Character, in environment: EnvironmentValues, id: Int) {
    guard !character.isNewline || editing.takesNewLines else { return submit(in: environment) }
    environment.focus?.use(field: id)
    let old = words(in: environment)
    let new = character == UserStep.backspace ? String(old.dropLast()) : old + [character]
    if editing.isFormatted { draft.wrappedValue = new }
    editing.write(new, environment.locale)
  }

  private func submit(in environment: EnvironmentValues) {
    environment.focus?.give(to: nil)
    editing.onCommit()
    for (triggers, action) in environment.submitActions where editing.submits && triggers.contains(.text) { action() }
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
  @Entry var submitActions: [(triggers: SubmitTriggers, action: () -> Void)] = []
  /// Whether a text ends in a caret.
  @Entry var showsCaret: Bool = false
}

nonisolated extension View {
  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
    inEnvironment { $0.submitActions.insert((triggers, action), at: 0) }
  }

  public func submitScope(_ isBlocking: Bool = true) -> some View {
    inEnvironment(given: isBlocking) { if isBlocking { $0.submitActions = [] } }
  }
}
