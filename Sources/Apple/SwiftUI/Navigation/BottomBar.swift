import LaminaRuntime

extension Region.Role {
  package static let toolbar = Self("toolbar")
}

/// The bar at the bottom of one screen.
nonisolated struct BottomBar: View {
  let items: [Element]
  let search: SearchField?
  let look: BarLook
  let scroll: ScrollEdges
  /// What the system keeps below it. Nil if it stands on another bar.
  let systemInset: CGFloat?

  private var metrics: Theme.NavigationBar { Theme.current.navigationBar }

  var isShown: Bool { !look.isHidden && (!items.isEmpty || search != nil) }

  var height: CGFloat {
    guard isShown else { return 0 }
    guard let whole = metrics.bottomHeight else { return metrics.bottomItemSize }
    return systemInset.map { max(whole - $0, 0) } ?? metrics.bottomItemSize + metrics.itemSpacing
  }

  var body: some View {
    HStack(spacing: metrics.itemSpacing) {
      search?.floating
      BarItems(items: items.filter { search == nil || !$0.spacing.wantsNone }, height: metrics.bottomItemSize)
    }
    .frame(height: metrics.bottomItemSize)
    .padding(.horizontal, metrics.bottomMargin)
    .frame(maxWidth: .infinity)
    .frame(height: height, alignment: .top)
    .looking(look, at: .bottom, over: scroll)
    .group(.toolbar)
  }
}
