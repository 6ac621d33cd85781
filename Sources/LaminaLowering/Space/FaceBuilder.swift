import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Draws the flat parts of a layer as a face in a space.
struct FaceBuilder {
  /// What a mirror shows, for a placement of the mirror.
  typealias Reflection = (Placement) throws -> [Command]

  private let context: Context
  private let node: Node
  private let parts: Node.Parts
  private let effects: Effects?

  init(_ context: Context, node: Node, parts: Node.Parts, effects: Effects?) {
    self.context = context
    self.node = node
    self.parts = parts
    self.effects = effects
  }

  var outline: Outline { node.outline(withChildren: parts.contains(.children)) }

  func add(reflection: Reflection?, at placement: Placement, to faces: inout FaceList) throws {
    let holdsAll = outline.holdsAll && !node.layer.spreads && parts.contains(.content)
    let edges = holdsAll ? outline.silhouette : boxAroundOverflow()
    let polygons = edges.polygons(detail: context.detail(over: edges.box, at: placement))
    try faces.add(polygons, rule: edges.rule, at: placement) {
      try drawing(reflection: reflection).commands($0.cut(to: edges))
    }
  }

  /// The parts with their effects, and with the mirror over the background and the content.
  func drawing(reflection: Reflection? = nil) -> Drawing {
    let flat = FlatBuilder(context)
    var drawing = flat.drawing(parts, of: node)
    if let reflection {
      let inFront = parts.intersection(node.childrenAreContent ? .border : [.children, .border])
      drawing.box = node.faceBox(of: parts)
      drawing.commands = { placement in
        var image = try reflection(placement)
        let glass = outline.silhouette
        if let region = placement.region(glass.path, glass.style) { image = image.grouped(.clip(region)) }
        return try flat.commands(for: parts.subtracting(inFront), of: node, at: placement)
          + image.grouped(opacity: min(node.layer.mirror, 1)) + flat.commands(for: inFront, of: node, at: placement)
      }
    }
    return EffectBuilder(context).drawing(drawing, with: effects)
  }

  /// The bounds. Those of their sides that the drawing overflows move well clear of it, so that the samples cut nothing
  /// there.
  private func boxAroundOverflow() -> Silhouette {
    // Drawings without end, such as a sky, would leave the corners no precision.
    let drawn = drawing().box.intersection(node.bounds.outset(by: 1e6))
    let clear = drawn.outset(by: (drawn.width + drawn.height) / 2)
    let limit = node.bounds.outset(by: Tolerance.points)
    var box = node.bounds
    if !drawn.isEmpty {
      if drawn.min.x < limit.min.x { box.min.x = clear.min.x }
      if drawn.min.y < limit.min.y { box.min.y = clear.min.y }
      if drawn.max.x > limit.max.x { box.max.x = clear.max.x }
      if drawn.max.y > limit.max.y { box.max.y = clear.max.y }
    }
    return Silhouette(Path(polygon: box.corners))
  }
}
