import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Draws nodes one over the other, each flattened into its parent's plane.
struct FlatBuilder {
  private let context: BuildContext
  private var paints: PaintBuilder { PaintBuilder(context) }

  init(_ context: BuildContext) { self.context = context }

  func draw(_ node: Node, in parent: Placement, into commands: inout [Command]) throws {
    try context.count()
    var placement = parent.placing(node)
    guard node.hasDepth || node.layer.isDoubleSided || placement.facesViewer else { return }
    if node.kind != .flat {
      context.needsNoSearches = false
      if node.seesBehind { commands.batchLongTail() }
      placement.behind = node.seesBehind ? Behind(commands, over: parent.behind) : nil
    }
    switch node.kind {
    case .flat: try draw(.all, of: node, at: placement, into: &commands)
    case .group where node.layer.material != nil:
      let site = try LightRig(context, items: []).site(of: node, standing: Stance.ofRoot(node), at: placement)
      commands += try FaceBuilder(context, node: node, parts: .all, effects: node.effects, site: site).drawing()
        .commands(placement)
    case .group: commands += try EffectBuilder(context).apply(node.effects, to: drawing(.all, of: node), at: placement)
    case .space, .solid: commands += try SpaceBuilder(context).draw(Space(node), at: placement)
    }
  }

  func drawing(_ parts: Node.Parts, of node: Node) -> Drawing {
    Drawing(box: node.box(of: parts), traits: node.traits) { try commands(for: parts, of: node, at: $0) }
  }

  func commands(for parts: Node.Parts, of node: Node, at placement: Placement) throws -> [Command] {
    var commands: [Command] = []
    try draw(parts, of: node, at: placement, into: &commands)
    return commands
  }

  private func draw(_ parts: Node.Parts, of node: Node, at placement: Placement, into commands: inout [Command]) throws
  {
    if parts.contains(.background), let paint = node.layer.background {
      let region = placement.region(node.layer.roundedBounds(size: node.size))
      try paints.fill(region, with: paint, at: placement, into: &commands)
    }
    if parts.contains(.content), let content = node.content {
      try draw(content, of: node, at: placement, into: &commands)
    }
    if parts.contains(.children), !node.children.isEmpty { try drawChildren(of: node, at: placement, into: &commands) }
    if parts.contains(.border), let border = node.layer.border, border.width > 0 {
      var ring = node.roundedBounds()
      if let seam = placement.seam {
        ring = seam.extend(ring, style: .fill(.nonZero))?.path ?? Path(seam.box.farBeyond.rect)
      }
      ring.addPath(node.roundedBounds(inset: border.width))
      let region = FillRegion(ring, .fill(.evenOdd), transform: placement.flat)
      try paints.fill(region, with: border.paint, at: placement, into: &commands)
    }
  }

  private func draw(_ content: Node.Content, of node: Node, at placement: Placement, into commands: inout [Command])
    throws
  {
    switch content {
    case .figure(let figure): try draw(figure, at: placement, into: &commands)
    case .image(let image, let frame, let isContained, let filter):
      let region = placement.region(isContained ? Path(frame) : node.roundedBounds())
      var drawn: [Command] = []
      try paints.fill(region, with: Paint(image, in: frame, filter: filter), at: placement, into: &drawn)
      let isRounded = isContained && node.layer.cornerRadius > 0
      commands += isRounded ? placement.clip(drawn, in: Box(frame), to: node.roundedBounds()) : drawn
    case .artwork(let artwork, let toBounds, let size):
      var drawn: [Command] = []
      try draw(artwork, in: placement.inner(toBounds, size: size), into: &drawn)
      let box = artwork.reach(under: artwork.toParent.concatenating(toBounds))
      commands += placement.clip(drawn, in: box, to: node.roundedBounds())
    case .children, .mesh, .sky: break
    }
  }

  private func draw(_ figure: ResolvedFigure, at placement: Placement, into commands: inout [Command]) throws {
    func region(_ style: FillRegion.Style, at placement: Placement) -> FillRegion? {
      // Glyphs stay glyphs unless the seam may be their own outline.
      guard placement.seam?.mayFollow(figure.shape) == true else {
        return FillRegion(figure.shape, style, transform: placement.flat)
      }
      return placement.region(figure.path, style)
    }
    // Where the seam is the stroke's outer edge, the stroke runs on outward, and keeps its inner edge.
    if let stroke = figure.stroke, let seam = placement.seam, seam.isFilledStroke, seam.isFilledStroke(of: figure.path)
    {
      var outside = Path(seam.box.farBeyond.rect)
      outside.addPath(figure.path)
      let region = FillRegion(outside, .fill(.evenOdd), transform: placement.flat)
      try paints.fill(region, with: stroke.paint, at: placement, into: &commands)
    }
    if !figure.parts.isEmpty {
      let meetSeam = placement.seam != nil && region(.fill(figure.rule), at: placement) == nil
      try drawParts(of: figure, meetSeam: meetSeam, at: placement, into: &commands)
    } else if let paint = figure.fill {
      try paints.fill(region(.fill(figure.rule), at: placement), with: paint, at: placement, into: &commands)
    }
    if let stroke = figure.stroke {
      let own = placement.seam?.isFilledStroke == true ? placement.cut(to: nil) : placement
      try paints.fill(region(.stroke(stroke.style), at: own), with: stroke.paint, at: placement, into: &commands)
    }
    for picture in figure.pictures { try draw(picture, in: placement, into: &commands) }
  }

