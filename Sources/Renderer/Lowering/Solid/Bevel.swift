import LaminaGeometry
import LaminaSupport

/// The rounded edge of a solid, seen from the front.
///
/// From points all along the outline, ribs run inward, and the quarter circle is bent along each. Joining each rib to the
/// next gives a closed surface whatever the outline, and their ends are the outline of the cap. Where a stem is too thin
/// or a point too sharp for the radius, the ribs stop short, and the radius shrinks with them.
struct Bevel {
  struct Recipe: Hashable {
    let polygons: [[Point]]
    let radius, tolerance: Double
  }

  private(set) var edges: [BoundaryEdge] = []
  private(set) var cap: [[Point]] = []

  /// Where a rib starts.
  private struct Foot {
    let point: Point
    /// The way in, so long that it gains one unit of distance from the outline.
    let inward: Point
    /// The normals of the edges that end and start here.
    let before, after: Point
    /// Whether it lies within a side.
    var isExtra = false
  }

  /// How fast the radius may change along the outline.
  private static let steepestTaper = 0.35
  /// In radians, between the ribs that fan out from a hollow corner.
  private static let fanStep = 0.26
  private static let mostExtraFeet = 20_000.0

  init(polygons: [[Point]], radius: Double, tolerance: Double, budget: Budget) throws {
    let perimeter = polygons.reduce(0) { $1.sides.reduce($0) { $0 + ($1.1 - $1.0).length } }
    let spacing = max(0.75 * radius, 30 * tolerance, perimeter / Self.mostExtraFeet)
    let loops = polygons.map {
      Self.feet(of: BoundaryEdge.edges(of: $0, tolerance: tolerance * BoundaryEdge.leewayInLight), spacing: spacing)
    }
    var walker = RibWalker(outline: loops.map { $0.map(\.point) }, radius: radius, spacing: spacing, budget: budget)
    for feet in loops {
      let ribs = try feet.map { try walker.rib(from: $0.point, inward: $0.inward) }
      Self.taper(ribs, at: feet)
      let kept = feet.indices.filter { !feet[$0].isExtra || !Self.isNeedless($0, among: ribs, tolerance: tolerance) }
      cap.append(kept.map { ribs[$0].point(at: 1) })
      for (start, end) in zip(kept, kept.dropFirst() + kept.prefix(1)) {
        edges.append(
          BoundaryEdge(
            start: feet[start].point, end: feet[end].point, startNormal: feet[start].after, endNormal: feet[end].before,
            startRib: ribs[start], endRib: ribs[end]))
      }
    }
  }

  private static func feet(of edges: [BoundaryEdge], spacing: Double) -> [Foot] {
    var feet: [Foot] = []
    for (previous, edge) in zip(edges.suffix(1) + edges, edges) {
      let before = previous.outward
      let own = edge.outward
      let turn = atan2(before.cross(own), before.dot(own))
      if turn < -fanStep, previous.endNormal != edge.startNormal {
        let count = Int(-turn / fanStep) + 1
        for step in 0...count {
          let normal = before.applying(Transform2D(rotationAngle: turn * Double(step) / Double(count)))
          feet.append(Foot(point: edge.start, inward: -normal, before: normal, after: normal))
        }
      } else {
        let middle = (before + own).unit ?? own
        let length = turn > 0 ? min(1 / cos(turn / 2), RibWalker.longestStride) : 1
        feet.append(
          Foot(point: edge.start, inward: middle * -length, before: previous.endNormal, after: edge.startNormal))
      }
      let pieces = Int((edge.end - edge.start).length / spacing) + 1
      for piece in 1..<pieces {
        let share = Double(piece) / Double(pieces)
        let normal = edge.startNormal.mixed(with: edge.endNormal, share).unit ?? own
        feet.append(
          Foot(
            point: edge.start.mixed(with: edge.end, share), inward: -own, before: normal, after: normal, isExtra: true))
      }
    }
    return feet
  }

  /// Twice round in each direction, so that it does not matter where the loop starts.
  private static func taper(_ ribs: [Rib], at feet: [Foot]) {
    let twice = Array(ribs.indices) + ribs.indices
    for order in [twice, twice.reversed()] {
      for (from, to) in zip(order, order.dropFirst()) {
        ribs[to].radius = min(
          ribs[to].radius, ribs[from].radius + steepestTaper * (feet[to].point - feet[from].point).length)
      }
    }
  }

  /// Whether a rib is the mean of its neighbours.
  private static func isNeedless(_ index: Int, among ribs: [Rib], tolerance: Double) -> Bool {
    let own = ribs[index]
    return [ribs[index - 1], ribs[(index + 1) % ribs.count]].allSatisfy { other in
      let difference = (other.point(at: 1) - other.point(at: 0)) - (own.point(at: 1) - own.point(at: 0))
      return other.radius == own.radius && difference.length < tolerance / 1000
    }
  }
}

extension BoundaryEdge {
  fileprivate var outward: Point { ((end - start).unit ?? .zero).left }
}
