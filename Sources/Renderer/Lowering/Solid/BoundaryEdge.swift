import LaminaGeometry

/// A straight piece of a solid's outline. The inside is on its right.
struct BoundaryEdge {
  var start, end: Point
  /// The outward unit normals at the two ends. Along a flattened curve they are the curve's, not the edge's.
  var startNormal, endNormal: Point
  /// Of a bevelled solid.
  var startRib, endRib: Rib?

  /// A turn that flattening could have left is part of a curve: its chord is below this, and so is its bulge in tolerances.
  private static let smoothTurn = (chord: 0.7, bulge: 12.0)

  /// A highlight shows every false corner, so more is taken for a curve.
  static let leewayInLight = 3.0

  /// The sides of a polygon. `tolerance` is the one that curves were flattened to.
  static func edges(of polygon: [Point], tolerance: Double) -> [BoundaryEdge] {
    let sides = Array(polygon.sides)
    let vectors = sides.map { $1 - $0 }
    func normal(of own: Point, meeting other: Point) -> Point {
      let turn = ((own.unit ?? .zero) - (other.unit ?? .zero)).length
      let isSmooth = turn < smoothTurn.chord && turn * min(own.length, other.length) < smoothTurn.bulge * tolerance
      // The longer edge counts for more, so flat sides stay flat.
      return ((isSmooth ? own + other : own).unit ?? .zero).left
    }
    return sides.indices.map { index in
      BoundaryEdge(
        start: sides[index].0, end: sides[index].1,
        startNormal: normal(of: vectors[index], meeting: vectors[(index + sides.count - 1) % sides.count]),
        endNormal: normal(of: vectors[index], meeting: vectors[(index + 1) % sides.count]))
    }
  }
}
