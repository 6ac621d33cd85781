import LaminaSupport

/// A straight piece of the border between what polygons fill and what they do not. The inside is on its right.
package struct BoundaryEdge: Sendable {
  package var start, end: Point
  /// The outward unit normals at the two ends. Along a flattened curve they are the curve's, not the edge's.
  package var startNormal, endNormal: Point

  fileprivate func part(from lower: Double, to upper: Double) -> BoundaryEdge {
    func normal(_ t: Double) -> Point { startNormal.mixed(with: endNormal, t).unit ?? startNormal }
    return BoundaryEdge(
      start: lower == 0 ? start : start.mixed(with: end, lower), end: upper == 1 ? end : start.mixed(with: end, upper),
      startNormal: normal(lower), endNormal: normal(upper))
  }

  fileprivate var reversed: BoundaryEdge {
    BoundaryEdge(start: end, end: start, startNormal: -endNormal, endNormal: -startNormal)
  }
}

/// The true border of polygons that may cross and overlap: edges are cut where they cross, and those with the same on
/// both sides are dropped. `tolerance` is the one that curves were flattened to.
package func boundary(of polygons: [[Point]], rule: FillRule, tolerance: Double, budget: Budget) throws
  -> [BoundaryEdge]
{
  let edges = polygons.flatMap { smoothEdges(of: $0, tolerance: tolerance) }
  let windings = WindingTable(edges)
  var result: [BoundaryEdge] = []
  for (edge, cuts) in zip(edges, try crossings(of: edges, budget: budget)) {
    let stops = [0] + cuts.sorted() + [1]
    let aside = ((edge.end - edge.start).unit ?? .zero).left * (tolerance * 1e-4)
    for (lower, upper) in zip(stops, stops.dropFirst()) where lower < upper {
      let middle = edge.start.mixed(with: edge.end, (lower + upper) / 2)
      try budget.spend(2 * windings.cost(at: middle), of: .work, on: "the outline of an extrusion")
      let left = rule.fills(windings[middle + aside])
      let right = rule.fills(windings[middle - aside])
      if left != right {
        result.append(right ? edge.part(from: lower, to: upper) : edge.part(from: lower, to: upper).reversed)
      }
    }
  }
  return result
}

private func smoothEdges(of polygon: [Point], tolerance: Double) -> [BoundaryEdge] {
  let steps = polygon.sides.filter { ($1 - $0).length > tolerance * 1e-6 }
  let vectors = steps.map { $1 - $0 }
  func normal(of own: Point, meeting other: Point) -> Point {
    let turn = ((own.unit ?? .zero) - (other.unit ?? .zero)).length
    // A turn that flattening could have left is part of a curve. The longer edge counts for more, so flat sides stay
    // flat.
    let isSmooth = turn < 0.7 && turn * min(own.length, other.length) < 12 * tolerance
    return ((isSmooth ? own + other : own).unit ?? .zero).left
  }
  return steps.indices.map { index in
    BoundaryEdge(
      start: steps[index].0, end: steps[index].1,
      startNormal: normal(of: vectors[index], meeting: vectors[(index + steps.count - 1) % steps.count]),
      endNormal: normal(of: vectors[index], meeting: vectors[(index + 1) % steps.count]))
  }
}

/// For each edge, the fractions at which others meet it. Sweeps along x.
private func crossings(of edges: [BoundaryEdge], budget: Budget) throws -> [[Double]] {
  let boxes = edges.map { Box(around: [$0.start, $0.end]) }
  let order = edges.indices.sorted { boxes[$0].min.x < boxes[$1].min.x }
  var cuts = [[Double]](repeating: [], count: edges.count)
  let stepsToKeepACut = 1000
  for (place, first) in order.enumerated() {
    var steps = stepsToKeepACut
    for second in order[(place + 1)...] {
      guard boxes[second].min.x <= boxes[first].max.x else { break }
      steps += 1
      guard boxes[first].intersects(boxes[second]) else { continue }
      let a = edges[first].end - edges[first].start
      let b = edges[second].end - edges[second].start
      let gap = edges[second].start - edges[first].start
      let s = gap.cross(b) / a.cross(b)
      let t = gap.cross(a) / a.cross(b)
      guard s > -1e-9, s < 1 + 1e-9, t > -1e-9, t < 1 + 1e-9 else { continue }
      for (edge, fraction) in [(first, s), (second, t)] where fraction > 1e-9 && fraction < 1 - 1e-9 {
        cuts[edge].append(fraction)
        steps += stepsToKeepACut
      }
    }
    try budget.spend(steps, of: .work, on: "the outline of an extrusion")
  }
  return cuts
}

/// Edges sorted into rows, for asking the winding number of many points. Each row has as many corners as the next, so
/// one far corner cannot crowd the rest into a single row.
private struct WindingTable {
  private var rows: [[(Point, Point)]]
  /// Where each row but the first starts.
  private let tops: [Double]

  init(_ edges: [BoundaryEdge]) {
    let levels = edges.map(\.start.y).sorted()
    let count = min(edges.count / 8 + 1, 128)
    tops = (1..<count).map { levels[$0 * levels.count / count] }
    rows = Array(repeating: [], count: count)
    for edge in edges {
      for row in row(min(edge.start.y, edge.end.y))...row(max(edge.start.y, edge.end.y)) {
        rows[row].append((edge.start, edge.end))
      }
    }
  }

  private func row(_ y: Double) -> Int { tops.count { $0 <= y } }

  /// How many edges a question about this point looks at.
  func cost(at point: Point) -> Int { rows[row(point.y)].count }

  subscript(point: Point) -> Int {
    rows[row(point.y)].reduce(0) { $0 + windingStep(from: $1.0, to: $1.1, around: point) }
  }
}
