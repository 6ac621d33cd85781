import LaminaGeometry
import LaminaLayers
import LaminaRaster

extension Space {
  /// Around its picture with its effects, once `transform` has taken its points to a screen.
  func reach(under transform: Transform3D) -> Box {
    let anywhere = Box(min: .zero, max: .zero).outset(by: 1e9)
    return reach(at: Placement(transform: transform, size: node.size, viewport: anywhere))
  }

  func reach(at placement: Placement) -> Box {
    var box = reachBeforeFilter(at: placement)
    guard let effects else { return box }
    if let filter = effects.filter {
      let screen = PicturePlane(placement, widestSigma: filter.widestSigma)
      box = filter.box(around: screen.units(of: box), turn: screen.turn).applying(screen.transform)
    }
    return effects.backdrop == nil ? box : box.union(placement.flat.reach(of: node.bounds))
  }

  func reachBeforeFilter(at placement: Placement) -> Box {
    let box = items(at: placement).reduce(Box.empty) { $0.union($1.reach) }
    return effects?.clip.map { box.intersection(placement.flat.reach(of: $0.path.controlBox)) } ?? box
  }
}

extension SpaceItem {
  var reach: Box {
    switch kind {
    case .sky: .everything
    case .nested(let space): space.reach(at: placement)
    case .mesh(let mesh, _, _):
      mesh.bounds(under: mesh.placement(in: node.size).concatenating(placement.transform))
    case .solid(let parts): Solid(node, parts: parts).reach(at: placement)
    case .plane(let parts, let withEffects):
      placement.flat.reach(
        of: (withEffects ? node.effects : nil)?.box(around: node.faceBox(of: parts)) ?? node.faceBox(of: parts))
    }
  }
}

extension Node {
  /// Around parts of the node as a face in a space, where it may be a mirror too.
  func faceBox(of parts: Parts) -> Box {
    guard layer.mirror > 0 || showsOnlyShadows else { return box(of: parts) }
    return box(of: parts).union(outline(withChildren: parts.contains(.children)).silhouette.box)
  }
}
