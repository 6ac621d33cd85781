/// Effects that change how a view looks, and not its layout.
public protocol VisualEffect {
  // swift-format-ignore: NoLeadingUnderscores
  func _apply(to content: AnyView) -> AnyView
}

public struct EmptyVisualEffect: VisualEffect, Sendable {
  public init() {}

  public func _apply(to content: AnyView) -> AnyView { content }
}

private struct ChainedEffect: VisualEffect {
  let apply: (AnyView) -> AnyView

  func _apply(to content: AnyView) -> AnyView { apply(content) }
}

// Each does what the modifier of its name does.
extension VisualEffect {
  private func then(_ modify: @escaping (AnyView) -> some View) -> some VisualEffect {
    ChainedEffect { AnyView(modify(_apply(to: $0))) }
  }

  public func opacity(_ opacity: Double) -> some VisualEffect { then { $0.opacity(opacity) } }
  public func brightness(_ amount: Double) -> some VisualEffect { then { $0.brightness(amount) } }
  public func contrast(_ amount: Double) -> some VisualEffect { then { $0.contrast(amount) } }
  public func saturation(_ amount: Double) -> some VisualEffect { then { $0.saturation(amount) } }
  public func grayscale(_ amount: Double) -> some VisualEffect { then { $0.grayscale(amount) } }
  public func hueRotation(_ angle: Angle) -> some VisualEffect { then { $0.hueRotation(angle) } }
  public func blendMode(_ mode: BlendMode) -> some VisualEffect { then { $0.blendMode(mode) } }
  public func offset(_ offset: CGSize) -> some VisualEffect { then { $0.offset(offset) } }
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some VisualEffect { then { $0.offset(x: x, y: y) } }

  public func blur(radius: CGFloat, opaque: Bool = false) -> some VisualEffect {
    then { $0.blur(radius: radius, opaque: opaque) }
  }

  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some VisualEffect {
    then { $0.scaleEffect(scale, anchor: anchor) }
  }

  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some VisualEffect {
    then { $0.scaleEffect(scale, anchor: anchor) }
  }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some VisualEffect {
    then { $0.scaleEffect(x: x, y: y, anchor: anchor) }
  }

  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some VisualEffect {
    then { $0.rotationEffect(angle, anchor: anchor) }
  }

  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some VisualEffect {
    then { $0.rotation3DEffect(angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective) }
  }

  public func transformEffect(_ transform: CGAffineTransform) -> some VisualEffect {
    then { $0.transformEffect(transform) }
  }

  public func transformEffect(_ transform: ProjectionTransform) -> some VisualEffect {
    then { $0.projectionEffect(transform) }
  }
}

nonisolated extension View {
  public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect) -> some View {
    drawing { content, site, context in
      let frame = content.frame(at: site)
      let proxy = GeometryProxy(frame, at: site, in: context)
      return context.draw(in: frame, at: site) { _ in
        content.draw(at: site)
      } dressed: {
        effect(EmptyVisualEffect(), proxy)._apply(to: $0)
      }
    }
  }
}
