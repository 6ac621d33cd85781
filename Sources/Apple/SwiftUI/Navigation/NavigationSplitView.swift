import LaminaRuntime

public enum NavigationSplitViewVisibility: Sendable { case automatic, all, doubleColumn, detailOnly }
public enum NavigationSplitViewStyle: Sendable { case automatic, balanced, prominentDetail }

/// On a phone its columns are the screens of a stack, and a selection in one pushes the next.
nonisolated public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
  private let columns: AnyView

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    columns = AnyView(sidebar().followed(by: content().followed(by: detail())))
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    columns = AnyView(sidebar().followed(by: detail()))
  }

  public var body: some View { NavigationStack { columns }.inOneColumn() }
}

nonisolated public struct NavigationView<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  /// Its other views are the columns of a wide screen.
  public var body: some View {
    NavigationStack {
      content.modified { Array($0.elements(of: content).prefix(1)) }
    }
  }
}

public protocol NavigationViewStyle {}
public struct DefaultNavigationViewStyle: NavigationViewStyle { public init() {} }
public struct StackNavigationViewStyle: NavigationViewStyle { public init() {} }
public struct DoubleColumnNavigationViewStyle: NavigationViewStyle { public init() {} }
public struct ColumnNavigationViewStyle: NavigationViewStyle {}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle { public static var automatic: Self { Self() } }
extension NavigationViewStyle where Self == StackNavigationViewStyle { public static var stack: Self { Self() } }
extension NavigationViewStyle where Self == ColumnNavigationViewStyle { public static var columns: Self { Self() } }

nonisolated extension View {
  /// All styles are the same in one column.
  public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View { self }
  public func navigationSplitViewStyle(_ style: NavigationSplitViewStyle) -> some View { self }

  fileprivate func inOneColumn() -> some View {
    inContext { context in
      guard context.environment.horizontalSizeClass == .regular else { return }
      unsupported("columns side by side", instead: "a split view is drawn as on a phone")
    }
  }

  fileprivate func followed(by column: some View) -> some View {
    changingOutput { output, _, context in
      guard let selection = output.preferences.take(ListSelection.self).first, !selection.isEmpty() else { return }
      output.preferences.add(
        Push(page: Page(id: context.node.serial, in: context) { column }, dismiss: selection.clear))
    }
  }
}
