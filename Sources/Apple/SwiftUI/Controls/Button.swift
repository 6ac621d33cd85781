public enum ButtonRole: Sendable { case destructive, cancel, confirm, close }

nonisolated public struct Button<Label: View>: View {
  private let role: ButtonRole?
  private let label: Label

  public init(role: ButtonRole? = nil, action: @escaping () -> Void, @ViewBuilder label: () -> Label) {
    self.role = role
    self.label = label()
  }

  public var body: some View {
    composed { context in
      let configuration = PrimitiveButtonStyleConfiguration(role: role, label: context.given(HStack { label }))
      context.styled(configuration, by: \.buttons) { DefaultButtonStyle().makeBody(configuration: $0) }
    }
  }
}

nonisolated extension Button where Label == Text {
  public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping () -> Void)
  {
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
}

nonisolated extension Button where Label == SwiftUI.Label<Text, Image> {
  public init(_ title: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil, action: @escaping () -> Void)
  {
    self.init(role: role, action: action) { Label(title, image: image) }
  }
}

nonisolated extension Button where Label == AnyView {
  public init(_ configuration: PrimitiveButtonStyleConfiguration) {
    self.init(role: configuration.role, action: {}, label: { configuration.label })
  }
}

/// A control that opens something, and until then looks like a button.
func button(@ViewBuilder _ label: () -> some View) -> some View { Button(action: {}, label: label) }

nonisolated public struct EditButton: View {
  public init() {}

  public var body: some View {
    withEnvironment { values in button { Text(values.editMode?.wrappedValue.isEditing == true ? "Done" : "Edit") } }
  }
}

nonisolated public struct Link<Label: View>: View {
  private let label: Label

  public init(destination: URL, @ViewBuilder label: () -> Label) { self.label = label() }
  public init(_ title: LocalizedStringKey, destination: URL) where Label == Text { label = Text(title) }
  @_disfavoredOverload public init(_ title: some StringProtocol, destination: URL) where Label == Text {
    label = Text(title)
  }

  public var body: some View { button { label } }
}

public struct SharePreview {
  public init(_ title: some _Words, image: Image? = nil, icon: Image? = nil) {}
}

nonisolated public struct ShareLink<Label: View>: View {
  private let label: Label

  public init(
    item: some Any, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil,
    @ViewBuilder label: () -> Label
  ) { self.label = label() }

  public init(
    _ title: LocalizedStringKey = "Share…", item: some Any, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview? = nil
  ) where Label == SwiftUI.Label<Text, Image> {
    label = Label(title, systemImage: "square.and.arrow.up")
  }

  public var body: some View { button { label } }
}

nonisolated public struct Menu<Label: View, Content: View>: View {
  private let label: Label

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) { self.label = label() }
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: () -> Void) {
    self.label = label()
  }
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
    label = Text(title)
  }
  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Label == Text { label = Text(title) }

  public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
  where Label == SwiftUI.Label<Text, Image> {
    label = Label(title, systemImage: systemImage)
  }

  public var body: some View { button { label } }
}
