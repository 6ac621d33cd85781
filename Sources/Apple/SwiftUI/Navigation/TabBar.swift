internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let tabBar = Self("tabBar")
  package static let tab = Self("tab", isControl: true)
}

/// It fills its tab view, and lies at the bottom of that, or at the top on an iPad.
nonisolated struct TabBar: View {
  enum Form {
    /// Icons above their titles.
    case stacked
    /// Icons beside their titles, on a phone that is turned.
    case short
    case atTop

    init(on screen: Screen, sizeClass: UserInterfaceSizeClass?) {
      self = screen.isPad && sizeClass == .regular ? .atTop : screen.isShort ? .short : .stacked
    }

    var itemHeight: CGFloat {
      self == .stacked ? metrics.itemHeight : self == .short ? metrics.shortItemHeight : metrics.padItemHeight
    }

    /// The room that the bar takes, besides what the system keeps below it.
    func insets(above systemInset: Double) -> Insets {
      guard self != .atTop else { return Insets(top: metrics.padHeight) }
      let whole = self == .short ? metrics.shortHeight : metrics.height
      return Insets(bottom: whole.map { max($0 - systemInset, 0) } ?? itemHeight)
    }
  }

  let tabs: [Element]
  let chosen: Int
  let form: Form
  let look: BarLook
  let scroll: ScrollEdges
  let systemInset: Double
  var appearance: (_ atEdge: Bool) -> BarAppearance = BarAppearance.ofTabBars
  let choose: (Int) -> Void

  private var isOnGlass: Bool { Theme.current.hasGlass }

  /// On glass, it has a place of its own.
  private var searchTab: Int? {
    isOnGlass && form != .atTop ? tabs.firstIndex { $0.traits[TabRoleKey.self] == .search } : nil
  }

  var body: some View {
    let appearance = appearance(!scroll.hasMoreBelow)
    if form == .atTop {
      row(of: Array(tabs.indices), appearance)
        .padding(metrics.selectionOverlap)
        .onGlass(.tabBar)
        .group(.tabBar)
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .top)
    } else {
      let height = form.insets(above: systemInset).bottom + systemInset
      atBottom(appearance)
        .group(.tabBar)
        .padding(.horizontal, metrics.margin)
        .frame(maxWidth: .infinity)
        .frame(height: height, alignment: .top)
        .looking(
          isOnGlass ? BarLook(colorScheme: look.colorScheme) : look, isOnGlass ? nil : appearance, at: .bottom,
          over: scroll
        )
        .frame(maxHeight: .infinity, alignment: .bottom)
    }
  }

  private func atBottom(_ appearance: BarAppearance) -> some View {
    HStack(spacing: 0) {
      row(of: tabs.indices.filter { $0 != searchTab }, appearance)
        .padding(by: metrics.padding)
        .onGlass(isOnGlass ? .tabBar : .identity)
        .layoutPriority(1)
      if let searchTab {
        let side = form.itemHeight + 2 * metrics.padding.height
        Spacer(minLength: metrics.gapBeforeSearch)
        TabItem(label: tabs[searchTab].traits[TabItemKey.self], form: form, showsTitle: false)
          .frame(width: side, height: side)
          .tab(isChosen: searchTab == chosen, appearance) { choose(searchTab) }
          .onGlass(.tabBar)
      }
    }
  }

  private func row(of all: [Int], _ appearance: BarAppearance) -> some View {
    let overflows = form != .atTop && all.count > metrics.mostTabs
    let shown = overflows ? Array(all.prefix(metrics.mostTabs - 1)) : all
    return HStack(spacing: 0) {
      ForEach(shown, id: \.self) { index in
        item(tabs[index].traits[TabItemKey.self], badge: tabs[index].traits[BadgeKey.self], isChosen: index == chosen)
          .tab(isChosen: index == chosen, appearance) { choose(index) }
      }
      if overflows {
        let isChosen = !shown.contains(chosen) && chosen != searchTab
        MenuOpener(content: { rows(for: all.dropFirst(shown.count)) }) { open in
          item(AnyView(Label(.more, systemImage: "ellipsis")), badge: nil, isChosen: isChosen).tab(
            isChosen: isChosen, appearance
          ) {
            unsupported("the More screen of tabs", instead: "a menu opens")
            open()
          }
        }
      }
    }
  }

  private func rows(for further: ArraySlice<Int>) -> some View {
    ForEach(further, id: \.self) { index in
      MenuRow(isTicked: index == chosen, label: tabs[index].traits[TabItemKey.self]) { choose(index) }
    }
  }

  private func item(_ label: AnyView?, badge: Text?, isChosen: Bool) -> some View {
    let isStretched = metrics.itemWidth == nil || searchTab != nil
    let widest: CGFloat? = form == .atTop ? nil : isStretched ? .infinity : form == .stacked ? metrics.itemWidth : nil
    let selection = form == .atTop ? Theme.current.colors.tertiaryFill : metrics.selection
    return TabItem(label: label, form: form, isChosen: isChosen)
      .overlay(alignment: .topTrailing) {
        if form != .stacked { badge.map(self.badge)?.offset(x: metrics.badgeSize / 2, y: -metrics.badgeSize / 2) }
      }
      .frame(maxWidth: widest)
      .frame(height: form.itemHeight)
      .background {
        if isChosen {
          Capsule().fill(Color(selection)).padding(.horizontal, form == .atTop ? 0 : -metrics.selectionOverlap)
        }
      }
      .overlay(alignment: .top) {
        if form == .stacked {
          badge.map(self.badge)?.alignmentGuide(HorizontalAlignment.center) { _ in 0 }.offset(metrics.badgeOffset)
        }
      }
  }

  private func badge(_ text: Text) -> some View {
    text
      .font(.system(size: Theme.current.textStyles.footnote.size(at: .large)))
      .foregroundStyle(.white)
      .fixedSize()
      .padding(.horizontal, metrics.badgePadding)
      .frame(minWidth: metrics.badgeSize, minHeight: metrics.badgeSize)
      .background(.red, in: Capsule())
      .accessibilityHidden(true)
  }
}

private var metrics: Theme.TabBar { Theme.current.tabBar }

nonisolated extension View {
  fileprivate func tab(isChosen: Bool, _ appearance: BarAppearance, action: @escaping () -> Void) -> some View {
    let own = isChosen ? appearance.tint : appearance.unselectedTint
    let usual = isChosen ? AnyShapeStyle(.tint) : AnyShapeStyle(Color(metrics.ink))
    return foregroundStyle(own.map { AnyShapeStyle(Color($0)) } ?? usual)
      .region(.tab) {
        $0.isSelected = isChosen
        $0.onTap(action)
      }
  }
}
