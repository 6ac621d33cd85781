import LaminaGeometry
import LaminaLayers
import LaminaRaster

// Bounds come from the tree, before anything is drawn. They follow control points, so they may be loose but never tight.
extension Node {
  /// Around parts of the node in its own points, with its children flattened and without its effects.
  func box(of parts: Parts) -> Box {
    guard parts == .all else { return box(of: parts, under: ProjectionTransform()) }
    let box = known.box ?? box(of: .all, under: ProjectionTransform())
    known.box = box
    return box
  }

  /// Around all that the node draws, once `transform` has taken its points elsewhere.
  func reach(under transform: Transform3D) -> Box {
    guard !hasDepth else { return Space(self).reach(under: transform) }
    let flat = ProjectionTransform(transform)
    if let effects { return flat.reach(of: effects.box(around: box(of: .all))) }
    // The box around a turned box is larger than the box around the turned things in it.
    return flat.affine?.keepsAxes == true ? flat.reach(of: box(of: .all)) : box(of: .all, under: flat)
  }

  private func box(of parts: Parts, under flat: ProjectionTransform) -> Box {
    let hasBackground = parts.contains(.background) && layer.background != nil
    let hasBorder = parts.contains(.border) && layer.border != nil
    var box = hasBackground || hasBorder ? flat.reach(of: bounds) : .empty
    if parts.contains(.content) { box = box.union(flat.reach(of: contentBox)) }
    guard parts.contains(.children), !children.isEmpty else { return box }

    let inner = childrenTransform?.concatenating(flat.inSpace) ?? flat.inSpace
    for child in children {
      if case .paths(let layers) = child {
        for layer in layers { box = box.union(ProjectionTransform(inner).reach(of: layer.boxOfBareShape)) }
      } else if let node = child.node {
        box = box.union(node.reach(under: node.toParent.concatenating(inner)))
      }
    }
    return box
  }

  private var contentBox: Box {
    switch content {
    case .figure(let figure): figure.box
    case .image(_, let frame, let isContained, _): isContained ? Box(frame) : bounds
    case .artwork(let artwork, let toBounds, _):
      artwork.reach(under: artwork.toParent.concatenating(toBounds)).intersection(bounds)
    case nil, .children, .mesh, .sky: .empty
    }
  }
}

extension ProjectionTransform {
  /// Around a box once it is transformed. What a plane shows near its horizon is cut off, far beyond any picture.
  func reach(of box: Box) -> Box {
    guard let affine else { return bounds(of: box, in: Box(min: .zero, max: .zero).outset(by: 1e9)) }
    guard !box.isEmpty else { return .empty }
    // A vast box overflows, and is then no reason to leave anything out.
    let moved = box.intersection(.everything).applying(affine)
    return (moved.width + moved.height).isFinite ? moved : .everything
  }
}
