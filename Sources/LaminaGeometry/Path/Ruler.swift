/// A path that has been measured, so that things can be set along it.
package struct Ruler {
  private let parts: [MeasuredContour]
  /// The distance at which each part ends.
  private var ends: [Double] = []

  package init(_ path: Path, isReversed: Bool = false) {
    parts = (isReversed ? path.contours.reversed().map(\.reversed) : path.contours).map(MeasuredContour.init).filter {
      $0.length > 0
    }
    for part in parts { ends.append(length + part.length) }
  }

  package var length: Double { ends.last ?? 0 }

  /// Puts the origin at a distance along all subpaths together, with x along the path. Nil beyond its ends.
  package func frame(at distance: Double) -> Transform2D? {
    guard distance >= 0, let index = ends.firstIndex(where: { $0 >= distance }) else { return nil }
    let within = distance - (ends[index] - parts[index].length)
    let place = parts[index].point(at: within)
    let way = parts[index].direction(at: within)
    return Transform2D(a: way.x, b: way.y, c: -way.y, d: way.x, tx: place.x, ty: place.y)
  }
}
