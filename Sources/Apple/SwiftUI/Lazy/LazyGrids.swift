internal import Lamina
internal import LaminaLayout

public struct GridItem: Sendable {
  public enum Size: Sendable {
    case fixed(CGFloat)
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  public var size: Size
  public var spacing: CGFloat?
  public var alignment: Alignment?

  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    self.size = size
    self.spacing = spacing
    self.alignment = alignment
  }
}

nonisolated public struct LazyVGrid<Content: View>: View {
  private let style: GridLines
  private let content: Content

  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    let alignment = Alignment(horizontal: alignment, vertical: .center)
    style = GridLines(items: columns, axis: .vertical, alignment: alignment, spacing: spacing, pinned: pinnedViews)
    self.content = content()
  }

  public var body: some View { Primitive { [LazyContainer($0.rows(of: content, along: nil), style: style, in: $0)] } }
}

nonisolated public struct LazyHGrid<Content: View>: View {
  private let style: GridLines
  private let content: Content

  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    let alignment = Alignment(horizontal: .center, vertical: alignment)
    style = GridLines(items: rows, axis: .horizontal, alignment: alignment, spacing: spacing, pinned: pinnedViews)
    self.content = content()
  }

  public var body: some View { Primitive { [LazyContainer($0.rows(of: content, along: nil), style: style, in: $0)] } }
}

/// Cells in tracks that lie side by side, line after line.
private struct GridLines: LineStyle {
  private struct Track {
    let start: Double
    let length: Double
    var alignment: Alignment?
  }

  let items: [GridItem]
  let axis: LayoutAxis
  let alignment: Alignment
  let spacing: CGFloat?
  let pinned: PinnedScrollableViews

  private static let mostTracks = 10_000

  func cellsPerLine(in breadth: Double?) -> Int { max(tracks(in: breadth).count, 1) }

  func line(of cells: [Element], after previous: Element?, before next: Element?, in breadth: Double?) -> LazyLine {
    var tracks = tracks(in: breadth)
    let used = tracks.last.map { $0.start + $0.length } ?? 0
    let whole = breadth ?? used
    let guide = axis == .vertical ? alignment.horizontal.guide : alignment.vertical.guide
    var margin = (whole - used) * guide.fraction
    if cells[0].sectionPart.role != .row || tracks.isEmpty {
      tracks = [Track(start: 0, length: whole)]
      margin = 0
    }

    let length = zip(cells, tracks).map { $0.size(offer(in: $1.length))[axis] }.max() ?? 0
    let placed = zip(cells, tracks).map { cell, track in
      let room = offer(in: track.length).taken(ideal: Size(width: length, height: length))
      let guides = (track.alignment ?? alignment).guides
      var place = Place(proposal: Proposal(room))
      place.origin = guides.usualPoint(in: room) - guides.point(of: cell, for: place.proposal)
      place.origin[axis.across] += margin + track.start
      return (cell, place)
    }
    let gap = previous == nil ? 0 : spacing ?? Spacing.usualGap
    return LazyLine(cells: placed, gap: gap, length: length, breadth: whole)
  }

  private func tracks(in room: Double?) -> [Track] {
    let gaps = items.map { Double($0.spacing ?? Spacing.usualGap) }
    let fixed: [Double] = items.compactMap { if case .fixed(let length) = $0.size { Double(length) } else { nil } }
    let spare = max((room ?? 0) - gaps.dropLast().reduce(0, +) - fixed.reduce(0, +), 0)
    let share = spare / Double(max(items.count - fixed.count, 1))

    var tracks: [Track] = []
    var start = 0.0
    for (item, gap) in zip(items, gaps) {
      for length in lengths(of: item.size, in: share, gap: gap) {
        tracks.append(Track(start: start, length: length, alignment: item.alignment))
        start += length + gap
      }
    }
    return tracks
  }

  private func lengths(of size: GridItem.Size, in share: Double, gap: Double) -> [Double] {
    switch size {
    case .fixed(let length):
      return [length]
    case .flexible(let least, let most):
      return [max(min(share, most), least)]
    case .adaptive(let least, let most):
      let count = ((share + gap) / (Double(least) + gap)).rounded(.down).integer(1, Self.mostTracks)
      let length = share > 0 ? min((share + gap) / Double(count) - gap, most) : least
      return Array(repeating: length, count: count)
    }
  }
}
