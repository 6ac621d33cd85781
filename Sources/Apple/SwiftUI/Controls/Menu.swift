import LaminaRuntime

nonisolated public struct Menu<Label: View, Content: View>: View {
  private let label: Label
  private let action: () -> Void

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(content: content, label: label, primaryAction: openMenu)
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void)
  {
    self.label = label()
    action = primaryAction
  }

  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
  where Label == SwiftUI.Label<Text, Image> {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }

  public var body: some View { Button(action: action) { label } }
}

/// What a tap on a menu, or on a picker that has one, does.
func openMenu() { unsupported("open menus", instead: "a tap on one does nothing") }

public enum MenuOrder: Sendable { case automatic, priority, fixed }

// These only show in a menu that is open.
nonisolated extension View {
  public func menuOrder(_ order: MenuOrder) -> some View { self }

  public func contextMenu(
    @ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View = { EmptyView() }
  ) -> some View {
    self
  }
}
