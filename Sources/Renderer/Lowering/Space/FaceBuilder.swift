import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Draws the flat parts of a layer as a face in a space.
struct FaceBuilder {
  /// What a mirror shows, for a placement of the mirror.
  typealias Reflection = (Placement) throws -> [Command]

  private let context: BuildContext
  private let node: Node
  private let parts: Node.Parts
  private let effects: Effects?
  private let site: LightSite?
  /// How far behind the layer's plane the face lies.
  var depth = 0.0

  init(_ context: BuildContext, node: Node, parts: Node.Parts, effects: Effects?, site: LightSite?) {
    self.site = site
    self.context = context
    self.node = node
    self.parts = parts
    self.effects = effects
  }

  var outline: FaceShape { node.outline(withChildren: parts.contains(.children)) }

  func add(reflection: Reflection?, at placement: Placement, to faces: inout FaceList) throws {
    // Such an operator acts even if the layer itself does not show.
    guard effects?.mixing.isBounded != false else {
      return try faces.add(drawing(reflection: reflection).commands(placement), in: .everything, inPlaneOf: placement)
    }
    let holdsAll = outline.holdsAll && !node.layer.spreads && parts.contains(.content)
    let edges = holdsAll ? outline.silhouette : boxAroundOverflow()
    let polygons = edges.polygons(detail: context.detail(over: edges.box, at: placement))
    try faces.add(polygons, rule: edges.rule, at: placement) {
      try drawing(reflection: reflection).commands($0.cut(to: edges))
    }
  }

  /// The parts with their effects, and with the mirror over the background and the content.
  func drawing(reflection: Reflection? = nil) -> Drawing {
    var drawing = Drawing(box: node.box(of: parts), traits: node.traits) { try commands(for: parts, at: $0) }
    if node.showsOnlyShadows { drawing.box = node.faceBox(of: parts) }
    if let reflection {
      let inFront = parts.intersection(node.childrenAreContent ? .border : [.children, .border])
      drawing.box = node.faceBox(of: parts)
      drawing.commands = { placement in
        var image = try reflection(placement)
        let glass = outline.silhouette
        if let region = placement.region(glass.path, glass.style) { image = image.grouped(.clip(region)) }
        let behind = try commands(for: parts.subtracting(inFront), at: placement)
        let glassAndFront =
          try image.grouped(opacity: min(node.layer.mirror, 1)) + commands(for: inFront, at: placement)
        // Shadows with no ground darken what the mirror shows.
        return node.showsOnlyShadows ? glassAndFront + behind : behind + glassAndFront
      }
    }
    return EffectBuilder(context).drawing(drawing, with: effects)
  }

  private func commands(for parts: Node.Parts, at placement: Placement) throws -> [Command] {
    let picture = try FlatBuilder(context).commands(for: parts, of: node, at: placement)
    guard let site else { return picture }
    guard node.showsOnlyShadows else { return site.light(picture, at: placement, depth: depth) }
    guard parts.contains(.background) else { return picture }
    let ground = Command.fill(placement.region(node.roundedBounds()), .color(.black), opacity: 1)
    return site.light([ground], at: placement) + picture
  }

  /// The bounds. Those of their sides that the drawing overflows move well clear of it, so that the samples cut nothing
  /// there.
  private func boxAroundOverflow() -> Silhouette {
    // Drawings without end, such as a sky, would leave the corners no precision.
    let drawn = drawing().box.intersection(node.bounds.outset(by: 1e6))
    let clear = drawn.outset(by: (drawn.width + drawn.height) / 2)
    let limit = node.bounds.outset(by: RoundingSlack.points)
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