  /// Where the seam cuts along the parts' own edges, each runs on for a pixel, so that those are anti-aliased once.
  private func drawParts(
    of figure: ResolvedFigure, meetSeam: Bool, at placement: Placement, into commands: inout [Command]
  )
    throws
  {
    var styles = [FillRegion.Style.fill(figure.rule)]
    if meetSeam {
      styles.append(.stroke(StrokeStyle(lineWidth: 3 / placement.scale(over: figure.box), lineJoin: .round)))
    }
    for case (let shape, let paint?) in figure.parts {
      for style in styles {
        try paints.fill(
          FillRegion(shape, style, transform: placement.flat), with: paint, at: placement, into: &commands)
      }
    }
  }

  private func drawChildren(of node: Node, at placement: Placement, into commands: inout [Command]) throws {
    let inner = placement.forChildren(of: node, flattens: true)
    guard let horizon = horizon(of: placement) else { return try draw(node.children, in: inner, into: &commands) }
    var beforeHorizon = inner
    beforeHorizon.behind = node.seesBehind ? Behind(commands, over: placement.behind) : nil
    var drawn: [Command] = []
    try draw(node.children, in: beforeHorizon, into: &drawn)
    commands += drawn.grouped(.clip(horizon))
  }

  /// What is behind both its own eye and an outer one would have w > 0 again, and show beyond the outer plane's horizon.
  /// This is the part of the viewport on the near side, if the horizon runs through it.
  private func horizon(of placement: Placement) -> FillRegion? {
    guard placement.flat.affine == nil, let inverse = placement.flat.inverted() else { return nil }
    let corners = placement.viewport.corners.map { Vector4($0.x, $0.y, 1, 0) }
    let front = Clipping.clip(corners, to: [Vector4(inverse.columnW, 0)])
    return front == corners
      ? nil : FillRegion(Path(polygon: front.map { Point($0.x, $0.y) }), transform: ProjectionTransform())
  }

  private func draw(_ children: [Node.Child], in parent: Placement, into commands: inout [Command]) throws {
    for child in children {
      switch child {
      case .paths(let layers): try draw(bareShapes: layers, in: parent, into: &commands)
      case .node(let node): try draw(node, in: parent, into: &commands)
      case .still(let still) where still.node.seesBehind: try draw(still.node, in: parent, into: &commands)
      case .still(let still):
        context.needsNoSearches = false
        commands += try still.commands(in: parent) {
          var drawn: [Command] = []
          try draw(still.node, in: parent, into: &drawn)
          return drawn
        }
      }
    }
  }

  private func draw(bareShapes layers: ArraySlice<Layer>, in parent: Placement, into commands: inout [Command]) throws {
    try context.count(layers: layers.count)
    guard parent.seam == nil else {
      for figure in layers.lazy.compactMap(ResolvedFigure.init) { try draw(figure, at: parent, into: &commands) }
      return
    }
    let flat = parent.flat
    var rest = layers
    while !rest.isEmpty {
      let plain = PlainLayers(atStartOf: rest)
      if plain.count >= ShapeRun.leastCount {
        commands.append(.shapes(ShapeRun(plain, transform: flat, stepsPerShape: plain.mostPaints)))
        rest = rest.dropFirst(plain.count)
        continue
      }
      for layer in rest.prefix(plain.count + 1) {
        if let (box, color) = layer.bareBox {
          commands.append(.fill(FillRegion(.box(box), transform: flat), .color(color), opacity: 1))
        }
        guard case .figure(.path(let path), let fill, let rule, let stroke) = layer.content?.kind else { continue }
        if let fill {
          try paints.fill(FillRegion(path, .fill(rule), transform: flat), with: fill, at: parent, into: &commands)
        }
        if let stroke {
          let region = FillRegion(path, .stroke(stroke.style), transform: flat)
          try paints.fill(region, with: stroke.paint, at: parent, into: &commands)
        }
      }
      rest = rest.dropFirst(plain.count + 1)
    }
  }
}
