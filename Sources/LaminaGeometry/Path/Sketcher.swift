/// Turns a path into rough polygons, with two edges for each curve. Paths that share a curve or a line still share edges.
package struct Sketcher: PathSink, ~Copyable {
  var polygons = Polygons()

  mutating func sketch(_ path: Path) {
    polygons.removeAll()
    path.send(to: &self)
  }

  mutating func begin(at point: Point) { polygons.points.append(point) }
  mutating func line(from start: Point, to end: Point) { polygons.points.append(end) }
  mutating func end(closed: Bool) { polygons.close() }

  mutating func curve(_ curve: Curve) {
    polygons.points.append(curve.point(at: 0.5))
    polygons.points.append(curve.end)
  }
}
