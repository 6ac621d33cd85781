internal import Lamina
internal import LaminaLayout
import LaminaRuntime

// Lamina's own modifiers. They do here what they do on the views of `import Lamina`.
nonisolated extension View {
  /// Shows the view as a mock-up does: turned by 45°, at half height, with depth falling straight down.
  public func isometric() -> some View { transformed(about: .center, toward: 0.0) { _, _ in .isometric } }

  /// Moves the view toward the eye. It shows inside `preserve3D`.
  public func offset(z: CGFloat) -> some View {
    transformed(toward: z) { z, _, _ in Transform3D(translationX: 0, y: 0, z: z) }
  }

  /// Makes a solid of the shape, clip or bounds that the view draws. Its sides carry the colours of its edges.
  public func extruded(depth: CGFloat = 20, bevel: CGFloat = 0) -> some View {
    changingPieces { pieces, frame, context in
      let depth = context.child("depth").animated(depth)
      let bevel = max(context.child("bevel").animated(bevel), 0)
      return [Piece(pieces.face(frame).with { $0.extrusion = Layer.Extrusion(depth: depth, bevel: bevel) })]
    }
  }

  /// Makes a solid whose sides show a view, which is offered the size of a side.
  public func extruded(depth: CGFloat = 20, texture: some View) -> some View {
    extruded(depth: depth, frontLeft: texture, frontRight: texture)
  }

  /// Makes a solid with one view on the sides that `isometric` puts at the front left, and another on the other two.
  public func extruded(depth: CGFloat = 20, frontLeft: some View, frontRight: some View) -> some View {
    changingPieces { pieces, frame, context in
      let depth = Double(context.animated(depth))
      func paint(_ view: some View, length: Double, named name: ViewNode.Key) -> Paint {
        let side = Size(width: length, height: depth)
        let site = Site(origin: .zero, proposal: Proposal(side), window: Rect(size: side))
        let layer = Layer(sublayers: context.child(name).overlapping(view).draw(centredAt: site).pieces.layers)
        return Paint(.pattern(SharedLayer(layer), tile: side, .clamp, .identity))
      }
      let paints = (
        paint(frontLeft, length: frame.width, named: "left"), paint(frontRight, length: frame.height, named: "right")
      )
      return [Piece(pieces.face(frame).with { $0.extrusion = Layer.Extrusion(depth: depth, paint: paints) })]
    }
  }

  /// Makes the views inside share one 3D space, in which nearer covers farther, seen through `camera`.
  public func preserve3D(camera: CATransform3D = CATransform3DIdentity) -> some View {
    environment(\.isInSpace, true).changingPieces { pieces, frame, _ in
      pieces.merged {
        $0.preserves3D = true
        $0.anchor = .topLeading
        $0.sublayerTransform = camera.core.about(frame.center)
      }
    }
  }

  /// Mixes into the view, by an amount from 0 to 1, the reflection of the rest of its 3D space.
  public func mirror(_ amount: Double = 1) -> some View { onFace { $0.mirror = $1.animated(amount) } }

  /// Sets whether the view shows when it faces away. Put it before the view's transforms.
  public func doubleSided(_ isDoubleSided: Bool) -> some View {
    onFace { layer, _ in layer.isDoubleSided = isDoubleSided }
  }

  /// Makes the view, or the solid that it is, take the light of a studio. Put it before the view's transforms.
  public func material(metallic: Double = 0, roughness: Double = 0.5) -> some View {
    onFace { layer, context in
      layer.material = Layer.Material(
        metallic: context.child("metallic").animated(metallic),
        roughness: context.child("roughness").animated(roughness))
    }
  }

  private func onFace(kind: String = #function, _ change: @escaping (inout Layer, Context) -> Void) -> Modified<Self> {
    changingPieces(kind: kind) { pieces, frame, context in
      func changed(_ layer: Layer) -> Layer {
        layer.with { if $0.preserves3D { $0.sublayers = $0.sublayers.map(changed) } else { change(&$0, context) } }
      }
      let isSolid = pieces.count == 1 && pieces[0].isSpatial
      return [Piece(changed(isSolid ? pieces[0].finished : pieces.face(frame)).applying(inSpace: .identity))]
    }
  }
}

extension EnvironmentValues {
  @Entry var isInSpace: Bool = false
}

extension [Piece] {
  /// All as one flat layer with the view's frame.
  fileprivate func face(_ frame: Rect) -> Layer {
    Layer(frame: frame, content: Layer.Content(.layers(map { $0.rebased(on: frame) })))
  }

  func turned(inSpace transform: Transform3D) -> [Piece] {
    (contains(where: \.isSpatial) ? self : merged()).map { piece in piece.changed { $0.applying(inSpace: transform) } }
  }
}

extension Piece {
  /// Its layer in a frame's own points. Nothing is wrapped that need not be, so that a solid finds its outline.
  fileprivate func rebased(on frame: Rect) -> Layer {
    func rebased(_ layer: Layer) -> Layer {
      if let own = layer.frame { return layer.with { $0.frame = own.offsetBy(dx: -frame.minX, dy: -frame.minY) } }
      guard layer.transform == .identity, layer.mask == nil, layer.content == nil else {
        return layer.applying(Transform2D(translation: -frame.origin))
      }
      return layer.with {
        $0.clipPath = layer.clipPath.map { ($0.path.offsetBy(dx: -frame.minX, dy: -frame.minY), $0.rule) }
        $0.sublayers = layer.sublayers.map(rebased)
      }
    }
    return rebased(unshared.finished)
  }
}
