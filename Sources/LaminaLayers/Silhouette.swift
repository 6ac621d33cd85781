import LaminaGeometry
import LaminaRaster

/// The outline of a layer: the inside of a path or of its stroke.
struct Silhouette {
  var path: Path
  var style = Region.Style.fill(.nonZero)
  /// For a stroke, whether the path's inside belongs to it too.
  var includesInside = false
  var box: Box
  /// The outlines that lie side by side to make this one, if several do.
  var parts: [Silhouette] = []

  init(_ path: Path, style: Region.Style = .fill(.nonZero), includesInside: Bool = false) {
    (self.path, self.style, self.includesInside) = (path, style, includesInside)
    box = path.box ?? path.tightBox
    if case .stroke(let stroke) = style { box = box.outset(by: stroke.reach) }
  }

  /// A box that reaches past the outline by more than a pixel, however squeezed the layer is.
  var beyond: Box { box.outset(by: 100 * (box.width + box.height)) }

  var rule: FillRule { if case .fill(let rule) = style { rule } else { .nonZero } }

  func applying(_ transform: Transform2D) -> Silhouette? {
    guard transform != .identity else { return self }
    if case .stroke = style, abs(transform.stretch.most - 1) + abs(transform.stretch.least - 1) > 1e-9 { return nil }
    var moved = Silhouette(path.applying(transform), style: style, includesInside: includesInside)
    moved.parts = parts.compactMap { $0.applying(transform) }
    return moved
  }

  /// If a path is one of the parts, a box around it that reaches halfway to the others.
  func share(ofPart path: Path) -> Box? {
    guard let own = parts.firstIndex(where: { $0.path.isNearly(path) }) else { return nil }
    var share = beyond
    for index in parts.indices where index != own {
      let (near, far) = (parts[own].box, parts[index].box)
      let (before, after) = (near.min - far.max, far.min - near.max)
      switch max(before.x, before.y, after.x, after.y) {
      case before.x: share.min.x = max(share.min.x, near.min.x - before.x / 2)
      case before.y: share.min.y = max(share.min.y, near.min.y - before.y / 2)
      case after.x: share.max.x = min(share.max.x, near.max.x + after.x / 2)
      default: share.max.y = min(share.max.y, near.max.y + after.y / 2)
      }
    }
    return share
  }

  func seen(through step: Transform3D) -> Silhouette? {
    guard let affine = ProjectionTransform(step).affine, affine.keepsAxes, step.m43 == 0 else { return nil }
    return affine.inverted().flatMap(applying)
  }

  /// The outline flattened, to be filled by `rule`.
  func polygons(detail: Detail) -> [[Point]] {
    let inside = path.polygons(tolerance: detail.tolerance, detailIn: detail.box)
    guard case .stroke(let stroke) = style else { return inside }
    var stroker = Stroker()
    var dashes = 10_000
    stroker.stroke(path.dashed(stroke, allowance: &dashes) ?? path, style: stroke, detail: detail)
    guard includesInside else { return stroker.polygons.arrays }
    // Strokes run clockwise, so an inside that does too adds to them.
    let area = inside.reduce(0) { sum, polygon in
      polygon.sides.reduce(sum) { $0 + $1.0.cross($1.1) }
    }
    return stroker.polygons.arrays + (area < 0 ? inside.map { $0.reversed() } : inside)
  }
}
