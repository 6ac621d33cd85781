import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Makes the walls of a solid.
struct SideBuilder {
  private let context: BuildContext
  private let solid: Solid
  private let placement: Placement
  private let body: SolidBody

  private var box: Box { solid.outline.silhouette.box }

  init(_ context: BuildContext, solid: Solid, body: SolidBody, placement: Placement) {
    self.context = context
    self.solid = solid
    self.placement = placement
    self.body = body
  }

  func faces(cap: Drawing) throws -> [MeshFace] {
    let edges = body.edges
    guard let paint = solid.extrusion.paint else { return [try inOwnColors(edges, cap: cap)] }
    return try [true, false].flatMap { alongY in
      let facing = edges.filter { edge in
        // The edges that round a hollow corner have no length.
        let along = edge.start == edge.end ? edge.startNormal.left : edge.end - edge.start
        return (abs(along.x) >= abs(along.y)) == alongY
      }
      return try painted(facing, with: alongY ? paint.y : paint.x, alongY: alongY)
    }
  }

  private func painted(_ edges: [BoundaryEdge], with paint: Paint, alongY: Bool) throws -> [MeshFace] {
    let wall = Box(
      min: Point(alongY ? box.min.x : box.min.y, 0), max: Point(alongY ? box.max.x : box.max.y, solid.extrusion.depth))
    var flat = placement
    flat.size = wall.rect.size
    let everywhere = PaintBuilder(context).everywhere(paint)
    let brightness = Float(solid.node.layer.brightness.clamped(-1, 1))
    let drawing = Drawing(box: wall) { placement in
      let commands = try everywhere.commands(placement)
      return (brightness == 0 ? commands : commands.grouped(.color(.brightness(brightness)))).grouped(
        opacity: solid.effects.opacity)
    }
    let (surface, toUnit) = try SurfaceBuilder(context).snapshot(of: drawing, in: wall, scale: 2 * body.scale, at: flat)
    // From outside, the right side runs against y and the top against x. A picture must still read from left to right;
    // a gradient stays in line with the layer's own.
    func isTurned(_ edge: BoundaryEdge) -> Bool {
      let outward = edge.startNormal + edge.endNormal
      return paint.isPicture && (alongY ? outward.y < 0 : outward.x > 0)
    }
    return [false, true].map { turns in
      var face = face(edges.filter { isTurned($0) == turns }) { point in
        let along = alongY ? point.point.x : point.point.y
        return Point(turns ? wall.min.x + wall.max.x - along : along, point.depth).applying(toUnit)
      }
      face.picture = .surface(surface)
      return face
    }
  }

  private func inOwnColors(_ edges: [BoundaryEdge], cap: Drawing) throws -> MeshFace {
    let outline = solid.outline.silhouette
    let rim = Rim(of: solid)
    if let color = rim.plainColor {
      var face = face(edges) { _ in .zero }
      face.vertices.tint = SIMD4<Float>(color.premultipliedChannels)
      if color.isOpaque { face.vertices.tint.w = 1 }
      return face
    }
    let (surface, toUnit) = try SurfaceBuilder(context).snapshot(
      of: cap, in: box, scale: max(body.scale, 2), at: placement, cutTo: outline)
    // Where the cap's picture runs on past the outline, the colour on the outline is whole. Otherwise that takes a step
    // inward, past the picture's own soft edge, which is a point wide on an enlarged bitmap.
    let texel = max(box.width / Double(surface.recipe.width), box.height / Double(surface.recipe.height))
    let inset = outline.includesInside || rim.runsOn ? 0 : 1.5 * max(texel, rim.hasBitmap ? 1 : 0)
    var face = face(edges) { source(ofColorAt: $0, inset: inset).applying(toUnit) }
    face.picture = .surface(surface)
    return face
  }

  /// At a corner, a step in from one edge would land on the other.
  private func source(ofColorAt wall: SolidBody.WallPoint, inset: Double) -> Point {
    guard wall.distance <= inset else { return wall.point }
    if let rib = wall.rib, rib.radius > inset { return rib.point(at: inset / rib.radius) }
    let stepped = wall.onOutline - wall.outward * inset
    guard solid.isTraced, let along = wall.middle.map({ $0 - wall.onOutline }), along.length > inset else {
      return stepped
    }
    return stepped + along * (inset / along.length)
  }

  /// Without light, a wall is shaded by its normal.
  private func face(_ edges: [BoundaryEdge], texture: (SolidBody.WallPoint) -> Point) -> MeshFace {
    let brightness = solid.extrusion.brightness
    let geometry = body.walls(along: edges) { wall in
      var vertex = MeshGeometry.Vertex()
      vertex.texture = texture(wall)
      vertex.brightness = brightness.y * wall.normal.y * wall.normal.y + brightness.x * wall.normal.x * wall.normal.x
      return vertex
    }
    var face = MeshFace(geometry, transform: placement.transform)
    face.hideBackFaces()
    return face
  }
}

extension Paint {
  fileprivate var isPicture: Bool {
    switch kind {
    case .image, .pattern: true
    case .color, .gradient: false
    }
  }
}
