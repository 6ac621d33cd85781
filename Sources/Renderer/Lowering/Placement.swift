import LaminaGeometry
import LaminaRaster

/// Where a layer's own coordinates lie on the picture that is being made.
struct Placement {
  /// To homogeneous pixels, with depth.
  var transform: Transform3D
  var size: Size
  /// The pixels that can show.
  var viewport: Box
  /// The outline that something else will cut the drawing to.
  var seam: Seam?
  /// What a backdrop would find behind the list that is being built. Nil for nothing.
  var behind: Behind?

  var flat: ProjectionTransform { ProjectionTransform(transform) }
  var bounds: Box { Box(Rect(size: size)) }

  /// Whether the eye is on the +z side of the plane.
  var facesViewer: Bool { flat.determinant * (transform.determinant < 0 ? -1 : 1) > 0 }

  /// Greater is nearer.
  var depthOfCentre: Double {
    let centre = transform.apply(to: Vector4(size.width / 2, size.height / 2, 0, 1))
    return centre.z / centre.w
  }

  /// The transform, if it only moves and scales along the axes.
  var upright: Transform2D? { flat.affine.flatMap { $0.keepsAxes ? $0 : nil } }

  /// The most pixels that a point of `box` becomes where it shows.
  func scale(over box: Box) -> Double {
    let scale = flat.visiblePart(of: box, in: viewport)?.scale ?? flat.derivative(at: box.rect.center).stretch.most
    return scale.clamped(1e-12, 1e12)
  }

  /// The pixels of the viewport in which a box of points shows.
  func pixels(of box: Box) -> Box { flat.bounds(of: box, in: viewport) }

  /// The points that show in the viewport.
  var visiblePoints: Box { flat.visiblePart(of: .everything, in: viewport)?.box ?? .empty }

  /// The placement of coordinates that `step` takes to these.
  func inner(_ step: Transform3D, size: Size) -> Placement {
    Placement(
      transform: step.concatenating(transform), size: size, viewport: viewport, seam: seam?.seen(through: step),
      behind: behind)
  }

  func placing(_ node: Node) -> Placement { inner(node.toParent, size: node.size) }

  /// The coordinates that a node's children are placed in.
  func forChildren(of node: Node, flattens: Bool) -> Placement {
    var result = self
    if flattens { result.transform = flat.inSpace }
    return node.childrenTransform.map { result.inner($0, size: size) } ?? result
  }

  /// The same layer, drawn by itself into other pixels.
  func offscreen(_ transform: Transform2D, viewport: Box, seam: Seam? = nil) -> Placement {
    Placement(transform: Transform3D(transform), size: size, viewport: viewport, seam: seam)
  }

  func cut(to outline: Silhouette?) -> Placement {
    var result = self
    result.seam = outline.map(Seam.init)
    return result
  }

  /// The region of a path; nil, for everything, if the seam will cut it to just that.
  func region(_ path: Path, _ style: FillRegion.Style = .fill(.nonZero)) -> FillRegion? {
    guard let seam else { return FillRegion(path, style, transform: flat) }
    return seam.extend(path, style: style).map { FillRegion($0.path, $0.style, transform: flat) }
  }

  func region(_ box: RoundedBox) -> FillRegion? {
    seam == nil ? FillRegion(.box(box), transform: flat) : region(box.path)
  }

  /// Cuts commands to a path. `box` is around them, in points; if the cut would miss them, it is left out.
  func clip(_ commands: [Command], in box: Box, to path: Path, rule: FillRule = .nonZero) -> [Command] {
    guard let region = region(path, .fill(rule)), !isIdle(region, on: box) else { return commands.grouped() }
    return commands.grouped(.clip(region))
  }

  /// Whether a clip is an upright box around all that shows of `box`.
  func isIdle(_ clip: FillRegion, on box: Box) -> Bool { isIdle(clip, onPixels: pixels(of: box)) }

  func isIdle(_ clip: FillRegion, onPixels pixels: @autoclosure () -> Box) -> Bool {
    guard case .path(let path) = clip.shape, let edges = path.box, let upright else { return false }
    return edges.applying(upright).outset(by: RoundingSlack.pixels).contains(pixels().intersection(viewport))
  }
}

/// How far apart two things may be that rounding alone has parted.
enum RoundingSlack {
  static let points = 1e-7
  static let pixels = 1e-6
  /// Of a ratio from 1.
  static let ratio = 1e-9
}
