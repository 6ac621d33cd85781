import LaminaRuntime

public enum ToolbarRole: Sendable { case automatic, navigationStack, browser, editor }
public enum TabBarMinimizeBehavior: Sendable { case automatic, never, onScrollDown, onScrollUp }
public enum SearchToolbarBehavior: Sendable { case automatic, minimize }
public enum ScrollEdgeEffectStyle: Sendable { case automatic, soft, hard }
public enum ToolbarDefaultItemKind: Sendable { case search, sidebarToggle, title }

extension TabBarMinimizeBehavior {
  /// Only a phone's bar of glass would shrink.
  func noteScroll(down distance: Double) {
    let isAsked = (self == .onScrollDown && distance > 0) || (self == .onScrollUp && distance < 0)
    guard isAsked, Theme.current.hasGlass, !Device.current.screen.isPad else { return }
    unsupported("a tab bar that shrinks on scrolling", instead: "it stays whole")
  }
}

extension EnvironmentValues {
  @Entry var tabBarMinimizing: TabBarMinimizeBehavior = .automatic
}

/// The system's own items are where they would be without it.
nonisolated public struct DefaultToolbarItem: ToolbarContent {
  public init(kind: ToolbarDefaultItemKind, placement: ToolbarItemPlacement = .automatic) {}

  public var body: _ToolbarItems { return _ToolbarItems(view: EmptyView()) }
}

nonisolated public struct ToolbarTitleMenu<Content: View>: ToolbarContent {
  public let body: _ToolbarItems

  public init(@ViewBuilder content: () -> Content) {
    body = _ToolbarItems(view: EmptyView().toolbarTitleMenu(content: content))
  }
}

/// A tab bar shows its tabs, and only a sidebar would show its title.
nonisolated public struct TabSection<Value: Hashable>: View {
  public let body: AnyView

  public init(_ title: some _Words = "", @TabContentBuilder<Value> content: () -> AnyView) { body = content() }
}

extension TabContentBuilder {
  public static func buildExpression(_ section: TabSection<Value>) -> AnyView { AnyView(section) }
}

nonisolated extension View {
  public func toolbarRole(_ role: ToolbarRole) -> some View {
    lacking("a toolbar's role", instead: "its title and back button are as usual", if: Self.shows(role))
  }

  public func tabBarMinimizeBehavior(_ behavior: TabBarMinimizeBehavior) -> some View {
    environment(\.tabBarMinimizing, behavior)
  }

  public func searchToolbarBehavior(_ behavior: SearchToolbarBehavior) -> some View {
    lacking("a search field that shrinks to a button", instead: "it is whole", if: behavior == .minimize)
  }

  public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View {
    lacking("a hard edge under a bar", instead: "the content fades", if: style == .hard)
  }

  public func safeAreaBar(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
  }

  public func tabViewBottomAccessory(@ViewBuilder content: () -> some View) -> some View {
    lacking("a tab bar's accessory", instead: "it is left out")
  }

  public func backgroundExtensionEffect() -> some View {
    lacking("a view's mirror image under bars", instead: "it ends at its own edges")
  }

  /// A phone on glass has no titles on its back buttons, and its bar is the same in each role.
  private static func shows(_ role: ToolbarRole) -> Bool {
    (role == .browser || role == .editor) && (!Theme.current.hasGlass || Device.current.screen.isPad)
  }
}
