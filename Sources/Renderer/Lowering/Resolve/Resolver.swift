import LaminaCodecs
import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport
import LaminaText

/// Turns layers into nodes, each once.
final class Resolver {
  private let budget: Budget
  private let shaper: TextShaper
  private let caches: RenderCaches
  private let memory: FrameMemory
  /// By the identity of their paths, so that a clip that many layers share is measured once.
  private var clips: [Int: Silhouette] = [:]
  private var depth = 0

  /// A level of a scene or an SVG can take so many layers to build.
  private static let layersPerLevel = 4

  init(limits: Limits, warnings: Warnings, caches: RenderCaches, memory: FrameMemory) {
    budget = Budget(limits)
    shaper = TextShaper(cache: caches.text, warnings: warnings)
    self.caches = caches
    self.memory = memory
  }

  /// Nil if the layer changes no pixel.
  func resolve(_ layer: Layer, in parent: Size) throws -> Node? {
    try count(1)
    guard !layer.isHidden, layer.opacity > 0 || !layer.mixing.isBounded else { return nil }
    guard depth / Self.layersPerLevel <= budget.limits.nesting else {
      throw budget.limits.refusal(.nesting, "the layers are nested too deeply")
    }
    depth += 1
    defer { depth -= 1 }

    if layer.lighting != nil, !layer.isSpatial {
      shaper.warnings.add("lighting does nothing on a layer that is no 3D space")
    }
    let frame = layer.frame ?? Rect(size: parent)
    let size = frame.extent
    var children: [Node.Child] = []
    if case .layers(let held) = layer.content?.kind {
      // Each has an outline to give, so each is a node.
      children = try held.compactMap { try resolve($0, in: size).map(Node.Child.node) }
    }
    if !layer.sublayers.isEmpty { children += try resolve(layer.sublayers, in: size, areFlattened: !layer.preserves3D) }
    // A mask that draws nothing still hides everything.
    let mask = try layer.mask.flatMap { try resolve($0, in: size) ?? resolve(Layer(), in: size) }
    return Node(
      layer, size: size, toParent: layer.transformToParent(frame: frame), content: try content(of: layer, size: size),
      children: children, mask: mask, clip: layer.hasStyle ? clip(of: layer, size: size) : nil)
  }

  func resolve(_ shared: SharedLayer, in parent: Size) throws -> Still? {
    try memory.stills.value(for: FrameMemory.Use(shared: shared, size: parent)) {
      try resolve(shared.layer, in: parent).map(Still.init)
    }
  }

  private func count(_ layers: Int) throws {
    try budget.spend(layers, of: .layers, on: "the frame has too many layers")
  }

  private func resolve(_ layers: [Layer], in size: Size, areFlattened: Bool) throws -> [Node.Child] {
    var children: [Node.Child] = []
    var index = 0
    while index < layers.count {
      let start = index
      if areFlattened { index = layers.endOfBareShapes(from: start) }
      if index > start {
        try count(index - start)
        children.append(.paths(layers[start..<index]))
        continue
      }
      if case .still(let shared) = layers[index].content?.kind {
        if let still = try resolve(shared, in: size) { children.append(.still(still)) }
      } else if let node = try resolve(layers[index], in: size) {
        children.append(.node(node))
      }
      index += 1
    }
    return children
  }

  private func clip(of layer: Layer, size: Size) -> Silhouette? {
    guard let (path, rule) = layer.clipPath else {
      return layer.masksToBounds ? Silhouette(layer.roundedBounds(size: size).path, box: Box(Rect(size: size))) : nil
    }
    if let known = clips[path.identity], known.rule == rule, known.path == path { return known }
    let clip = Silhouette(path, style: .fill(rule))
    clips[path.identity] = clip
    return clip
  }

  private func content(of layer: Layer, size: Size) throws -> Node.Content? {
    switch layer.content?.kind {
    case nil: return nil
    case .figure(let figure, let fill, let rule, let stroke):
      if case .text(let text) = figure {
        return .figure(try resolve(text, size: size, fill: fill, rule: rule, stroke: stroke))
      }
      return .figure(ResolvedFigure(try shape(of: figure, size: size), fill: fill, rule: rule, stroke: stroke))
    case .image(let image, let fit, let filter):
      return .image(image, frame: fit.place(image.size, in: size), isContained: fit == .contain, filter: filter)
    case .artwork(let artwork, let natural, let fit):
      let toBounds = Transform3D(Transform2D(from: Rect(size: natural), to: fit.place(natural, in: size)))
      return try resolve(artwork, in: natural).map { .artwork($0.node, toBounds: toBounds, size: natural) }
    case .layers: return .children
    case .still: preconditionFailure("a still layer is only ever a sublayer")
    case .mesh(let mesh, let fill, let light): return .mesh(mesh, fill: fill, light: light)
    case .skybox(let cubeMap): return .sky(cubeMap.sky)
    }
  }

  private func shape(of figure: Figure, size: Size) throws -> FillRegion.Shape {
    func path(of figure: Figure) throws -> Path { try shape(of: figure, size: size).path }
    switch figure {
    case .path(let path): return .path(path)
    case .glyphs(let run): return .glyphs(run)
    case .shape(let shape): return .path(shape.path(in: Rect(size: size)))
    case .trimmed(let whole, let start, let end): return .path(try path(of: whole).trimmedPath(from: start, to: end))
    case .morph(let source, let target, let fraction):
      return .path(try path(of: source).interpolated(to: path(of: target), fraction: fraction))
    case .text(let text): return .path(try drawing(of: text, size: size).path)
    }
  }

  private func drawing(of text: StyledText, size: Size) throws -> TextDrawing {
    try shaper.shape(text.runs, style: text.style, budget: budget).drawing(in: size, warnings: shaper.warnings)
  }

  private func resolve(_ text: StyledText, size: Size, fill: Paint?, rule: FillRule, stroke: Layer.Stroke?) throws
    -> ResolvedFigure
  {
    let drawing = try drawing(of: text, size: size)
    let parts = try drawing.parts.map {
      (shape: try shape(of: Figure($0.ink), size: size), fill: text.fills[$0.run] ?? fill)
    }
    let figure =
      parts.count == 1
      ? ResolvedFigure(parts[0].shape, fill: parts[0].fill, rule: rule, stroke: stroke)
      : ResolvedFigure(drawing, parts: parts, rule: rule, stroke: stroke)
    figure.isText = true
    figure.pictures = try drawing.pictures.compactMap { run, art, transform in
      let layer = try art.layer(at: transform, fill: text.fills[run] ?? fill) { bitmap in
        try caches.glyphImages.value(for: bitmap, weight: bitmap.png.count) {
          try Image(data: bitmap.png, limits: budget.limits).store
        }
      }
      return try resolve(layer, in: size)
    }
    return figure
  }
}
