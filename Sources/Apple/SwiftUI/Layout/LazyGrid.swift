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
  private let grid: Primitive

  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    grid = LazyGridArranger(items: columns, guide: alignment.guide, spacing: spacing ?? Spacing.usualGap).view(
      of: content())
  }

  public var body: some View { grid }
}

nonisolated public struct LazyHGrid<Content: View>: View {
  private let grid: Primitive

  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    grid = LazyGridArranger(items: rows, guide: alignment.guide, spacing: spacing ?? Spacing.usualGap).view(
      of: content())
  }

  public var body: some View { grid }
}

/// Cells in tracks that lie side by side along the guide's axis, line after line.
private struct LazyGridArranger: Arranger {
  let items: [GridItem]
  let guide: Guide
  let spacing: Double

  private struct Track {
    var start = 0.0
    let length: Double
    var alignment: Alignment?
  }

  private static let mostTracks = 10_000

  func view(of content: some View) -> Primitive {
    Primitive { context in
      let grid = Container(context.children(of: content, along: nil), in: context, arranger: self)
      grid.isLazy = true
      return [grid]
    }
  }

  func size(of items: [any LayoutItem], for proposal: Proposal) -> Size { arrange(items, for: proposal).size }
  func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    arrange(items, for: proposal).places
  }

  private func arrange(_ cells: [any LayoutItem], for proposal: Proposal) -> (size: Size, places: [Place]) {
    let across = guide.axis
    let tracks = tracks(in: proposal[across].flatMap { $0.isFinite ? $0 : nil })
    let used = tracks.last.map { $0.start + $0.length } ?? 0
    var size = Size.zero
    size[across] = proposal[across] ?? used
    var places: [Place] = []
    var rest = cells.compactMap { $0 as? Element }[...]
    while let first = rest.first {
      let inRow = rest.prefix(tracks.count).prefix {
        $0.traits.role == .row && $0.traits.section == first.traits.section
      }
      let margin = (size[across] - used) * guide.fraction
      let line = inRow.isEmpty ? [(first, Track(start: -margin, length: size[across]))] : Array(zip(inRow, tracks))
      let offers = line.map {
        across == .horizontal ? Proposal(width: $1.length, height: nil) : Proposal(width: nil, height: $1.length)
      }
      let depth = zip(line, offers).map { $0.0.size($1)[across.across] }.max() ?? 0
      for ((cell, track), offer) in zip(line, offers) {
        let room = offer.taken(ideal: Size(width: depth, height: depth))
        let guides = (track.alignment ?? .center).guides
        var place = Place(
          origin: guides.usualPoint(in: room) - guides.point(of: cell, for: Proposal(room)), proposal: Proposal(room))
        place.origin[across] += margin + track.start
        place.origin[across.across] += size[across.across]
        places.append(place)
      }
      rest = rest.dropFirst(line.count)
      size[across.across] += depth + (rest.isEmpty ? 0 : spacing)
    }
    return (size, places)
  }

  private func tracks(in room: Double?) -> [Track] {
    let gaps = items.map { Double($0.spacing ?? Spacing.usualGap) }
    let fixed: [Double] = items.compactMap { if case .fixed(let length) = $0.size { Double(length) } else { nil } }
    let share =
      max((room ?? 0) - gaps.dropLast().reduce(0, +) - fixed.reduce(0, +), 0)
      / Double(max(items.count - fixed.count, 1))
    var start = 0.0
    return zip(items, gaps).flatMap { item, gap in
      lengths(of: item.size, in: share, gap: gap).map { length in
        defer { start += length + gap }
        return Track(start: start, length: length, alignment: item.alignment)
      }
    }
  }

  private func lengths(of size: GridItem.Size, in share: Double, gap: Double) -> [Double] {
    switch size {
    case .fixed(let length): return [length]
    case .flexible(let least, let most): return [max(min(share, most), least)]
    case .adaptive(let least, let most):
      let count = ((share + gap) / (Double(least) + gap)).rounded(.down).integer(1, Self.mostTracks)
      return Array(repeating: share > 0 ? min((share + gap) / Double(count) - gap, most) : least, count: count)
    }
  }
}
