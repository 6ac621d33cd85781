import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// What a solid's cap is like along its outline, where the sides take their colours from.
struct Rim {
  /// One thing that the cap paints.
  private struct Coat {
    /// Nil for a bitmap of the layer's own, or a group of several coats.
    var paint: Paint?
    var isBitmap: Bool
    /// Whether the seam rule lets it run on past the whole outline.
    var coversOutline: Bool
    var opacity = 1.0
  }

  private let coats: [Coat]

  init(of solid: Solid) {
    coats = Self.coats(of: solid.node, parts: solid.parts, effects: solid.effects, seam: Seam(solid.outline.silhouette))
  }

  /// The colour of a cap that is nothing else.
  var plainColor: Color? {
    guard coats.count == 1, coats[0].coversOutline, case .color(let color) = coats[0].paint?.kind else { return nil }
    return color.opacity(coats[0].opacity)
  }

  /// Whether a coat covers the outline, and cannot have an edge of its own there.
  var runsOn: Bool {
    coats.contains { coat in
      guard coat.coversOutline, let paint = coat.paint else { return false }
      return if case .image(.image(let image, _, _, _), _) = paint.kind { !image.hasAlpha } else { !coat.isBitmap }
    }
  }

  var hasBitmap: Bool { coats.contains(where: \.isBitmap) }

  private static let group = Coat(paint: nil, isBitmap: false, coversOutline: false)
  private static let bitmap = Coat(paint: nil, isBitmap: true, coversOutline: false)

  private static func coats(of node: Node, parts: Node.Parts, effects: Effects?, seam: Seam?) -> [Coat] {
    guard let effects else { return coats(of: node, parts: parts, seam: seam) }
    if effects.mask != nil || effects.mixing != .normal { return [group] }
    if effects.rasterizationScale != nil { return [bitmap] }
    var found: [Coat]
    if let clip = effects.clip, seam.map({ $0.extend(clip.path, style: clip.style) != nil }) ?? true {
      found = coats(of: node, parts: parts, seam: Seam(clip))
      found = found.count == 1 && found[0].coversOutline && found[0].isBitmap ? [bitmap] : [group]
    } else {
      found = coats(of: node, parts: parts, seam: seam)
    }
    if let filter = effects.filter {
      let keepsPicture =
        node.layer.shadow != nil && node.layer.brightness == 0 && node.layer.blur == 0 && node.kind != .solid
      found = (filter.widestSigma > 0 ? [bitmap] : [group]) + (keepsPicture ? found : [])
    }
    guard effects.opacity < 1 else { return found }
    guard found.count == 1 else { return [group] }
    found[0].opacity *= effects.opacity
    return found
  }

  private static func coats(of node: Node, parts: Node.Parts, seam: Seam?) -> [Coat] {
    var found: [Coat] = []
    if let paint = node.layer.background { found.append(coat(paint, node.roundedBounds(), seam: seam)) }
    switch node.content {
    case .figure(let figure): found += coats(of: figure, seam: seam)
    case .image(let image, let frame, let isContained, let filter):
      found.append(
        coat(Paint(image, in: frame, filter: filter), isContained ? Path(frame) : node.roundedBounds(), seam: seam))
    case .artwork(let artwork, let toBounds, _):
      let inner = seam?.seen(through: artwork.toParent.concatenating(toBounds))
      found += coats(of: artwork, parts: .all, effects: artwork.effects, seam: inner)
    case nil, .children, .mesh, .sky: break
    }
    let inner = node.childrenTransform.map { seam?.seen(through: $0) } ?? seam
    for child in node.children where parts.contains(.children) {
      if case .paths(let layers) = child {
        found += layers.compactMap(ResolvedFigure.init).flatMap { coats(of: $0, seam: inner) }
      } else if let child = child.node {
        found +=
          child.hasDepth
          ? [group] : coats(of: child, parts: .all, effects: child.effects, seam: inner?.seen(through: child.toParent))
      }
    }
    if let border = node.layer.border, border.width > 0 { found.append(coat(border.paint, Path(), seam: nil)) }
    return found
  }

  private static func coats(of figure: ResolvedFigure, seam: Seam?) -> [Coat] {
    let fill = figure.fill.map {
      figure.parts.isEmpty ? coat($0, figure.path, style: .fill(figure.rule), seam: seam) : group
    }
    let line = figure.stroke.map {
      coat($0.paint, figure.path, style: .stroke($0.style), seam: seam?.isFilledStroke == true ? nil : seam)
    }
    return [fill, line].compactMap { $0 } + figure.pictures.map { _ in bitmap }
  }

  private static func coat(_ paint: Paint, _ path: Path, style: FillRegion.Style = .fill(.nonZero), seam: Seam?) -> Coat
  {
    let isBitmap =
      switch paint.kind {
      case .color, .gradient: false
      case .image, .pattern: true
      }
    return Coat(
      paint: paint, isBitmap: isBitmap, coversOutline: seam.map { $0.extend(path, style: style) == nil } ?? false)
  }
}
