import LaminaRuntime

public struct ToolbarItemPlacement: Sendable {
  enum Side { case leading, middle, trailing, bottom, keyboard, overflow }

  let side: Side
  fileprivate var isEmphasized = false

  public static let automatic = Self(side: .trailing)
  public static let topBarTrailing = Self(side: .trailing)
  public static let navigationBarTrailing = Self(side: .trailing)
  public static let primaryAction = Self(side: .trailing)
  public static let confirmationAction = Self(side: .trailing, isEmphasized: true)
  public static let destructiveAction = Self(side: .trailing)
  public static let secondaryAction = Self(side: .overflow)
  public static let topBarLeading = Self(side: .leading)
  public static let navigationBarLeading = Self(side: .leading)
  public static let navigation = Self(side: .leading)
  public static let cancellationAction = Self(side: .leading)
  public static let principal = Self(side: .middle)
  public static let bottomBar = Self(side: .bottom)
  public static let status = Self(side: .bottom)
  public static let keyboard = Self(side: .keyboard)
}

nonisolated public struct ToolbarItem<ID, Content: View>: ToolbarContent {
  public let body: _ToolbarItems

  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
    body = _ToolbarItems(content(), at: placement)
  }

  public init(id: String, placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content)
  where ID == String {
    body = _ToolbarItems(content().id(id), at: placement)
  }
}

nonisolated public struct ToolbarItemGroup<Content: View>: ToolbarContent {
  public let body: _ToolbarItems

  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    body = _ToolbarItems(content(), at: placement)
  }
}

public enum SpacerSizing: Sendable { case flexible, fixed }

nonisolated public struct ToolbarSpacer: ToolbarContent {
  public let body: _ToolbarItems

  /// At the top, where items keep to their sides, either kind only parts their glass.
  public init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic) {
    let isGapOnly = sizing == .fixed || placement.side != .bottom
    body = _ToolbarItems(Spacer().withTraits { $0[PartsGlassKey.self] = isGapOnly }, at: placement)
  }
}

nonisolated extension _ToolbarItems {
  fileprivate init(_ content: some View, at placement: ToolbarItemPlacement) {
    self.init(
      view: content.inEnvironment(given: [placement.isEmphasized, placement.side == .bottom]) {
        $0.isInConfirmingItem = placement.isEmphasized
        if placement.isEmphasized { $0.textLook.weight = .semibold }
        if placement.side == .bottom { $0.colorScheme = $0.bottomBarScheme ?? $0.colorScheme }
      }
      .withTraits { $0[SideKey.self] = placement.side })
  }
}

nonisolated extension ToolbarContent {
  public func sharedBackgroundVisibility(_ visibility: Visibility) -> some ToolbarContent {
    _ToolbarItems(view: asView.withTraits { $0[GlassKey.self] = visibility != .hidden })
  }
}

private enum SideKey: LayoutValueKey {
  static let defaultValue = ToolbarItemPlacement.Side.trailing
}

private enum GlassKey: LayoutValueKey {
  static let defaultValue = true
}

private enum PartsGlassKey: LayoutValueKey {
  static let defaultValue = false
}

extension Element {
  var partsToolbarGlass: Bool { traits[PartsGlassKey.self] }
  var toolbarSide: ToolbarItemPlacement.Side { traits[SideKey.self] }
  var isOnToolbarGlass: Bool { traits[GlassKey.self] }
}

/// They travel up to the stack as a report.
struct ToolbarItems {
  struct Schemes: Equatable {
    var top, bottom: ColorScheme?
  }

  let elements: [Element]
  /// Only the stack knows what all the views of a screen have asked of its bars.
  let adopt: (Schemes) -> Void
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
nonisolated extension View {
  public func toolbar(@ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
    toolbar(items: content().asView)
  }

  @_disfavoredOverload
  public func toolbar(@ViewBuilder content: () -> some View) -> some View { toolbar(items: content()) }

  public func navigationBarItems(leading: some View = EmptyView(), trailing: some View = EmptyView()) -> some View {
    toolbar {
      ToolbarItem(placement: .topBarLeading) { leading }
      ToolbarItem(placement: .topBarTrailing) { trailing }
    }
  }

  func offToolbarGlass() -> some View { withTraits { $0[GlassKey.self] = false } }

  private func toolbar(items: some View) -> some View {
    reporting { outer in
      let schemes = outer.lastFound(or: ToolbarItems.Schemes())
      let context = outer.child("items").changingEnvironment(given: schemes) {
        $0.schemeOutsideBar = $0.colorScheme
        $0.bottomBarScheme = schemes.bottom ?? $0.colorScheme
        $0.colorScheme = schemes.top ?? $0.colorScheme
      }
      let all = context.barItems(items)
      // No keyboard is ever shown.
      let shown = all.filter { $0.toolbarSide != .keyboard && $0.toolbarSide != .overflow }
      let hasOverflow = all.contains { $0.toolbarSide == .overflow }
      let overflow = items.modified { $0.elements(of: items).filter { $0.toolbarSide == .overflow } }
      let menu = Menu(
        content: { overflow },
        label: { Label(.more, systemImage: Theme.current.hasGlass ? "ellipsis" : "ellipsis.circle") })
      let more = hasOverflow ? context.barItems(menu) : []
      return ToolbarItems(elements: shown + more, adopt: outer.found)
    }
  }
}

extension Context {
  func barItems(_ view: some View) -> [Element] {
    let dressed = view.dynamicTypeSize(DynamicTypeSize.large ... .xxLarge).inEnvironment(given: ()) { $0.enterBar() }
    return children(of: dressed, along: .horizontal)
  }
}

extension EnvironmentValues {
  @Entry fileprivate var bottomBarScheme: ColorScheme? = nil
  @Entry fileprivate var schemeOutsideBar: ColorScheme? = nil

  /// What an item presents is no part of its bar.
  mutating func leaveBarScheme() {
    colorScheme = schemeOutsideBar ?? colorScheme
    schemeOutsideBar = nil
  }

  /// A bar takes no font from the screen that has filled it.
  fileprivate mutating func enterBar() {
    place = .bar
    imageScale = .large
    font = Font.body.with { $0.weight = Theme.current.navigationBar.itemWeight }
    lineLimit = 1
    if tint == nil, let color = BarAppearance.ofNavigationBars(atEdge: true).tint { tint = Color(color) }
  }
}
