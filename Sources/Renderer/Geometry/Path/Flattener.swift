import LaminaSupport

/// Closed polygons, stored end to end.
package struct Polygons: ~Copyable {
  package var points = Buffer<Point>()
  /// The index after each polygon's last point.
  package var ends = Buffer<Int>()

  /// No more curves are added past this many points, so that a caller can refuse a path before it takes the memory.
  package var mostPoints: Int = 1 << 23
  package var isOverfull: Bool { points.count > mostPoints }

  package init() {}

  package mutating func removeAll() {
    points.removeAll()
    ends.removeAll()
  }

  /// Removes so many polygons from the start.
  package mutating func removeFirst(_ count: Int) {
    let firstPoint = count > 0 ? ends[count - 1] : 0
    for index in firstPoint..<points.count { points[index - firstPoint] = points[index] }
    for index in count..<ends.count { ends[index - count] = ends[index] - firstPoint }
    points.count -= firstPoint
    ends.count -= count
  }

  /// Makes a polygon of the points added since the last one, if they can enclose anything.
  package mutating func close() {
    let start = ends.count > 0 ? ends[ends.count - 1] : 0
    if points.count - start > 2 { ends.append(points.count) } else { points.count = start }
  }

  package var arrays: [[Point]] {
    ends.indices.map { index in ((index > 0 ? ends[index - 1] : 0)..<ends[index]).map { points[$0] } }
  }
}

/// Turns a path into the polygons that fill it.
package struct Flattener: PathSink, ~Copyable {
  package var polygons = Polygons()
  private var detail = Detail(tolerance: 1)

  package init() {}

  package mutating func flatten(_ path: Path, detail: Detail) {
    withExtendedLifetime(path) { flatten(PathView(of: path), detail: detail) }
  }

  package mutating func flatten(_ path: PathView, detail: Detail) {
    self.detail = detail
    polygons.removeAll()
    path.send(to: &self)
  }

  package mutating func flatten(_ box: RoundedBox, detail: Detail) {
    self.detail = detail
    polygons.removeAll()
    box.send(to: &self)
  }

  mutating func begin(at point: Point) { polygons.points.append(point) }
  mutating func line(from start: Point, to end: Point) { polygons.points.append(end) }
  mutating func end(closed: Bool) { polygons.close() }

  mutating func curve(_ curve: Curve) {
    guard !polygons.isOverfull else { return }
    detail.divide(curve) { part, spacing in
      let (start, slope, square, cube) = part.pushedOut(step: spacing.step)
      var t = spacing.first
      for _ in 1..<spacing.count {
        polygons.points.append(start + (slope + (square + cube * t) * t) * t)
        t += spacing.step
      }
      polygons.points.append(part.end)
    }
  }
}

extension [Point] {
  /// The ends of each side of a closed polygon.
  package var sides: some Sequence<(Point, Point)> { zip(self, dropFirst() + prefix(1)) }
}

extension Path {
  package func polygons(tolerance: Double, detailIn box: Box = .everything) -> [[Point]] {
    var flattener = Flattener()
    flattener.flatten(self, detail: Detail(tolerance: tolerance, box: box))
    return flattener.polygons.arrays
  }
}
