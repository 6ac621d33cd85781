nonisolated public struct Menu<Label: View, Content: View>: View {
  private let label: Label
  private let content: Content
  /// What a tap does in the place of opening it.
  private var primaryAction: (() -> Void)?

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.content = content()
    self.label = label()
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void)
  {
    self.init(content: content, label: label)
    self.primaryAction = primaryAction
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

  public var body: some View {
    Composed { context in
      let label = context.given(label)
      MenuOpener(content: { content }) { open in
        if context.environment.place == .menu {
          MenuRow(opensMenu: true, label: label, action: open)
        } else if let primaryAction {
          Button(action: primaryAction) { label }.onLongPressGesture(perform: open)
        } else {
          Button(action: open) { label }
        }
      }
    }
  }
}

public enum MenuOrder: Sendable { case automatic, priority, fixed }

public enum MenuStyle: Sendable { case automatic, button, borderlessButton }
public enum MenuActionDismissBehavior: Sendable { case automatic, enabled, disabled }

nonisolated extension View {
  /// On iOS each is a button in the style of the buttons around it, and has no indicator.
  public func menuStyle(_ style: MenuStyle) -> some View { self }
  public func menuIndicator(_ visibility: Visibility) -> some View { self }

  public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View {
    lacking("a menu that stays open", instead: "a tap closes it", if: behavior == .disabled)
  }

  public func menuOrder(_ order: MenuOrder) -> some View { environment(\.menuOrder, order) }

  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View {
    Composed { [items = menuItems()] context in
      MenuOpener(content: { items }) { [content = context.given(self)] open in
        content.onLongPressGesture(perform: open).reporting { _ in RowPress(action: open) }
      }
    }
  }

  public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View) -> some View {
    contextMenu { menuItems().lacking("the preview of a context menu", instead: "the menu is shown alone") }
  }
}
