import LaminaGeometry
import LaminaRaster
import LaminaSupport

extension Lowering {
  /// Adds an extruded layer: its shadow, the cap that faces the eye, and its sides. Cap and sides are built on the same
  /// points, so the samples leave no seam between them.
  func addSolid(
    _ parts: Parts, of layer: Layer, reflection: Drawing?, at placement: Placement, in view: SpaceView,
    to faces: inout FaceList
  ) throws {
    guard let extrusion = layer.extrusion else { return }
    guard extrusion.depth >= 0 else {
      throw LaminaError("the depth of an extrusion must not be negative, and is \(extrusion.depth.text)")
    }
    var top = layer
    (top.shadow, top.style.blur, top.blendMode) = (nil, .zero, .normal)
    if layer.preserves3D { (top.opacity, top.sublayers) = (1, []) }
    let (outline, holdsAll) = try outline(of: top, size: placement.size)
    guard outline.box.hasArea else { return }
    func drawing(_ placement: Placement, reflection: Drawing? = nil) throws -> [Command] {
      try applyEffects(of: top, at: placement) {
        try self.drawing(parts, of: top, reflection: reflection, within: outline, at: $0)
      }
    }
    func lowered(by depth: Double) -> Placement {
      var lower = placement
      lower.transform = placement.transform.translatedBy(x: 0, y: 0, z: -depth)
      return lower
    }

    if let shadow = layer.shadow {
      let ground = lowered(by: extrusion.depth + shadow.elevation)
      faces.add(picture: try cast(shadow, at: ground) { try drawing($0) }, inPlaneOf: ground, in: view)
    }
    let back = lowered(by: extrusion.depth)
    if !holdsAll,
      try top.drawsBesideFigure
        || !outline.box.outset(by: 1e-6).contains(extent(of: { try drawing($0) }, at: placement))
    {
      let beside = Path { path in
        path.addRect(outline.beyond.rect)
        for polygon in outline.polygons(detail: placement.detail(over: outline.box)) {
          path.addPath(Path(polygon: polygon))
        }
      }
      faces.add(
        picture: placement.clip(try drawing(placement), to: beside, rule: .evenOdd), inPlaneOf: placement, in: view)
    }

    let scale = max(placement.scale(over: outline.box), back.scale(over: outline.box))
    let tolerance = max(Detail.pixelTolerance / scale, 1e-7 * outline.box.width)
    let polygons = outline.polygons(detail: Detail(tolerance: tolerance))
    if placement.facesViewer {
      try faces.add(polygons, rule: outline.rule, at: placement, in: view) {
        try drawing($0.cut(to: outline), reflection: reflection)
      }
    } else if !back.facesViewer, layer.isDoubleSided {
      try faces.add(polygons, rule: outline.rule, at: back, in: view) { try drawing($0.cut(to: outline)) }
    }

    guard extrusion.depth > 0 else { return }
    let edges = try boundary(of: polygons, rule: outline.rule, tolerance: tolerance, limits: limits)
    try count(edges.count / 16, at: placement)
    let sides = Sides(
      extrusion: extrusion, box: outline.box, scale: scale, hasStroke: outline.includesInside, placement: placement)
    if let paint = extrusion.paint {
      for alongY in [true, false] {
        let facing = edges.filter { (abs($0.end.x - $0.start.x) >= abs($0.end.y - $0.start.y)) == alongY }
        faces.add(
          try painted(sides, facing, paint: alongY ? paint.y : paint.x, alongY: alongY, of: top), in: view)
      }
    } else {
      faces.add(try inOwnColors(sides, edges) { try drawing($0.cut(to: outline)) }, in: view)
    }
  }

