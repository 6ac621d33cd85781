/// What the views of one screen ask of its bars. They fill it in as they are resolved.
final class NavigationBar {
  var title: Text?
  var displayMode = NavigationBarItem.TitleDisplayMode.automatic
  var isHidden = false
  var hasBackButton = false
  var hidesBackButton = false
  var background: AnyShapeStyle?
  var showsBackground = false
  var search: Text?
  var items: [Element] = []
  /// The screen that covers this one.
  var pushed: AnyView?
  /// Each gives the screen for a value of its own type.
  var destinations: [(Any) -> AnyView?] = []

  private static let inlineHeight = 64.0, largeTitleHeight = 52.5, searchHeight = 52.0, bottomHeight = 76.0

  var hasLargeTitle: Bool { title != nil && !isHidden && displayMode != .inline }
  private var showsBackButton: Bool { hasBackButton && !hidesBackButton }

  /// The room that the bars take at the top and at the bottom.
  var heights: [Double] {
    let isEmpty =
      title == nil && search == nil && !showsBackButton && items.allSatisfy { $0.traits.placement?.side == .bottom }
    let top = Self.inlineHeight + (hasLargeTitle ? Self.largeTitleHeight : 0) + (search == nil ? 0 : Self.searchHeight)
    return [isHidden || isEmpty ? 0 : top, items(at: .bottom).isEmpty ? 0 : Self.bottomHeight]
  }

  @ViewBuilder var view: some View {
    VStack(spacing: 0) {
      if heights[0] > 0 {
        top.background { if showsBackground { Rectangle().fill(background ?? AnyShapeStyle(.bar)) } }
      }
      Spacer(minLength: 0)
      if heights[1] > 0 { group(at: .bottom).padding(.horizontal, 28).frame(height: Self.bottomHeight) }
    }
  }

  private var top: some View {
    VStack(alignment: .leading, spacing: 0) {
      HStack {
        if showsBackButton { Mark.back.drawn(Color.primary).frame(width: 44, height: 44).onGlass() }
        group(at: .leading)
        Spacer()
        group(at: .trailing)
      }.frame(height: Self.inlineHeight).overlay {
        if !items(at: .middle).isEmpty {
          HStack { Existing(items(at: .middle)) }
        } else if !hasLargeTitle {
          title?.font(.headline).padding(.horizontal, 60)
        }
      }
      if hasLargeTitle { title?.font(.largeTitle.bold()).frame(height: Self.largeTitleHeight) }
      if let search {
        Label(title: { search }, icon: { Image(systemName: "magnifyingglass").foregroundStyle(Color.secondary) })
          .frame(maxWidth: .infinity, alignment: .leading).padding(.horizontal, 12).frame(height: 44)
          .background(Color.fills[2], in: Capsule()).frame(height: Self.searchHeight, alignment: .top)
      }
    }.lineLimit(1).foregroundStyle(Color.primary).padding(.horizontal, 16)
  }

  private func items(at side: ToolbarItemPlacement.Side) -> [Element] {
    items.filter { ($0.traits.placement?.side ?? .trailing) == side }
  }

  @ViewBuilder private func group(at side: ToolbarItemPlacement.Side) -> some View {
    if !items(at: side).isEmpty {
      HStack(spacing: 20) { Existing(items(at: side)) }.padding(.horizontal, 11).frame(minWidth: 44).frame(height: 44)
        .onGlass()
    }
  }
}

public enum NavigationBarItem {
  public enum TitleDisplayMode: Sendable { case automatic, inline, large }
}

public typealias ToolbarTitleDisplayMode = NavigationBarItem.TitleDisplayMode

public struct SearchFieldPlacement: Sendable {
  public enum NavigationBarDrawerDisplayMode: Sendable { case automatic, always }

  public static let automatic = Self(), toolbar = Self(), sidebar = Self(), navigationBarDrawer = Self()

  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self { Self() }
}

nonisolated extension View {
  /// Outside a navigation stack there is no bar, and nothing shows.
  func inBar(_ change: @escaping (NavigationBar, Context) -> Void) -> Modified {
    inContext { context in if let bar = context.environment.navigationBar { change(bar, context) } }
  }

  public func navigationTitle(_ title: Text) -> some View { inBar { bar, _ in bar.title = title } }
  public func navigationTitle(_ title: LocalizedStringKey) -> some View { navigationTitle(Text(title)) }
  public func navigationTitle(_ title: Binding<String>) -> some View { navigationTitle(title.wrappedValue) }
  @_disfavoredOverload public func navigationTitle(_ title: some StringProtocol) -> some View {
    navigationTitle(Text(title))
  }
  public func navigationBarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View {
    inBar { bar, _ in if mode != .automatic { bar.displayMode = mode } }
  }
  public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
    navigationBarTitleDisplayMode(mode)
  }
  public func navigationBarHidden(_ isHidden: Bool) -> some View { inBar { bar, _ in bar.isHidden = isHidden } }
  public func navigationBarBackButtonHidden(_ isHidden: Bool = true) -> some View {
    inBar { bar, _ in bar.hidesBackButton = isHidden }
  }

  public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
    -> some View
  {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  public func navigationBarTitle(
    _ title: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  @_disfavoredOverload public func navigationBarTitle(
    _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
    -> some View
  {
    Modified { context in
      let field =
        text.wrappedValue.isEmpty
        ? (prompt ?? Text("Search")).foregroundStyle(Color.secondary) : Text(text.wrappedValue)
      var inner = context
      if let bar = context.environment.navigationBar { bar.search = field } else { inner.environment.search = field }
      return inner.elements(of: self)
    }
  }

  @_disfavoredOverload public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: String = "Search",
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchable(text: text, prompt: prompt)
  }

  @_disfavoredOverload public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
  ) -> some View {
    searchable(text: text, prompt: Text(prompt))
  }
}
