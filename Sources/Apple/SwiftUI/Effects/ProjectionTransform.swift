internal import Lamina

public struct ProjectionTransform: Equatable, Sendable {
  public var m11: CGFloat = 1
  public var m12: CGFloat = 0
  public var m13: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 1
  public var m23: CGFloat = 0
  public var m31: CGFloat = 0
  public var m32: CGFloat = 0
  public var m33: CGFloat = 1

  public init() {}
  public init(_ transform: CGAffineTransform) { self.init(core: LaminaGeometry.ProjectionTransform(transform.core)) }
  public init(_ transform: CATransform3D) { self.init(core: LaminaGeometry.ProjectionTransform(transform.core)) }

  private init(core t: LaminaGeometry.ProjectionTransform) {
    m11 = t.m11
    m12 = t.m12
    m13 = t.m13
    m21 = t.m21
    m22 = t.m22
    m23 = t.m23
    m31 = t.m31
    m32 = t.m32
    m33 = t.m33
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
