import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// An extruded node: its outline swept back from z = 0.
struct Solid {
  let node: Node
  /// What its caps show.
  let parts: Node.Parts
  let extrusion: Layer.Extrusion
  /// The effects that it takes on its faces. With sublayers in its space, the opacity must fade those too.
  let effects: Effects

  init(_ node: Node, parts: Node.Parts) {
    self.node = node
    self.parts = parts
    extrusion = node.layer.extrusion ?? Layer.Extrusion()
    effects = Effects(of: node, stages: node.layer.preserves3D ? .surface : [.surface, .opacity])
  }

  var outline: FaceShape { node.outline(withChildren: parts.contains(.children)) }

  /// Whether its shape is what an SVG drawing in it paints, of which `outline` is only the bounds.
  var isTraced: Bool { node.takesShapeOfArtwork && !Rim(of: self).runsOn }

  /// Its shadow without itself, and how far behind the front that lies.
  var shadow: (filter: FilterPlan, depth: Double)? {
    guard let shadow = node.layer.shadow else { return nil }
    var graph = FilterGraph()
    graph.addShadow(
      of: FilterGraph.source, color: shadow.color, sigma: Point(shadow.blur, shadow.blur), offset: shadow.offset)
    return (FilterPlan(graph, source: Drawing.Traits(copies: effects.copies)), extrusion.depth + shadow.elevation)
  }

  /// Whether a background, a border or a stroke lies beside the outline, though it may be within the outline's box.
  var drawsBesideFigure: Bool {
    guard case .figure(let figure) = node.content else { return false }
    let strokeIsApart = figure.fill != nil && figure.stroke != nil && figure.rule == .evenOdd
    return node.layer.background != nil || node.layer.border != nil || strokeIsApart
  }

  /// Whether it draws nothing but the outlines of glyphs.
  var isBareText: Bool {
    func isText(_ node: Node) -> Bool {
      guard node.layer.background == nil, node.layer.border == nil, node === self.node || !node.layer.spreads else {
        return false
      }
      if node.childrenAreContent { return node.children.count == 1 && node.children[0].node.map(isText) == true }
      guard case .figure(let figure) = node.content else { return false }
      return figure.isText && figure.pictures.isEmpty && node.children.isEmpty
    }
    return isText(node)
  }

  /// Around the solid and its shadow on the screen.
  func reach(at placement: Placement) -> Box {
    let cap = effects.box(around: node.faceBox(of: parts))
    let swept = outline.silhouette.box
    let back = placement.lowered(by: extrusion.depth)
    let passesEye = [placement, back].contains { end in
      swept.corners.contains { !(end.transform.apply(to: $0.homogeneous).w > 0) }
    }
    guard !passesEye || swept.isEmpty else { return .everything }
    let body = placement.flat.reach(of: cap.union(swept)).union(back.flat.reach(of: swept))
    return shadow.map { body.union(placement.lowered(by: $0.depth).flat.reach(of: $0.filter.box(around: cap))) } ?? body
  }
}

extension Placement {
  /// The plane that lies so far behind this one.
  func lowered(by depth: Double) -> Placement {
    var lower = self
    lower.transform = transform.translatedBy(x: 0, y: 0, z: -depth)
    return lower
  }
}
