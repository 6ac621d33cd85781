import LaminaRuntime

public enum ButtonRole: Sendable { case destructive, cancel, confirm, close }

nonisolated public struct Button<Label: View>: View {
  private let role: ButtonRole?
  private let action: () -> Void
  private let label: Label

  public init(role: ButtonRole? = nil, action: @escaping () -> Void, @ViewBuilder label: () -> Label) {
    self.role = role
    self.action = action
    self.label = label()
  }

  public var body: some View {
    Composed { context in
      let configuration = PrimitiveButtonStyleConfiguration(
        role: role, label: .init(content: context.given(HStack { label })), action: action)
      if context.environment.place == .menu {
        MenuRow(isDestructive: role == .destructive, label: context.given(label), action: action)
      } else {
        context.styled(configuration, usually: { DefaultButtonStyle().makeBody(configuration: $0) })
          .region(.button)
      }
    }
  }
}

nonisolated extension Button where Label == Text {
  public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }
}

nonisolated extension Button where Label == SwiftUI.Label<Text, Image> {
  public init(_ title: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }

  private init(_ word: SystemWord, systemImage: String, role: ButtonRole, action: @escaping () -> Void) {
    self.init(role: role, action: action) { Label(word, systemImage: systemImage) }
  }

  public init(role: ButtonRole, action: @escaping () -> Void) {
    switch role {
    case .destructive: self.init(.delete, systemImage: "trash", role: role, action: action)
    case .cancel: self.init(.cancel, systemImage: "xmark", role: role, action: action)
    case .confirm: self.init(.done, systemImage: "checkmark", role: role, action: action)
    case .close: self.init(.close, systemImage: "xmark", role: role, action: action)
    }
  }

  public init(_ title: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil, action: @escaping () -> Void)
  {
    self.init(role: role, action: action) { Label(title, image: image) }
  }
}

nonisolated extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
  public init(_ configuration: PrimitiveButtonStyleConfiguration) {
    self.init(role: configuration.role, action: configuration.trigger) { configuration.label }
  }
}

nonisolated public struct EditButton: View {
  public init() {}

  public var body: some View {
    Composed { context in
      let mode = context.environment.editMode
      let isEditing = mode?.wrappedValue.isEditing == true
      Button {
        withAnimation { mode?.wrappedValue = isEditing ? .inactive : .active }
      } label: {
        Text(isEditing ? SystemWord.done : .edit)
      }
    }
  }
}
