import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// The shape of a layer as a face, a mirror or a solid.
struct FaceShape {
  let silhouette: Silhouette
  /// Whether the layer surely draws nothing outside it, but for what its own blur or shadow adds.
  let holdsAll: Bool
}

extension Node {
  /// Its clip path, or else its path, shape or text, or else its rounded bounds.
  func outline(withChildren: Bool) -> FaceShape {
    guard withChildren || children.isEmpty else { return findOutline(withChildren: false) }
    let outline = known.outline ?? findOutline(withChildren: withChildren)
    known.outline = outline
    return outline
  }

  private func findOutline(withChildren: Bool) -> FaceShape {
    if let clip, layer.clipPath != nil { return FaceShape(silhouette: clip, holdsAll: true) }
    let isBare = layer.background == nil && layer.border == nil
    let isChildless = !withChildren || children.isEmpty
    if case .figure(let figure) = content {
      let isAlone = isBare && isChildless && !figure.isText
      guard let stroke = figure.stroke, stroke.style.lineWidth > 0, figure.fill == nil || figure.rule == .nonZero else {
        return FaceShape(
          silhouette: Silhouette(figure.path, style: .fill(figure.rule)), holdsAll: isAlone && figure.stroke == nil)
      }
      let line = Silhouette(figure.path, style: .stroke(stroke.style), includesInside: figure.fill != nil)
      return FaceShape(silhouette: line, holdsAll: isAlone)
    }
    if childrenAreContent, withChildren, isBare, !layer.masksToBounds, let held = outlineOfChildren() { return held }
    return FaceShape(silhouette: Silhouette(roundedBounds(), box: bounds), holdsAll: layer.masksToBounds || isChildless)
  }

  /// Beyond this, finding out whether any two overlap would cost too much.
  private static let mostSideBySide = 255

  /// The outlines side by side if none overlaps another, and otherwise the largest.
  private func outlineOfChildren() -> FaceShape? {
    var parts: [FaceShape] = []
    for child in children.compactMap(\.node)
    where child.content != nil || child.layer.hasStyle || child.layer.background != nil || !child.children.isEmpty {
      let own = child.outline(withChildren: true)
      guard let step = ProjectionTransform(child.toParent).affine, let moved = own.silhouette.applying(step) else {
        return nil
      }
      parts.append(FaceShape(silhouette: moved, holdsAll: own.holdsAll && !child.layer.spreads))
    }
    guard parts.count > 1 else { return parts.first }

    let shapes = parts.map(\.silhouette)
    let areApart =
      shapes.count <= Self.mostSideBySide
      && shapes.indices.allSatisfy { index in
        shapes[..<index].allSatisfy {
          !$0.box.intersection(shapes[index].box).outset(by: -RoundingSlack.points).hasArea
        }
      }
    if areApart, shapes.allSatisfy({ $0.style == shapes[0].style }) {
      let path = Path { for shape in shapes { $0.addPath(shape.path) } }
      let joined = Silhouette(
        path, style: shapes[0].style, parts: shapes.flatMap { $0.parts.isEmpty ? [$0] : $0.parts })
      return FaceShape(silhouette: joined, holdsAll: false)
    }
    // Of two that are as large, the one behind stands.
    let areaTolerance = 1e-6
    let areas = shapes.map { $0.path.tightBox }.map { $0.width * $0.height }
    return areas.indices.max { areas[$0] < areas[$1] - areaTolerance }.map {
      FaceShape(silhouette: shapes[$0], holdsAll: false)
    }
  }
}
