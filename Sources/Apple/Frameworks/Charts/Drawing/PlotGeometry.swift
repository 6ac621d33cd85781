import SwiftUI

/// Where marks lie in a plot of a known size.
struct PlotGeometry {
  let bounds: CGRect
  private let x, y: PositionScale
  private let groups: [Plotted]
  private let heading: CGFloat

  init(of plan: ChartPlan, size: CGSize) {
    bounds = CGRect(origin: .zero, size: size)
    x = plan.x.spanning(size)
    y = plan.y.spanning(size)
    groups = plan.marks.compactMap(\.look.grouping?.key).unique
    heading = plan.axisItems.contains(where: \.headsBand) ? Metrics.bandHeading : 0
  }

  /// From the mark's start to its end on each axis. Nil if a scale has no place for it.
  func ends(of mark: ChartMark) -> (start: CGPoint, end: CGPoint)? {
    guard let across = ends(of: mark, on: x), let down = ends(of: mark, on: y) else { return nil }
    let offset = mark.look.offset
    return (
      CGPoint(x: across.start + offset.leading, y: down.start + offset.bottom),
      CGPoint(x: across.end + offset.trailing, y: down.end + offset.top)
    )
  }

  func frame(of mark: ChartMark) -> CGRect? { ends(of: mark).map { CGRect(around: [$0.start, $0.end]) } }

  func sector(of mark: ChartMark) -> Sector? {
    guard let measures = mark.sector else { return nil }
    let whole = min(bounds.width, bounds.height) / 2
    // An inset is taken once from a radius, and twice from a width.
    func radius(_ dimension: MarkDimension, within limit: CGFloat) -> CGFloat? {
      dimension.length(in: limit).map { dimension.isInset ? ($0 + limit) / 2 : $0 }
    }
    let outer = radius(measures.outerRadius, within: whole) ?? whole
    let inner = radius(measures.innerRadius, within: outer) ?? 0
    return Sector(
      turns: AnimatablePair(measures.turns.lowerBound, measures.turns.upperBound),
      radii: AnimatablePair(Double(inner), Double(outer)), inset: measures.inset,
      cornerRadius: Double(mark.look.corner?.radius ?? 0))
  }

  private func ends(of mark: ChartMark, on scale: PositionScale) -> (start: CGFloat, end: CGFloat)? {
    switch mark[scale.axis] {
    case .point(let place): return (place ?? scale.length / 2, place ?? scale.length / 2)
    case .points(let start, let end): return (start ?? 0, end ?? scale.length)
    case .between(let start, let end):
      guard let from = scale.position(of: start), let to = scale.position(of: end) else { return nil }
      return (from, to)
    case .at(let value, let dimension):
      guard let band = scale.band(of: value) else { return nil }
      var (middle, room) = ((band.start + band.end) / 2, abs(band.end - band.start))
      if scale.axis == .vertical, room > 2 * heading {
        middle = middle + heading / 2
        room = room - heading
      }
      if let grouping = mark.look.grouping, grouping.axis ?? (room > 0 ? scale.axis : nil) == scale.axis {
        let span = grouping.span.length(in: room) ?? room * Metrics.bandShare
        room = span / CGFloat(max(groups.count, 1))
        middle += room * (CGFloat(groups.firstIndex(of: grouping.key) ?? 0) + 0.5) - span / 2
      }
      guard mark.kind == .bar || mark.kind == .rectangle else { return (middle, middle) }
      let length =
        dimension.length(in: room > 0 ? room : Metrics.barWidth)
        ?? (room > 0 ? room * Metrics.bandShare : Metrics.barWidth)
      return (middle - length / 2, middle + length / 2)
    }
  }
}

extension CGRect {
  init(around points: [CGPoint]) {
    let (xs, ys) = (points.map(\.x), points.map(\.y))
    let origin = CGPoint(x: xs.min() ?? 0, y: ys.min() ?? 0)
    self.init(origin: origin, size: CGSize(width: (xs.max() ?? 0) - origin.x, height: (ys.max() ?? 0) - origin.y))
  }
}
