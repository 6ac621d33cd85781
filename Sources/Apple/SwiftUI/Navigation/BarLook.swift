import LaminaRuntime

public enum ToolbarPlacement: Sendable { case automatic, navigationBar, bottomBar, tabBar }

/// How views want a bar to look.
struct BarLook {
  var isHidden = false
  var background: AnyShapeStyle?
  /// Nil leaves it to whether content lies under the bar.
  var showsBackground: Bool?
  var colorScheme: ColorScheme?
}

/// It travels up to whatever draws the bar.
private struct BarWish {
  var bars: [ToolbarPlacement]
  let apply: (inout BarLook) -> Void
}

extension Preferences {
  /// The innermost wish has the last word. Those for other bars go on up.
  mutating func takeLook(of bar: ToolbarPlacement) -> BarLook {
    let wishes = take(BarWish.self)
    for var wish in wishes {
      wish.bars.removeAll { $0 == bar }
      if !wish.bars.isEmpty { add(wish) }
    }
    return wishes.reversed().filter { $0.bars.contains(bar) }.reduce(into: BarLook()) { $1.apply(&$0) }
  }
}

nonisolated extension View {
  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    asking(bars) { $0.isHidden = visibility == .hidden }
  }

  public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    asking(bars) { $0.isHidden = visibility == .hidden }
  }

  public func navigationBarHidden(_ isHidden: Bool) -> some View { asking([.navigationBar]) { $0.isHidden = isHidden } }

  public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
    asking(bars) { $0.background = AnyShapeStyle(style) }
  }

  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    asking(bars) { $0.showsBackground = visibility == .automatic ? nil : visibility == .visible }
  }

  public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    asking(bars) { $0.showsBackground = visibility == .automatic ? nil : visibility == .visible }
  }

  public func toolbarColorScheme(_ scheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
    asking(bars) { $0.colorScheme = scheme }
  }

  /// A bar at an edge of the screen, with its background and in its colour scheme.
  func looking(_ look: BarLook, _ appearance: BarAppearance? = nil, at edge: VerticalEdge, over scroll: ScrollEdges)
    -> some View
  {
    let theme = Theme.current
    let isOverContent = edge == .top ? scroll.offset > 0 : scroll.hasMoreBelow
    let own = look.background ?? appearance?.color.map { AnyShapeStyle(Color($0)) }
    // Glass has no background but one that is given to it.
    let isShown =
      (look.showsBackground ?? appearance?.hasBackground ?? isOverContent) && (own != nil || !theme.hasGlass)
    let hasRule = !theme.hasGlass && look.background == nil && appearance?.hasRule != false
    return background {
      if isShown {
        Rectangle()
          .fill(own ?? AnyShapeStyle(.bar))
          .overlay(alignment: edge == .top ? .bottom : .top) {
            if hasRule {
              Rule(color: appearance?.ruleColor.map(Color.init(uiColor:)) ?? Color(theme.navigationBar.rule))
            }
          }
          .ignoresSafeArea()
      } else if theme.hasGlass, isOverContent {
        scroll.fade(toward: edge == .top ? .top : .bottom)
      }
    }
    .inEnvironment(given: look.colorScheme as Any) { $0.colorScheme = look.colorScheme ?? $0.colorScheme }
  }

  private func asking(_ bars: [ToolbarPlacement], kind: String = #function, _ change: @escaping (inout BarLook) -> Void)
    -> Modified<Self>
  {
    let named = bars.isEmpty ? [.navigationBar] : bars.map { $0 == .automatic ? .navigationBar : $0 }
    return reporting(kind: kind) { _ in BarWish(bars: named, apply: change) }
  }
}
