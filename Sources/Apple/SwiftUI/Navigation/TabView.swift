internal import Lamina
import LaminaRuntime

nonisolated public struct TabView<SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>?
  private let content: Content

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    self.selection = selection
    self.content = content()
  }

  @_disfavoredOverload public init(
    selection: Binding<SelectionValue>, @TabContentBuilder<SelectionValue> content: () -> Content
  ) {
    self.selection = selection
    self.content = content()
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
    self.init(selection: nil, content: content)
  }

  public var body: some View {
    Primitive { context in
      let hasSearchTab = context.child("search").stored { Cell(false) }
      let dressed = content.environment(\.tabLook, .bar).environment(\.isAmongTabs, true).environment(
        \.hasSearchTab, hasSearchTab.value)
      let tabs = context.children(of: dressed, along: nil)
      let ownChoice = context.stored { Cell(0) }
      let view = Placer(in: context) { frame, site in
        guard !tabs.isEmpty else { return Output() }
        hasSearchTab.updateInPass(to: tabs.contains { $0.traits[TabRoleKey.self] == .search })
        // A tab with no tag goes by its number.
        let tags = tabs.indices.map { tabs[$0].tag(as: SelectionValue.self) ?? $0 as? SelectionValue }
        let tagged = selection.flatMap { selection in
          tabs.firstIndex { $0.tag(as: SelectionValue.self) == selection.wrappedValue }
            ?? tags.firstIndex(of: selection.wrappedValue)
        }
        let chosen = tagged ?? min(ownChoice.value, tabs.count - 1)
        return output(of: tabs, chosen: chosen, in: frame, at: site, context) { index in
          ownChoice.value = index
          if let tag = tags[index] { selection?.wrappedValue = tag }
        }
      }
      return [view]
    }
  }

  private func output(
    of tabs: [Element], chosen: Int, in frame: Rect, at site: Site, _ context: Context, choose: @escaping (Int) -> Void
  ) -> Output {
    let place = context.child("bar")
    guard case .pages(let dotsFrom) = context.environment.tabLook else {
      // The bar covers what the system keeps at the bottom.
      let outer = site.extending(frame, into: .bottom)
      let systemInset = outer.maxY - frame.maxY
      let form = TabBar.Form(on: context.device.screen, sizeClass: context.environment.horizontalSizeClass)
      let insets = place.lastFound(or: false) ? Insets() : form.insets(above: systemInset)
      var output = tabs[chosen].draw(centredAt: site.inset(frame, by: insets))
      let look = output.preferences.takeLook(of: .tabBar)
      let scroll = output.preferences.take(ScrollEdges.self).first ?? ScrollEdges()
      let isHidden = look.isHidden || BarAppearance.ofTabBars(atEdge: true).isHidden
      place.found(isHidden)
      guard !isHidden else { return output }
      let bar = place.element(given: (tabs, chosen, look, scroll, form, systemInset)) {
        TabBar(
          tabs: tabs, chosen: chosen, form: form, look: look, scroll: scroll, systemInset: systemInset, choose: choose)
      }
      return output + bar.draw(at: site.filling(outer))
    }
    let page = Pages(tabs: tabs, chosen: chosen, choose: choose).output(in: frame, at: site, context.child("pages"))
    guard tabs.count >= dotsFrom else { return page }
    let dots = place.element(given: [tabs.count, chosen]) {
      PageDots(count: tabs.count, chosen: chosen, choose: choose)
    }
    return page + dots.draw(at: site.filling(frame))
  }
}

extension EnvironmentValues {
  @Entry fileprivate var isAmongTabs: Bool = false
  /// If so, a search around the tabs is that tab's alone.
  @Entry var hasSearchTab: Bool = false
}

enum TabItemKey: LayoutValueKey {
  static var defaultValue: AnyView? { nil }
}

nonisolated extension View {
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
    dormantUntilDrawn().withTraits { [label = label()] in $0[TabItemKey.self] = AnyView(label) }
  }

  /// A tab that has never been chosen makes no content, and hears of no change.
  private func dormantUntilDrawn() -> Modified<Self> {
    modified { outer in
      let isAwake = outer.stored { Cell(!outer.environment.isAmongTabs) }
      var context = outer.changingEnvironment(given: ()) { $0.isAmongTabs = false }
      context.inputs.isDormant = outer.inputs.isDormant || !isAwake.value
      let elements = context.elements(forwarding: self)
      guard context.inputs.isDormant else { return elements }
      return elements.replacingEach(in: context) { content, context in
        Wrapper(content, in: context) { _ in
          isAwake.updateInPass(to: true)
          return Output()
        }
      }
    }
  }
}
