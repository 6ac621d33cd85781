extension View {
  /// Moves the view without changing the layout. A move along z shows inside `preserve3D`.
  public func offset(x: Double = 0, y: Double = 0, z: Double = 0) -> some View {
    transformed { _ in Transform3D(translationX: x, y: y, z: z) }
  }

  /// Turns the view clockwise.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    transform3DEffect(Transform3D(Transform2D(rotationAngle: angle.radians)), anchor: anchor)
  }

  /// Scales the view, and the depth of a solid with it.
  public func scaleEffect(_ scale: Double, anchor: UnitPoint = .center) -> some View {
    transform3DEffect(Transform3D(scaleX: scale, y: scale, z: abs(scale)), anchor: anchor)
  }

  /// Scales the view along each axis.
  public func scaleEffect(x: Double = 1, y: Double = 1, anchor: UnitPoint = .center) -> some View {
    transform3DEffect(Transform3D(scaleX: x, y: y, z: 1), anchor: anchor)
  }

  /// Transforms the view about its top left.
  public func transformEffect(_ transform: Transform2D) -> some View { transformed { _ in Transform3D(transform) } }

  /// Projects the view about its top left.
  public func projectionEffect(_ transform: ProjectionTransform) -> some View { transformed { _ in transform.inSpace } }

  /// Turns the view about an axis. The eye is the view's longer side divided by `perspective` away; 0 gives none, which
  /// suits the faces of a space that has a camera of its own.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: Double, y: Double, z: Double), anchor: UnitPoint = .center, anchorZ: Double = 0,
    perspective: Double = 1
  ) -> some View {
    turned(axis.x != 0 || axis.y != 0).transformed { size in
      Transform3D(rotationAngle: angle.radians, x: axis.x, y: axis.y, z: axis.z)
        .concatenating(Transform3D(perspective: perspective == 0 ? 0 : max(size.width, size.height) / perspective))
        .about(anchor.point(in: size), z: anchorZ)
    }
  }

  /// Transforms the view in space.
  public func transform3DEffect(_ transform: Transform3D, anchor: UnitPoint = .center) -> some View {
    turned(transform.m31 != 0 || transform.m32 != 0 || transform.m34 != 0).transformed {
      transform.about(anchor.point(in: $0))
    }
  }

  /// Shows the view as a mock-up does: turned by 45°, at half height, with depth falling straight down.
  public func isometric() -> some View { transform3DEffect(.isometric) }

  /// Makes the views inside share one 3D space, in which nearer covers farther, seen through `camera`. `lighting` is in
  /// their own coordinates.
  public func preserve3D(camera: Transform3D = .identity, lighting: Layer.Lighting? = nil) -> some View {
    environment { $0.isInSpace = true }.styled { layer, _ in
      layer.preserves3D = true
      layer.sublayerTransform = camera
      if let lighting { layer.lighting = lighting }
    }
  }

  /// Makes a solid of the shape, clip or bounds that the view draws. Its sides carry the colours of its edges, and `bevel`
  /// is the radius by which its front and back edges are rounded.
  public func extruded(depth: Double = 20, bevel: Double = 0) -> some View {
    solid { _, _ in Layer.Extrusion(depth: depth, bevel: bevel) }
  }

  /// Makes a solid whose sides show a view, which is offered the size of a side.
  public func extruded(depth: Double = 20, texture: some View) -> some View {
    extruded(depth: depth, frontLeft: texture, frontRight: texture)
  }

  /// Makes a solid with one view on the sides that face along y, which `isometric` puts at the front left, and another
  /// on those that face along x.
  public func extruded(depth: Double = 20, frontLeft: some View, frontRight: some View) -> some View {
    solid { [left = frontLeft.node, right = frontRight.node] size, environment in
      func paint(_ node: LayoutNode, length: Double) throws -> Paint {
        let side = Size(width: length, height: depth)
        let layer = try node.layout(environment).placed(in: side, alignment: .center)
        return Paint(.pattern(SharedLayer(layer), tile: side, .clamp, .identity))
      }
      return try Layer.Extrusion(
        depth: depth, paint: (paint(left, length: size.width), paint(right, length: size.height)))
    }
  }

  /// Mixes into the view, by an amount from 0 to 1, the reflection of the rest of its 3D space.
  public func mirror(_ amount: Double = 1) -> some View { onFace { $0.mirror = amount } }

  /// Sets whether the view shows when it faces away. Put it before the view's transforms.
  public func doubleSided(_ isDoubleSided: Bool) -> some View { onFace { $0.isDoubleSided = isDoubleSided } }

  /// Makes the view, or the solid or mesh that it is, take light. Put it before the view's transforms.
  public func material(_ material: Layer.Material) -> some View { onFace { $0.material = material } }

  /// Lets the shadows of lit solids fall on the view. Put it before the view's transforms.
  public func catchesShadows() -> some View { onFace { $0.catchesShadows = true } }

  private func turned(_ showsDepth: Bool) -> AnyView { environment { $0.isTurned = $0.isTurned || showsDepth } }

  private func transformed(_ transform: @escaping @Sendable (Size) -> Transform3D) -> AnyView {
    styled {
      $0.anchor = .topLeading
      $0.transform = transform($1)
    }
  }

  /// Flattens the view and extrudes that.
  private func solid(_ extrusion: @escaping @Sendable (Size, Environment) throws -> Layer.Extrusion) -> AnyView {
    mapLayer { layer, size, environment in
      try Layer(holding: [layer], size: size, in: environment).with {
        $0.preserves3D = false
        $0.extrusion = try extrusion(size, environment)
      }
    }
  }

  /// Changes the layer that draws the face: a solid or a mesh within its wrappers, or else the view as a whole.
  private func onFace(_ change: @escaping @Sendable (inout Layer) -> Void) -> AnyView {
    mapLayer { layer, _, _ in
      func changed(_ layer: Layer) -> Layer {
        guard layer.preserves3D, let child = layer.onlyChild else { return layer.with(change) }
        return layer.holding(instead: changed(child))
      }
      return changed(layer)
    }
  }
}
