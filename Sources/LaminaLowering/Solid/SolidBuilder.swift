import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Adds a solid to a space: its shadow, the cap that faces the eye, and its sides. Cap and sides are built on the same
/// points, so the samples leave no seam between them.
struct SolidBuilder {
  private let context: Context
  private let solid: Solid
  private let cap: FaceBuilder

  /// However large a solid is shown, its outline is flattened no finer than this share of its width.
  private static let finestDetail = 1e-7
  private static let workPerSweepStep = 25

  init(_ context: Context, solid: Solid) {
    self.context = context
    self.solid = solid
    cap = FaceBuilder(context, node: solid.node, parts: solid.parts, effects: solid.effects)
  }

  func add(reflection: FaceBuilder.Reflection?, at placement: Placement, to faces: inout FaceList) throws {
    let depth = solid.extrusion.depth
    guard depth >= 0 else { throw LaminaError("the depth of an extrusion must not be negative, and is \(depth.text)") }
    let outline = solid.outline.silhouette
    guard outline.box.hasArea else { return }
    let drawing = cap.drawing()
    if let (filter, depth) = solid.shadow {
      let ground = placement.lowered(by: depth)
      let shadow = filter.drawing(of: drawing, context: context)
      faces.add(try shadow.commands(ground), in: ground.pixels(of: shadow.box), inPlaneOf: ground)
    }
    try addWhatLiesBeside(outline, of: drawing, at: placement, to: &faces)

    let back = placement.lowered(by: depth)
    let scale = max(placement.scale(over: outline.box), back.scale(over: outline.box))
    let tolerance = max(context.pixelTolerance / scale, Self.finestDetail * outline.box.width)
    let polygons = try outline.polygons(detail: Detail(tolerance: tolerance)).normalized(rule: outline.rule) { steps in
      try context.budget.spend(steps * Self.workPerSweepStep, of: .work, on: "the outline of an extrusion")
    }
    if placement.facesViewer {
      try faces.add(polygons, rule: .nonZero, at: placement) {
        try cap.drawing(reflection: reflection).commands($0.cut(to: outline))
      }
    } else if !back.facesViewer, solid.node.layer.isDoubleSided {
      try faces.add(polygons, rule: .nonZero, at: back) { try drawing.commands($0.cut(to: outline)) }
    }

    guard depth > 0 else { return }
    let edges = polygons.flatMap { BoundaryEdge.edges(of: $0, tolerance: tolerance) }
    try context.budget.spend(2 * edges.count, of: .triangles, on: "the solids have too many sides")
    let sides = SideBuilder(context, solid: solid, placement: placement, scale: scale)
    for face in try sides.faces(along: edges, cap: drawing) { faces.add(face) }
  }

  /// What the layer draws outside its outline stays flat, in the plane of the front.
  private func addWhatLiesBeside(
    _ outline: Silhouette, of drawing: Drawing, at placement: Placement, to faces: inout FaceList
  )
    throws
  {
    let overflows = !drawing.box.isEmpty && !outline.box.outset(by: Tolerance.pixels).contains(drawing.box)
    guard !solid.outline.holdsAll, solid.drawsBesideFigure || overflows else { return }
    let beside = Path { path in
      path.addRect(outline.box.farBeyond.rect)
      for polygon in outline.polygons(detail: context.detail(over: outline.box, at: placement)) {
        path.addPath(Path(polygon: polygon))
      }
    }
    let picture = placement.clip(try drawing.commands(placement), in: .everything, to: beside, rule: .evenOdd)
    faces.add(picture, in: placement.pixels(of: drawing.box), inPlaneOf: placement)
  }
}
