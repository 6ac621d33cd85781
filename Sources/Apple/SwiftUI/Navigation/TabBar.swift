import LaminaRuntime

extension Region.Role {
  package static let tabBar = Self("tabBar")
  package static let tab = Self("tab")
}

/// It fills its tab view, and lies at the bottom of that.
nonisolated struct TabBar: View {
  let tabs: [Element]
  let chosen: Int
  let look: BarLook
  let choose: (Int) -> Void

  private var metrics: Theme.TabBar { Theme.current.tabBar }

  var body: some View {
    HStack(spacing: 0) {
      ForEach(tabs.indices, content: item)
    }
    .labelStyle(StackedLabelStyle(iconFont: .system(size: metrics.titleSize), spacing: metrics.gapBelowIcon))
    .font(.system(size: metrics.titleSize, weight: .medium))
    .lineLimit(1)
    .symbolVariant(.fill)
    .environment(\.symbolSize, metrics.iconSize)
    .padding(metrics.padding)
    .onGlass()
    .group(.tabBar)
    .padding([.horizontal, .bottom], metrics.margin)
    .frame(maxWidth: .infinity)
    .looking(look)
    .frame(maxHeight: .infinity, alignment: .bottom)
  }

  private func item(at index: Int) -> some View {
    let isChosen = index == chosen
    return VStack(spacing: metrics.gapBelowIcon) { tabs[index].traits[TabItemKey.self] }
      .overlay(alignment: .top) { tabs[index].traits[BadgeKey.self].map(badge) }
      .foregroundStyle(isChosen ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary))
      .frame(maxWidth: metrics.itemSize.width)
      .frame(height: metrics.itemSize.height)
      .background(isChosen ? Color(Theme.current.colors.tertiaryFill) : .clear, in: Capsule())
      .region(.tab) {
        $0.isSelected = isChosen
        $0.actions.tap = { choose(index) }
      }
  }

  private func badge(_ text: Text) -> some View {
    text
      .font(.footnote)
      .foregroundStyle(.white)
      .fixedSize()
      .padding(.horizontal, metrics.badgePadding)
      .frame(minWidth: metrics.badgeSize, minHeight: metrics.badgeSize)
      .background(.red, in: Capsule())
      .offset(metrics.badgeOffset)
      .accessibilityHidden(true)
  }
}

nonisolated struct PageDots: View {
  let count: Int
  let chosen: Int
  let choose: (Int) -> Void

  var body: some View {
    let metrics = Theme.current.tabBar
    HStack(spacing: metrics.dotSpacing) {
      ForEach(0..<count) { index in
        Circle()
          .fill(.white.opacity(index == chosen ? 1 : metrics.otherDotsOpacity))
          .frame(width: metrics.dotSize, height: metrics.dotSize)
          .button(labelled: "Page \(index + 1)") { choose(index) }
      }
    }
    .padding(metrics.margin)
    .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottom)
  }
}
