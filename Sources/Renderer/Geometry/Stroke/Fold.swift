import LaminaSupport

/// Where a curve bends more tightly than its stroke is wide, the ribs cross, and sweep backward beyond the centres of the
/// bend. The stroke's inner side then follows those centres, and the part beyond is this polygon. Otherwise each rib needs
/// spokes of its own, and they all cross each other.
struct Fold {
  /// From one rib to the next, if they cross.
  struct Step {
    let isOnLeft: Bool
    let centre: Point
    /// The inner ends of the ribs.
    let start, end: Point

    init?(from first: (point: Point, heading: Point), to second: (point: Point, heading: Point), radius: Double) {
      let chord = second.point - first.point
      let reach = chord.dot(second.heading) / first.heading.left.dot(second.heading)
      guard abs(reach) < radius, chord.dot(second.heading) > 0, first.heading.dot(second.heading) > 0,
        first.heading.cross(chord) * chord.cross(second.heading) > 0
      else { return nil }
      isOnLeft = reach > 0
      centre = first.point + first.heading.left * reach
      start = first.point + first.heading.left * (isOnLeft ? radius : -radius)
      end = second.point + second.heading.left * (isOnLeft ? radius : -radius)
    }
  }

  fileprivate let isOnLeft: Bool
  fileprivate var centres: [Point] = []
  fileprivate var rim: [Point]

  func add(to polygons: inout Polygons) {
    let corners = centres + rim.reversed()
    for corner in isOnLeft ? corners : corners.reversed() { polygons.points.append(corner) }
    polygons.close()
  }
}

extension [Fold] {
  /// Puts a step in place of the last points of the stroke's inner side.
  mutating func add(_ step: Fold.Step, to side: inout Buffer<Point>, replacingFrom index: Int) {
    side.count = index
    if index > 1, last?.isOnLeft == step.isOnLeft, last?.rim.last == side[index - 1],
      last?.centres.last == side[index - 2]
    {
      side.count -= 1
    } else {
      append(Fold(isOnLeft: step.isOnLeft, rim: [step.start]))
    }
    side.append(step.centre)
    side.append(step.end)
    self[count - 1].centres.append(step.centre)
    self[count - 1].rim.append(step.end)
  }
}
