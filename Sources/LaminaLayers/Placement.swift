import LaminaGeometry
import LaminaRaster

/// Where a layer's own coordinates lie on the picture that is being made.
struct Placement {
  /// To homogeneous pixels, with depth.
  var transform: Transform3D
  var size: Size
  /// The pixels that can show.
  var viewport: Box
  /// An outline that something else will cut the drawing to. What coincides with it is drawn beyond it, so that the
  /// outline is anti-aliased once and neighbours leave no seam.
  var cutter: Silhouette?
  var depth: Int = 0
  /// Whether every image must be filtered well, because the picture is drawn small to be blurred.
  var isReduced = false

  var flat: ProjectionTransform { ProjectionTransform(transform) }
  var bounds: Box { Box(Rect(size: size)) }

  /// Whether the eye is on the +z side of the plane.
  var facesViewer: Bool { flat.determinant * (transform.determinant < 0 ? -1 : 1) > 0 }

  /// The most pixels that a point of `box` becomes where it shows.
  func scale(over box: Box) -> Double {
    (flat.visiblePart(of: box, in: viewport)?.scale ?? flat.derivative(at: box.rect.center).stretch.most).clamped(
      1e-12, 1e12)
  }

  /// The placement of coordinates that `step` takes to these.
  func inner(_ step: Transform3D, size: Size) -> Placement {
    var inner = self
    (inner.transform, inner.size, inner.depth) = (step.concatenating(transform), size, depth + 1)
    inner.cutter = cutter?.seen(through: step)
    return inner
  }

  func placing(_ layer: Layer) -> Placement {
    let frame = layer.frame ?? Rect(size: size)
    return inner(layer.transformToParent(frame: frame), size: frame.extent)
  }

  /// The coordinates that the layer's sublayers are placed in.
  func forSublayers(of layer: Layer, flattens: Bool) -> Placement {
    var result = self
    if flattens { result.transform = flat.inSpace }
    guard layer.hasStyle, layer.sublayerTransform != .identity else { return result }
    result = result.inner(layer.sublayerTransform.about(layer.anchor.point(in: size)), size: size)
    result.depth = depth
    return result
  }

  /// The same layer, drawn by itself into other pixels.
  func offscreen(_ transform: Transform2D, viewport: Box, cutter: Silhouette? = nil) -> Placement {
    Placement(transform: Transform3D(transform), size: size, viewport: viewport, cutter: cutter, depth: depth)
  }

  func cut(to outline: Silhouette?) -> Placement {
    var result = self
    result.cutter = outline
    return result
  }

  /// The region of a path; nil, for everything, if the cutter will make it so.
  func region(_ path: Path, _ style: Region.Style = .fill(.nonZero)) -> Region? {
    guard let cutter else { return Region(path, style, transform: flat) }
    if cutter.style == style, cutter.path.isNearly(path) { return nil }
    if cutter.style == style, let share = cutter.share(ofPart: path) {
      return Region(Path(polygon: share.corners), transform: flat)
    }
    guard case .fill = style, var box = path.box else { return Region(path, style, transform: flat) }
    let (limit, far) = (cutter.box.outset(by: -1e-7), cutter.beyond)
    if box.contains(limit) { return nil }
    if box.min.x <= limit.min.x, box.max.x > limit.min.x { box.min.x = far.min.x }
    if box.min.y <= limit.min.y, box.max.y > limit.min.y { box.min.y = far.min.y }
    if box.max.x >= limit.max.x, box.min.x < limit.max.x { box.max.x = far.max.x }
    if box.max.y >= limit.max.y, box.min.y < limit.max.y { box.max.y = far.max.y }
    return Region(Path(polygon: box.corners), transform: flat)
  }

  func clip(_ commands: [Command], to path: Path, rule: FillRule = .nonZero) -> [Command] {
    guard let region = region(path, .fill(rule)) else { return commands.grouped() }
    if let box = region.path.box, let affine = flat.affine, affine.keepsAxes,
      box.applying(affine).outset(by: 1e-6).contains(commands.bounds(in: viewport))
    {
      return commands.grouped()
    }
    return commands.grouped(.clip(region))
  }
}
