extension Path {
  /// The path, reversed if most of it winds the other way. Its holes stay holes.
  package var windingClockwise: Path { Self.areClockwise(controlRings) ? self : reversed }

  package var reversed: Path { Path { path in for contour in contours { path.add(contour.reversed) } } }

  /// A glyph's outline with every side moved outward. Only its points move, so it stays as smooth as it was.
  package func thickened(by distance: Double) -> Path {
    let rings = controlRings
    let step = Self.areClockwise(rings) ? distance : -distance
    return Path { path in
      for ring in rings where !ring.isEmpty {
        let moved = ring.indices.map { ring[$0] + Self.outward(at: $0, of: ring) * step }
        path.move(to: moved[0])
        for index in stride(from: 0, to: moved.count, by: 3) {
          path.addCurve(to: moved[(index + 3) % moved.count], control1: moved[index + 1], control2: moved[index + 2])
        }
        path.closeSubpath()
      }
    }
  }

  /// The three points that start each curve of each contour.
  private var controlRings: [[Point]] { contours.map { $0.curves.flatMap { [$0.start, $0.control1, $0.control2] } } }

  private static func areClockwise(_ rings: [[Point]]) -> Bool {
    rings.reduce(0) { sum, ring in ring.indices.reduce(sum) { $0 + ring[$1].cross(ring[($1 + 1) % ring.count]) } } >= 0
  }

  /// The step that moves both sides at a corner of a clockwise ring out by 1, kept short at a spike.
  private static func outward(at index: Int, of ring: [Point]) -> Point {
    func way(_ step: Int) -> Point {
      // Control points may lie on their ends.
      (1...3).lazy.compactMap { (ring[(index + step * $0 + ring.count) % ring.count] - ring[index]).unit }.first
        ?? .zero
    }
    let arriving = -way(-1)
    let leaving = way(1)
    let sum = arriving + leaving
    let bluntest = 0.25
    return Point(sum.y, -sum.x) * (1 / Swift.max(1 + arriving.dot(leaving), bluntest))
  }
}
