import LaminaGeometry
import LaminaRaster

// The seam rule: an edge is anti-aliased once, by the last thing that cuts along it.
//
// Coverage is treated as alpha. So if a shape covers a of a pixel, and a clip of the very same outline then cuts it, the
// pixel gets a·a where it should get a: half-covered, it comes out a quarter. Faces in a 3D space fare worse. Two that
// share an edge own a and 1 − a of a pixel's samples; if each has faded its own picture there too, they add up to
// a² + (1 − a)², and at a = ½ half of the background shows through the join.
//
// The cure is for the inner shape to give the edge up. Wherever its own edge lies on the outline that will cut it, it is
// drawn on past that outline, so its coverage there is 1 and the product is a·1. No pixel gains by it, since all that is
// added lies outside the cut. It must be decided before rasterizing, from the geometry, and three cases are recognised:
// the same path, one of the paths that the outline is made of, and the sides of a box that reach the outline's box.

/// An outline that something else will cut a drawing to, as seen from that drawing's coordinates.
struct Seam: Equatable {
  private let outline: Silhouette
  /// From the outline's coordinates. It keeps the axes, so boxes stay boxes.
  private var transform = Transform2D.identity

  init(_ outline: Silhouette) { self.outline = outline }

  static func == (a: Seam, b: Seam) -> Bool { a.outline === b.outline && a.transform == b.transform }

  var box: Box { outline.box.applying(transform) }

  /// The seam in coordinates that `step` takes to the present ones. Nil if it no longer lies along their axes.
  func seen(through step: Transform3D) -> Seam? {
    guard let affine = ProjectionTransform(step).affine, affine.keepsAxes, step.m43 == 0, let back = affine.inverted(),
      outline.survives(back)
    else { return nil }
    var seam = self
    seam.transform = transform.concatenating(back)
    return seam
  }

  /// Whether `extend` could change a shape. Text is spared being written out as a path unless it could.
  func mayFollow(_ shape: FillRegion.Shape) -> Bool {
    guard case .glyphs(let run) = shape else { return true }
    let count = run.glyphs.reduce(0) { $0 + $1.outline.path.points.count }
    return run.glyphs.count == 1 || (outline.parts + [outline]).contains { $0.path.points.count == count }
  }

  /// Whether the outline is this path's inside and its stroke together.
  func isFilledStroke(of path: Path) -> Bool { outline.includesInside && matches(outline, path) }

  var isFilledStroke: Bool { outline.includesInside }

  /// What to draw in place of a shape, so that it has no edge of its own on the seam. Nil for everything.
  func extend(_ path: Path, style: FillRegion.Style) -> (path: Path, style: FillRegion.Style)? {
    if outline.style == style {
      if matches(outline, path) { return nil }
      if let share = share(ofPart: path) { return (Path(polygon: share.corners), .fill(.nonZero)) }
    }
    guard case .fill = style, let own = path.box else { return (path, style) }
    guard !own.contains(box.outset(by: -RoundingSlack.points)) else { return nil }
    return (Path(polygon: extend(own).corners), .fill(.nonZero))
  }

  /// A box whose sides that reach the seam's box have moved far past it.
  func extend(_ own: Box) -> Box {
    let limit = box.outset(by: -RoundingSlack.points)
    let far = box.farBeyond
    var result = own
    if own.min.x <= limit.min.x, own.max.x > limit.min.x { result.min.x = far.min.x }
    if own.min.y <= limit.min.y, own.max.y > limit.min.y { result.min.y = far.min.y }
    if own.max.x >= limit.max.x, own.min.x < limit.max.x { result.max.x = far.max.x }
    if own.max.y >= limit.max.y, own.min.y < limit.max.y { result.max.y = far.max.y }
    return result
  }

  private func matches(_ known: Silhouette, _ path: Path) -> Bool {
    known.path.matches(path, after: transform, tolerance: RoundingSlack.points)
  }

  /// If a path is one of the outline's parts, a box around it that reaches halfway to the others.
  private func share(ofPart path: Path) -> Box? {
    guard let own = outline.parts.firstIndex(where: { matches($0, path) }) else { return nil }
    let near = outline.parts[own].box.applying(transform)
    var share = box.farBeyond
    for index in outline.parts.indices where index != own {
      let far = outline.parts[index].box.applying(transform)
      let before = near.min - far.max
      let after = far.min - near.max
      switch max(before.x, before.y, after.x, after.y) {
      case before.x: share.min.x = max(share.min.x, near.min.x - before.x / 2)
      case before.y: share.min.y = max(share.min.y, near.min.y - before.y / 2)
      case after.x: share.max.x = min(share.max.x, near.max.x + after.x / 2)
      default: share.max.y = min(share.max.y, near.max.y + after.y / 2)
      }
    }
    return share
  }
}
