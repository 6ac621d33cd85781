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
    guard distance >= 0, distance <= length, let (part, within) = locate(distance) else { return nil }
    let place = part.point(at: within)
    let way = part.direction(at: within)
    return Transform2D(a: way.x, b: way.y, c: -way.y, d: way.x, tx: place.x, ty: place.y)
  }

  /// Nil if the path has no length.
  func point(at distance: Double) -> Point? { locate(distance).map { $0.point(at: $1) } }

  private func locate(_ distance: Double) -> (part: MeasuredContour, distance: Double)? {
    guard let index = ends.firstIndex(where: { $0 >= distance }) ?? ends.indices.last else { return nil }
    return (parts[index], distance - (index > 0 ? ends[index - 1] : 0))
  }
}
