internal import Lamina

public struct ProjectionTransform: Equatable, Sendable {
  public var m11: CGFloat = 1, m12: CGFloat = 0, m13: CGFloat = 0
  public var m21: CGFloat = 0, m22: CGFloat = 1, m23: CGFloat = 0
  public var m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 1

  public init() {}
  public init(_ transform: CGAffineTransform) { self.init(core: LaminaGeometry.ProjectionTransform(transform.core)) }
  public init(_ transform: CATransform3D) { self.init(core: LaminaGeometry.ProjectionTransform(transform.core)) }

  private init(core t: LaminaGeometry.ProjectionTransform) {
    (m11, m12, m13) = (t.m11, t.m12, t.m13)
    (m21, m22, m23) = (t.m21, t.m22, t.m23)
    (m31, m32, m33) = (t.m31, t.m32, t.m33)
  }

  var core: LaminaGeometry.ProjectionTransform {
    .init(rows: Vector3(m11, m12, m13), Vector3(m21, m22, m23), Vector3(m31, m32, m33))
  }
  public var isIdentity: Bool { self == Self() }
  public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

  public func concatenating(_ next: Self) -> Self { Self(core: core.concatenating(next.core)) }
  public func inverted() -> Self { core.inverted().map(Self.init(core:)) ?? self }
}

extension CGPoint {
  public func applying(_ transform: ProjectionTransform) -> CGPoint { CGPoint(transform.core.project(Point(self))) }
}

nonisolated public protocol GeometryEffect: Animatable, ViewModifier {
  func effectValue(size: CGSize) -> ProjectionTransform
}

nonisolated extension GeometryEffect {
  public func body(content: Content) -> some View {
    content.transformed(toward: self) { effect, size in
      let transform = effect.effectValue(size: CGSize(size)).core
      return transform.inverted() == nil ? .identity : transform.inSpace
    }
  }

  public func ignoredByLayout() -> Self { self }
}

nonisolated extension View {
  public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    Modified { context in
      let x = context.environment.layoutDirection == .rightToLeft ? -x : x
      return context.elements(
        of: transformed(by: [x, y]) { now, _ in Transform3D(translationX: now[0], y: now[1], z: 0) })
    }
  }

  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    transformed(about: anchor, by: [angle.radians]) { now, _ in Transform3D(Transform2D(rotationAngle: now[0])) }
  }

  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
    transformed(about: anchor, by: [x, y]) { now, _ in
      Transform3D(scaleX: now[0], y: now[1], z: now[0] == now[1] ? abs(now[0]) : 1)
    }
  }

  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some View {
    transformed(about: anchor, by: [angle.radians, axis.x, axis.y, axis.z, anchorZ, perspective]) { now, size in
      let camera = Transform3D(perspective: now[5] == 0 ? 0 : max(size.width, size.height) / now[5])
      return Transform3D(rotationAngle: now[0], x: now[1], y: now[2], z: now[3]).concatenating(camera).about(
        .zero, z: now[4])
    }
  }

  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    projectionEffect(ProjectionTransform(transform))
  }

  public func projectionEffect(_ transform: ProjectionTransform) -> some View {
    transformed(by: []) { _, _ in transform.core.inverted() == nil ? .identity : transform.core.inSpace }
  }

  /// Transforms the view about its top left, by amounts that animate.
  func transformed(by amounts: [Double], _ make: @escaping ([Double], Size) -> Transform3D) -> Modified {
    transformed(toward: _Numbers(values: amounts)) { now, size in make(amounts.indices.map { now[$0] }, size) }
  }

  func transformed(about anchor: UnitPoint, by amounts: [Double], _ make: @escaping ([Double], Size) -> Transform3D)
    -> Modified
  {
    transformed(by: amounts + anchor.numbers) { now, size in
      make(now, size).about(Rect(size: size).point(x: now[amounts.count], y: now[amounts.count + 1]))
    }
  }

  fileprivate func transformed<Effect: Animatable>(
    toward effect: Effect, _ make: @escaping (Effect, Size) -> Transform3D
  ) -> Modified {
    drawing { content, site, context in
      let frame = context.shown(content.frame(at: site))
      let transform = make(context.animated(effect), frame.size).about(frame.origin)
      let flat = LaminaGeometry.ProjectionTransform(transform)
      var inner = site
      inner.transform = (flat.affine ?? .identity).concatenating(site.transform)
      if let inverse = flat.affine?.inverted() { inner.window = Box(site.window).applying(inverse).rect }
      let pieces = content.draw(at: inner)
      guard !context.environment.isInSpace, !pieces.contains(where: \.isSpatial) else {
        return pieces.turned(inSpace: transform)
      }
      guard flat.inverted() != nil else { return [] }
      if let affine = flat.affine { return pieces.map { $0.applying(affine) } }
      return pieces.mergedWherePossible {
        $0.anchor = .topLeading
        $0.transform = flat.inSpace
      }
    }
  }
}
