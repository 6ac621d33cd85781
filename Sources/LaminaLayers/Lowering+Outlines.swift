import LaminaGeometry
import LaminaRaster

extension Lowering {
  /// The layer's path, shape or text, or else its rounded bounds; and whether it surely draws nothing outside that.
  func outline(of layer: Layer, size: Size, depth: Int = 0) throws -> (outline: Silhouette, holdsAll: Bool) {
    if let (path, rule) = layer.style.clipPath { return (Silhouette(path, style: .fill(rule)), !layer.spreads) }
    let isBare = layer.background == nil && layer.border == nil
    if case .figure(let figure, let paint, let rule, let stroke) = layer.content?.kind {
      let path = try resolve(figure, size: size).path
      let isAlone = isBare && layer.sublayers.isEmpty && !layer.spreads && !figure.isText
      guard let stroke, stroke.style.lineWidth > 0, paint == nil || rule == .nonZero else {
        return (Silhouette(path, style: .fill(rule)), isAlone && stroke == nil)
      }
      return (Silhouette(path, style: .stroke(stroke.style), includesInside: paint != nil), isAlone)
    }
    if layer.style.isWrapper, isBare, layer.content == nil, !layer.masksToBounds, depth / 4 < limits.nesting,
      let held = try outlineOfSublayers(of: layer, size: size, depth: depth)
    {
      return (held.outline, held.holdsAll && !layer.spreads)
    }
    return (
      Silhouette(layer.roundedBounds(size: size)), !layer.spreads && (layer.masksToBounds || layer.sublayers.isEmpty)
    )
  }

  /// The outlines side by side if none overlaps another, and otherwise the largest.
  private func outlineOfSublayers(of layer: Layer, size: Size, depth: Int) throws -> (
    outline: Silhouette, holdsAll: Bool
  )? {
    var parts: [(outline: Silhouette, holdsAll: Bool)] = []
    for sublayer in layer.sublayers where sublayer.content != nil || sublayer.hasStyle || !sublayer.sublayers.isEmpty {
      let frame = sublayer.frame ?? Rect(size: size)
      let inner = try outline(of: sublayer, size: frame.extent, depth: depth + 1)
      guard let step = ProjectionTransform(sublayer.transformToParent(frame: frame)).affine,
        let moved = inner.outline.applying(step)
      else { return nil }
      parts.append((moved, inner.holdsAll))
    }
    guard parts.count > 1 else { return parts.first }
    let areApart =
      parts.count < 256
      && parts.indices.allSatisfy { index in
        parts[..<index].allSatisfy { !$0.outline.box.intersection(parts[index].outline.box).outset(by: -1e-7).hasArea }
      }
    if areApart, parts.allSatisfy({ $0.outline.style == parts[0].outline.style }) {
      var joined = Silhouette(
        Path { for part in parts { $0.addPath(part.outline.path) } }, style: parts[0].outline.style)
      joined.parts = parts.flatMap { $0.outline.parts.isEmpty ? [$0.outline] : $0.outline.parts }
      return (joined, false)
    }
    func area(_ outline: Silhouette) -> Double { outline.path.tightBox.width * outline.path.tightBox.height }
    return parts.map(\.outline).max { area($0) < area($1) - 1e-6 }.map { ($0, false) }
  }

  /// A box around all that a drawing makes, in the layer's points.
  func extent(of drawing: Drawing, at placement: Placement) throws -> Box {
    let viewport = placement.bounds.outset(by: 1e6)
    return try drawing(placement.offscreen(.identity, viewport: viewport)).bounds(in: viewport)
  }
}
