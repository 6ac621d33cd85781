/// One subpath as a chain of curves. A closed one includes its closing line.
package struct Contour: Sendable {
  package var start: Point
  package var curves: [Curve] = []
  package var isClosed: Bool = false

  var reversed: Contour {
    Contour(start: curves.last?.end ?? start, curves: curves.reversed().map(\.reversed), isClosed: isClosed)
  }

  mutating func close() {
    if let end = curves.last?.end, end != start { curves.append(Curve(lineFrom: end, to: start)) }
    isClosed = true
  }
}

extension Path {
  package var contours: [Contour] {
    var collector = ContourCollector()
    withExtendedLifetime(self) { PathView(of: self).send(to: &collector) }
    return collector.contours
  }

  /// The path as a fill sees it.
  package var closingSubpaths: Path {
    Path { path in
      for contour in contours {
        path.add(contour)
        path.closeSubpath()
      }
    }
  }

  mutating func add(_ curve: Curve) {
    if curve.isLine {
      addLine(to: curve.end)
    } else {
      addCurve(to: curve.end, control1: curve.control1, control2: curve.control2)
    }
  }

  mutating func add(_ contour: Contour) {
    move(to: contour.start)
    for curve in contour.curves { add(curve) }
    if contour.isClosed { closeSubpath() }
  }
}

private struct ContourCollector: PathSink {
  var contours: [Contour] = []

  mutating func begin(at point: Point) { contours.append(Contour(start: point)) }
  mutating func line(from start: Point, to end: Point) { curve(Curve(lineFrom: start, to: end)) }
  mutating func curve(_ curve: Curve) { contours[contours.count - 1].curves.append(curve) }

  mutating func end(closed: Bool) {
    if closed { contours[contours.count - 1].close() }
  }
}
