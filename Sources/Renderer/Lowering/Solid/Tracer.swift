import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Finds the border of all that a drawing paints: its fills, strokes and pictures, cut by their clips.
struct Tracer {
  private let budget: Budget
  private let tolerance: Double
  /// Whether all that it has met hides what lies behind.
  private(set) var isOpaque = true

  private static let workPerSweepStep = 25

  init(budget: Budget, tolerance: Double) {
    self.budget = budget
    self.tolerance = tolerance
  }

  /// Polygons that do not cross, with the inside on their right.
  func border(of shape: Silhouette, under transform: Transform2D = .identity) throws -> [[Point]] {
    let polygons = shape.polygons(detail: Detail(tolerance: tolerance / transform.stretch.most))
    return try (transform == .identity ? polygons : polygons.map { $0.map { $0.applying(transform) } })
      .normalized(rule: shape.rule, report: spend)
  }

  mutating func trace(_ node: Node, parts: Node.Parts) throws -> [[Point]] {
    try shapes(of: node, parts: parts, under: .identity).normalized(rule: .nonZero, report: spend)
  }

  private func spend(steps: Int) throws {
    try budget.spend(steps * Self.workPerSweepStep, of: .work, on: "the outline of an extrusion")
  }

  /// Borders that may overlap.
  private mutating func shapes(of node: Node, parts: Node.Parts, under transform: Transform2D) throws -> [[Point]] {
    var found: [[Point]] = []
    let bounds = Silhouette(node.roundedBounds())
    if let paint = node.layer.background { found += try border(of: bounds, in: paint, under: transform) }
    switch node.content {
    case .figure(let figure): found += try shapes(of: figure, under: transform)
    case .image(let image, let frame, let isContained, _):
      isOpaque = isOpaque && !image.hasAlpha
      found += try border(of: isContained ? Silhouette(Path(frame)) : bounds, under: transform)
    case .artwork(let artwork, let toBounds, _):
      found += try shapes(ofChild: artwork, through: toBounds, under: transform)
        .intersecting(border(of: bounds, under: transform), report: spend)
    case nil, .children, .mesh, .sky: break
    }
    for child in node.children where parts.contains(.children) {
      if case .paths(let layers) = child {
        for figure in layers.lazy.compactMap(ResolvedFigure.init) { found += try shapes(of: figure, under: transform) }
      } else if let child = child.node {
        found += try shapes(ofChild: child, through: node.childrenTransform ?? .identity, under: transform)
      }
    }
    return try node.clip.map { try found.intersecting(border(of: $0, under: transform), report: spend) } ?? found
  }

  private mutating func shapes(ofChild child: Node, through step: Transform3D, under transform: Transform2D) throws
    -> [[Point]]
  {
    let layer = child.layer
    if layer.opacity < 1 || layer.mask != nil || layer.filter != nil || layer.spreads { isOpaque = false }
    guard let own = ProjectionTransform(child.toParent.concatenating(step)).affine?.concatenating(transform) else {
      return []
    }
    return try shapes(of: child, parts: .all, under: own)
  }

  private mutating func shapes(of figure: ResolvedFigure, under transform: Transform2D) throws -> [[Point]] {
    var found: [[Point]] = []
    if let paint = figure.fill {
      found += try border(of: Silhouette(figure.path, style: .fill(figure.rule)), in: paint, under: transform)
    }
    if let stroke = figure.stroke, stroke.style.lineWidth > 0 {
      found += try border(of: Silhouette(figure.path, style: .stroke(stroke.style)), in: stroke.paint, under: transform)
    }
    return found
  }

  private mutating func border(of shape: Silhouette, in paint: Paint, under transform: Transform2D) throws -> [[Point]]
  {
    switch paint.kind {
    case .color(let color):
      guard color.opacity > 0 else { return [] }
      isOpaque = isOpaque && color.isOpaque
    case .gradient(let gradient, _, _, _): isOpaque = isOpaque && gradient.stops.allSatisfy(\.color.isOpaque)
    case .image, .pattern: isOpaque = false
    }
    return try border(of: shape, under: transform)
  }
}

extension Node {
  /// Whether its shape is that of an SVG drawing in it, and not of its own bounds or clip.
  var takesShapeOfArtwork: Bool {
    guard layer.background == nil, layer.border == nil, layer.clipPath == nil else { return false }
    if case .artwork = content { return true }
    return childrenAreContent && children.contains { $0.node?.takesShapeOfArtwork == true }
  }
}
