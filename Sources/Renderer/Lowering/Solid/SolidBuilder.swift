import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Adds a solid to a space: its shadow, the cap that faces the eye, and its sides.
struct SolidBuilder {
  private let context: BuildContext
  private let solid: Solid
  private let site: LightSite?

  init(_ context: BuildContext, solid: Solid, site: LightSite?) {
    self.context = context
    self.solid = solid
    self.site = site
  }

  func add(reflection: FaceBuilder.Reflection?, at placement: Placement, to faces: inout FaceList) throws {
    guard let body = try SolidBody(solid, at: placement, context: context) else { return }
    let outline = solid.outline.silhouette
    let unlit = cap(in: nil).drawing()
    if let (filter, depth) = solid.shadow {
      let ground = placement.lowered(by: depth)
      let shadow = filter.drawing(of: unlit, context: context)
      faces.add(try shadow.commands(ground), in: ground.pixels(of: shadow.box), inPlaneOf: ground)
    }
    try addWhatLiesBeside(body, of: cap(in: site).drawing(), at: placement, to: &faces)

    let depth = solid.extrusion.depth
    let back = placement.lowered(by: depth)
    if placement.facesViewer {
      try faces.add(body.cap, rule: .nonZero, at: placement) {
        try filling(body, with: cap(in: site).drawing(reflection: reflection)).commands($0.cut(to: outline))
      }
    } else if !back.facesViewer, solid.node.layer.isDoubleSided {
      try faces.add(body.cap, rule: .nonZero, at: back) {
        try filling(body, with: cap(in: site, depth: depth).drawing()).commands($0.cut(to: outline))
      }
    }

    guard depth > 0 else { return }
    for var face in try SideBuilder(context, solid: solid, body: body, placement: placement).faces(
      cap: filling(body, with: unlit))
    {
      site?.light(&face)
      face.usesBrightness = site?.isLit != true
      faces.add(face)
    }
  }

  private func cap(in site: LightSite?, depth: Double = 0) -> FaceBuilder {
    var cap = FaceBuilder(context, node: solid.node, parts: solid.parts, effects: solid.effects, site: site)
    cap.depth = depth
    return cap
  }

  /// The shapes of a traced drawing cannot run on past the outline that they make together. If they are opaque, their soft
  /// edges are made hard, which leaves the anti-aliasing to the samples.
  private func filling(_ body: SolidBody, with drawing: Drawing) -> Drawing {
    guard body.isOpaqueTracing, solid.effects.opacity >= 1, solid.effects.mask == nil else { return drawing }
    let hardening = ColorMatrix(slopes: SIMD4(1, 1, 1, 16))
    return Drawing(box: drawing.box) { try drawing.commands($0).grouped(.color(.matrices([hardening]))) }
  }

  /// What the layer draws outside its outline stays flat, in the plane of the front.
  private func addWhatLiesBeside(
    _ body: SolidBody, of drawing: Drawing, at placement: Placement, to faces: inout FaceList
  ) throws {
    let outline = solid.outline.silhouette
    // A text's box is loose. The trace of its edge that this leaves would stand off from a bevel.
    let isExempt = solid.isBareText && (solid.extrusion.bevel > 0 || site != nil)
    let overflows =
      !isExempt && !drawing.box.isEmpty && !outline.box.outset(by: RoundingSlack.pixels).contains(drawing.box)
    guard !solid.outline.holdsAll, !solid.isTraced, solid.drawsBesideFigure || overflows else { return }
    let beside = Path { path in
      path.addRect(outline.box.farBeyond.rect)
      for polygon in body.border { path.addPath(Path(polygon: polygon)) }
    }
    let picture = placement.clip(try drawing.commands(placement), in: .everything, to: beside, rule: .evenOdd)
    faces.add(picture, in: placement.pixels(of: drawing.box), inPlaneOf: placement)
  }
}
