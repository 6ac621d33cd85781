extension Layer {
  /// A layer that only holds others. It passes 3D through if one of them is a solid or a space, or is turned in one.
  init(holding children: [Layer], size: Size, in environment: Environment) {
    self.init(frame: Rect(size: size), content: Content(.layers(children)))
    let passes3D = children.contains {
      $0.isSpatial
        || (environment.isInSpace
          && ($0.mirror > 0 || $0.material != nil || $0.catchesShadows || !$0.isDoubleSided || $0.leavesItsPlane))
    }
    if passes3D { preserves3D = true }
  }

  /// Several views are painted in order, unless they are in a 3D space or are turned together.
  init(stacking children: [Layer], size: Size, in environment: Environment) {
    self.init(holding: children, size: size, in: environment)
    if preserves3D { preserves3D = environment.isInSpace || environment.isTurned || children.count == 1 }
  }

  /// The layer in a new one, which `configure` sets up; or the layer itself, if the new one would do nothing.
  func held(size: Size, in environment: Environment, _ configure: (inout Layer) throws -> Void = { _ in }) rethrows
    -> Layer
  {
    let plain = Layer(holding: [self], size: size, in: environment)
    let wrapper = try plain.with(configure)
    return wrapper.onlyPlaces && wrapper.preserves3D == plain.preserves3D && frame == plain.frame ? self : wrapper
  }

  /// The one layer that it holds.
  var onlyChild: Layer? {
    if case .layers(let children) = content?.kind, children.count == 1 { children[0] } else { nil }
  }

  func holding(instead child: Layer) -> Layer { with { $0.content = Content(.layers([child])) } }

  /// The layer with a shadow on its solid, if it is one or only places one.
  func castingOnGround(_ shadow: Shadow) -> Layer? {
    if extrusion != nil { return self.shadow == nil ? with { $0.shadow = shadow } : nil }
    guard preserves3D, onlyPlaces else { return nil }
    return onlyChild?.castingOnGround(shadow).map(holding(instead:))
  }

  func moved(by shift: Point) -> Layer { with { $0.frame = frame?.offsetBy(dx: shift.x, dy: shift.y) } }

  /// Whether a wrapper does nothing but give its layers a place.
  private var onlyPlaces: Bool {
    guard !hasGroupEffect, background == nil else { return false }
    return !hasStyle
      || (transform == .identity && sublayerTransform == .identity && border == nil
        && extrusion == nil && material == nil && lighting == nil && !catchesShadows && mirror == 0 && isDoubleSided
        && !isHidden)
  }

  private var leavesItsPlane: Bool {
    transform.m13 != 0 || transform.m23 != 0 || transform.m43 != 0 || transform.m33 < 0
  }
}
