internal import LaminaLayout

nonisolated public struct LazyVStack<Content: View>: View {
  private let style: StackLines
  private let content: Content

  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    style = StackLines(guide: alignment.guide, spacing: spacing, pinned: pinnedViews)
    self.content = content()
  }

  public var body: some View {
    Primitive { [LazyContainer($0.rows(of: content, along: .vertical), style: style, in: $0)] }
  }
}

nonisolated public struct LazyHStack<Content: View>: View {
  private let style: StackLines
  private let content: Content

  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    style = StackLines(guide: alignment.guide, spacing: spacing, pinned: pinnedViews)
    self.content = content()
  }

  public var body: some View {
    Primitive { [LazyContainer($0.rows(of: content, along: .horizontal), style: style, in: $0)] }
  }
}

/// One view on each line, aligned on a guide.
private struct StackLines: LineStyle {
  let guide: Guide
  let spacing: CGFloat?
  let pinned: PinnedScrollableViews

  var axis: LayoutAxis { guide.axis.across }

  func line(of cells: [Element], after previous: Element?, before next: Element?, in breadth: Double?) -> LazyLine {
    let cell = cells[0]
    var place = Place(proposal: offer(in: breadth))
    let size = cell.size(place.proposal)
    let room = place.proposal.taken(ideal: size)
    place.origin[guide.axis] = guide.usualPosition(in: room) - cell.position(of: guide, for: place.proposal)
    let gap = previous.map { spacing.map(Double.init) ?? $0.spacing.gap(to: cell.spacing, along: axis) }
    return LazyLine(cells: [(cell, place)], gap: gap ?? 0, length: size[axis], breadth: size[guide.axis])
  }
}