  private func painted(_ sides: Sides, _ edges: [BoundaryEdge], paint: Paint, alongY: Bool, of layer: Layer) throws
    -> MeshFace
  {
    let (low, high) = alongY ? (sides.box.min.x, sides.box.max.x) : (sides.box.min.y, sides.box.max.y)
    let wall = Box(min: Point(low, 0), max: Point(high, sides.extrusion.depth))
    var placement = sides.placement
    placement.size = wall.rect.size
    let (picture, toTexture) = try snapshot(of: wall, scale: 2 * sides.scale, at: placement) {
      try applyEffects(of: Layer { ($0.opacity, $0.brightness) = (layer.opacity, layer.brightness) }, at: $0) {
        try everywhere(paint, at: $0)
      }
    }
    var face = sides.face(edges, color: .one) { point, _, depth in
      Point(alongY ? point.x : point.y, depth).applying(toTexture)
    }
    face.picture = picture
    return face
  }

  private func inOwnColors(_ sides: Sides, _ edges: [BoundaryEdge], drawing: Drawing) throws -> MeshFace {
    let (picture, toTexture) = try snapshot(of: sides.box, scale: max(sides.scale, 2), at: sides.placement, drawing)
    guard case .bitmap(let bitmap) = picture.pixels else { return MeshFace(transform: .identity) }
    if bitmap.commands.count == 1, case .fill(nil, .color(let color), let opacity) = bitmap.commands[0] {
      var face = sides.face(edges, color: color.opacity(opacity).premultipliedChannels) { _, _, _ in .zero }
      (face.material.usesColor, face.material.isOpaque) = (true, color.opacity(opacity).isOpaque)
      return face
    }
    // Where the drawing runs on past the outline, the colour on the outline is whole. Otherwise that takes a step
    // inward.
    let runsOn = sides.hasStroke || bitmap.commands.contains(where: \.runsOn)
    let texel = max(sides.box.width / Double(bitmap.width), sides.box.height / Double(bitmap.height))
    // An enlarged bitmap's own edge is wider than a texel.
    let inset = runsOn ? 0 : 1.5 * max(texel, bitmap.commands.contains(where: \.isPicture) ? 1 : 0)
    var face = sides.face(edges, color: .one) { point, normal, _ in (point - normal * inset).applying(toTexture) }
    face.picture = picture
    return face
  }
}

private struct Sides {
  let extrusion: Layer.Extrusion
  let box: Box
  let scale: Double
  let hasStroke: Bool
  let placement: Placement

  /// Two triangles for each edge, shaded by the outline's normal.
  func face(_ edges: [BoundaryEdge], color: SIMD4<Double>, texture: (Point, _ normal: Point, _ depth: Double) -> Point)
    -> MeshFace
  {
    var face = MeshFace(transform: placement.transform)
    face.material.usesBrightness = true
    face.hideBackFaces()
    for edge in edges {
      let first = Int32(face.positions.count)
      for (point, normal) in [(edge.start, edge.startNormal), (edge.end, edge.endNormal)] {
        for depth in [0, extrusion.depth] {
          var attributes = SIMD16<Float>(color: color)
          attributes.setTexture(texture(point, normal, depth))
          attributes[Attribute.brightness] = Float(
            extrusion.brightness.y * normal.y * normal.y + extrusion.brightness.x * normal.x * normal.x)
          face.positions.append(Point3D(x: point.x, y: point.y, z: -depth))
          face.attributes.append(attributes)
        }
      }
      face.triangles += [SIMD3(0, 2, 1) &+ first, SIMD3(2, 3, 1) &+ first]
    }
    return face
  }
}

extension Command {
  fileprivate var isPicture: Bool { if case .fill(_, .picture, _) = self { true } else { false } }

  /// Whether it paints everywhere, and cannot have an edge of its own where the outline is.
  fileprivate var runsOn: Bool {
    guard case .fill(nil, let source, _) = self else { return false }
    guard case .picture(let picture, _) = source else { return true }
    return if case .image(let image, _) = picture.pixels { !image.hasAlpha } else { false }
  }
}

extension Layer {
  fileprivate var drawsBesideFigure: Bool {
    guard case .figure(_, let fill, let rule, let stroke) = content?.kind else { return false }
    return background != nil || border != nil || (fill != nil && stroke != nil && rule == .evenOdd)
  }
}
