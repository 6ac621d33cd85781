import LaminaSupport

extension Path {
  /// The smallest rectangle around the outline itself, not its control points.
  public var boundingRect: Rect { tightBox.rect }

  /// Whether filling the path covers a point, by the even-odd rule if `eoFill` and else by the nonzero rule.
  public func contains(_ point: Point, eoFill: Bool = false) -> Bool {
    let box = controlBox
    let near = Box(min: point, max: point)
    guard box.contains(near) else { return false }
    let winding = polygons(tolerance: max(box.width, box.height) * 1e-9, detailIn: near)
      .reduce(0) { $0 + windingNumber(of: $1, around: point) }
    return FillRule(eoFill: eoFill).fills(winding)
  }

  /// The part between two fractions of the length of all subpaths together.
  public func trimmedPath(from start: Double, to end: Double) -> Path {
    let start = start.clamped(0, 1)
    let end = end.clamped(0, 1)
    guard start < end else { return Path() }
    guard start > 0 || end < 1 else { return self }
    let measured = contours.map(MeasuredContour.init)
    let total = measured.reduce(0) { $0 + $1.length }
    var result = Path()
    var before = 0.0
    for part in measured {
      let lower = start * total - before
      let upper = end * total - before
      before += part.length
      guard upper > 0, lower < part.length else { continue }
      let isWhole = lower <= 0 && upper >= part.length
      result.add(isWhole ? part.contour : Contour(open: part.curves(from: max(lower, 0), to: min(upper, part.length))))
    }
    return result
  }

  /// The point at a fraction of the length of all subpaths together; the origin for an empty path.
  public func point(at fraction: Double) -> Point { points(at: [fraction])[0] }

  func points(at fractions: [Double]) -> [Point] {
    let ruler = Ruler(self)
    return fractions.map { ruler.point(at: $0.clamped(0, 1) * ruler.length) ?? points.first ?? .zero }
  }

  package var length: Double { contours.reduce(0) { $0 + MeasuredContour($1).length } }

  package var tightBox: Box {
    var box = Box.empty
    for curve in contours.flatMap(\.curves) {
      box.include(curve.start)
      box.include(curve.end)
      for t in curve.isLine ? [] : curve.extrema { box.include(curve.point(at: t)) }
    }
    return box
  }
}

/// How a step from `start` to `end` changes the winding number around `point`: clockwise counts up.
@inline(__always) private func windingStep(from start: Point, to end: Point, around point: Point) -> Int {
  guard (start.y <= point.y) != (end.y <= point.y) else { return 0 }
  let side = (end - start).cross(point - start)
  return end.y > start.y ? (side > 0 ? 1 : 0) : (side < 0 ? -1 : 0)
}

func windingNumber(of polygon: [Point], around point: Point) -> Int {
  guard var previous = polygon.last else { return 0 }
  return polygon.reduce(0) { sum, next in
    defer { previous = next }
    return sum + windingStep(from: previous, to: next, around: point)
  }
}
