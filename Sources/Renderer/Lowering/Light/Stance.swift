import LaminaGeometry
import LaminaLayers

/// Where a layer stands in a space that has light. Angles are true here, since every perspective is left out.
final class Stance {
  /// A layer's `lighting`, and where its sublayers' coordinates stand.
  struct Scope {
    let owner: Node
    let toRoot: Transform3D
  }

  /// To the coordinates of the whole space's parent.
  let toRoot: Transform3D
  /// The nearest lighting, if there is any.
  let scope: Scope?

  private init(toRoot: Transform3D, scope: Scope?) {
    self.toRoot = toRoot
    self.scope = scope
  }

  /// Nil if nothing in the node takes light, which spares unlit spaces the work.
  static func ofRoot(_ node: Node) -> Stance? {
    node.takesLight ? Stance(toRoot: .identity, scope: nil).placing(node) : nil
  }

  func placing(_ node: Node) -> Stance {
    let frame = node.layer.frame ?? Rect(size: node.size)
    let own = node.layer.transform.withoutPerspective.about(node.layer.anchor.point(in: node.size))
      .concatenating(Transform3D(translationX: frame.minX, y: frame.minY, z: 0))
    let placed = Stance(toRoot: own.concatenating(toRoot), scope: scope)
    guard node.layer.lighting != nil else { return placed }
    return Stance(toRoot: placed.toRoot, scope: Scope(owner: node, toRoot: placed.forChildren(of: node).toRoot))
  }

  func forChildren(of node: Node) -> Stance {
    let camera = node.layer.sublayerTransform.withoutPerspective.about(node.layer.anchor.point(in: node.size))
    return Stance(toRoot: camera.concatenating(toRoot), scope: scope)
  }
}

extension Transform3D {
  var withoutPerspective: Transform3D {
    var affine = self
    affine.m14 = 0
    affine.m24 = 0
    affine.m34 = 0
    affine.m44 = 1
    return affine
  }
}
