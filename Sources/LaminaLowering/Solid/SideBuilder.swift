import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Makes the walls of a solid.
struct SideBuilder {
  private let context: Context
  private let solid: Solid
  private let placement: Placement
  /// The most pixels that a point of the solid becomes.
  private let scale: Double

  private var box: Box { solid.outline.silhouette.box }

  init(_ context: Context, solid: Solid, placement: Placement, scale: Double) {
    self.context = context
    self.solid = solid
    self.placement = placement
    self.scale = scale
  }

  func faces(along edges: [BoundaryEdge], cap: Drawing) throws -> [MeshFace] {
    guard let paint = solid.extrusion.paint else { return [try inOwnColors(edges, cap: cap)] }
    return try [true, false].map { alongY in
      let facing = edges.filter { (abs($0.end.x - $0.start.x) >= abs($0.end.y - $0.start.y)) == alongY }
      return try painted(facing, with: alongY ? paint.y : paint.x, alongY: alongY)
    }
  }

  private func painted(_ edges: [BoundaryEdge], with paint: Paint, alongY: Bool) throws -> MeshFace {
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
    let (surface, toUnit) = try SurfaceBuilder(context).snapshot(of: drawing, in: wall, scale: 2 * scale, at: flat)
    var face = face(edges) { point, _, depth in Point(alongY ? point.x : point.y, depth).applying(toUnit) }
    face.picture = .surface(surface)
    return face
  }

  private func inOwnColors(_ edges: [BoundaryEdge], cap: Drawing) throws -> MeshFace {
    let outline = solid.outline.silhouette
    let rim = Rim(of: solid)
    if let color = rim.plainColor {
      var face = face(edges) { _, _, _ in .zero }
      face.vertices.tint = SIMD4<Float>(color.premultipliedChannels)
      if color.isOpaque { face.vertices.tint.w = 1 }
      return face
    }
    let (surface, toUnit) = try SurfaceBuilder(context).snapshot(
      of: cap, in: box, scale: max(scale, 2), at: placement, cutTo: outline)
    // Where the cap's picture runs on past the outline, the colour on the outline is whole. Otherwise that takes a step
    // inward, past the picture's own soft edge, which is a point wide on an enlarged bitmap.
    let texel = max(box.width / Double(surface.recipe.width), box.height / Double(surface.recipe.height))
    let inset = outline.includesInside || rim.runsOn ? 0 : 1.5 * max(texel, rim.hasBitmap ? 1 : 0)
    var face = face(edges) { point, normal, _ in (point - normal * inset).applying(toUnit) }
    face.picture = .surface(surface)
    return face
  }

  /// Two triangles for each edge, shaded by the outline's normal.
  private func face(_ edges: [BoundaryEdge], texture: (Point, _ normal: Point, _ depth: Double) -> Point) -> MeshFace {
    let extrusion = solid.extrusion
    /// An edge's four vertices are its start at the front and the back, and then its end.
    func corner(_ index: Int) -> (point: Point, normal: Point, depth: Double) {
      let edge = edges[index / 4]
      let isEnd = index & 2 != 0
      return (
        isEnd ? edge.end : edge.start, isEnd ? edge.endNormal : edge.startNormal, index & 1 == 0 ? 0 : extrusion.depth
      )
    }
    let positions = (0..<4 * edges.count).lazy.map(corner).map { Point3D(x: $0.point.x, y: $0.point.y, z: -$0.depth) }
    let triangles = edges.indices.flatMap {
      [SIMD3<Int32>(0, 2, 1) &+ Int32(4 * $0), SIMD3<Int32>(2, 3, 1) &+ Int32(4 * $0)]
    }
    let geometry = MeshGeometry(positions: Array(positions), triangles: triangles) { index in
      let (point, normal, depth) = corner(index)
      var vertex = MeshGeometry.Vertex()
      vertex.texture = texture(point, normal, depth)
      vertex.brightness = extrusion.brightness.y * normal.y * normal.y + extrusion.brightness.x * normal.x * normal.x
      return vertex
    }
    var face = MeshFace(geometry, transform: placement.transform)
    face.usesBrightness = true
    face.hideBackFaces()
    return face
  }
}
