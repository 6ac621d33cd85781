package enum Clipping {
  /// Points nearer to the eye's plane than this w are cut off, so that dividing by w is safe.
  package static let nearestW: Double = 1e-7

  /// The planes, positive on the inside, between which homogeneous points show in `box`.
  package static func planes(around box: Box) -> [Vector4] {
    [
      Vector4(1, 0, 0, -box.min.x), Vector4(-1, 0, 0, box.max.x), Vector4(0, 1, 0, -box.min.y),
      Vector4(0, -1, 0, box.max.y),
    ]
  }

  /// The part of a polygon on the positive side of every plane. Concave polygons keep their winding numbers.
  package static func clip(_ polygon: [Vector4], to planes: [Vector4]) -> [Vector4] {
    planes.reduce(polygon) { polygon, plane in clip(polygon) { plane.dot($0) } }
  }

  /// The part of a polygon that lies in front of the eye and shows in `box`, after the division by w.
  package static func project(_ polygon: [Vector4], into box: Box) -> [Point] {
    let visible = clip(clip(polygon) { $0.w - nearestW }, to: planes(around: box))
    return visible.map {
      Point(($0.x / $0.w).clamped(box.min.x, box.max.x), ($0.y / $0.w).clamped(box.min.y, box.max.y))
    }
  }

  package static func clip(_ polygon: [Vector4], distance: (Vector4) -> Double) -> [Vector4] {
    guard var previous = polygon.last, !polygon.allSatisfy({ distance($0) >= 0 }) else { return polygon }
    var result: [Vector4] = []
    var before = distance(previous)
    for point in polygon {
      let after = distance(point)
      if (before >= 0) != (after >= 0) {
        // Starting from the nearer end is precise, and gives neighbours that share the edge the same point.
        result.append(
          abs(before) < abs(after)
            ? previous + (point - previous) * (before / (before - after))
            : point + (previous - point) * (after / (after - before)))
      }
      if after >= 0 { result.append(point) }
      previous = point
      before = after
    }
    return result
  }
}

extension ProjectionTransform {
  /// The part of `box` that shows in `viewport`, and the most that a length in it is magnified.
  package func visiblePart(of box: Box, in viewport: Box) -> (box: Box, scale: Double)? {
    if let affine {
      guard let inverse = affine.inverted() else { return nil }
      let visible = viewport.applying(inverse).intersection(box)
      return visible.isEmpty ? nil : (visible, affine.stretch.most)
    }
    guard !box.isEmpty else { return nil }
    let space = inSpace
    let planes = Clipping.planes(around: viewport).map(space.pullBack)
    let bounded = box.intersection(Box(min: Point(-1e12, -1e12), max: Point(1e12, 1e12)))
    let corners = Clipping.clip(bounded.corners.map(\.homogeneous), to: planes).map { Point($0.x, $0.y) }
    guard let scale = corners.map({ derivative(at: $0).stretch.most }).max(), scale.isFinite else { return nil }
    return (Box(around: corners), scale)
  }

  /// The bounds of what shows of `box` in `viewport`.
  package func bounds(of box: Box, in viewport: Box = .everything) -> Box {
    guard !box.isEmpty else { return .empty }
    if let affine { return box.applying(affine).intersection(viewport) }
    let space = inSpace
    return Box(around: Clipping.project(box.corners.map { space.apply(to: $0.homogeneous) }, into: viewport))
  }
}
