package import Lamina

public struct CGAffineTransform: Hashable, Codable, Sendable {
  public var a, b, c, d, tx, ty: CGFloat

  public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
    self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
  }

  public init() { self.init(0, 0, 0, 0, 0, 0) }
  public init(translationX x: CGFloat, y: CGFloat) { self.init(1, 0, 0, 1, x, y) }
  public init(scaleX x: CGFloat, y: CGFloat) { self.init(x, 0, 0, y, 0, 0) }
  public init(rotationAngle angle: CGFloat) { self.init(Transform2D(rotationAngle: angle)) }
  package init(_ core: Transform2D) { self.init(core.a, core.b, core.c, core.d, core.tx, core.ty) }

  public static let identity = CGAffineTransform(1, 0, 0, 1, 0, 0)

  package var core: Transform2D { Transform2D(a: a, b: b, c: c, d: d, tx: tx, ty: ty) }
  public var isIdentity: Bool { self == .identity }

  public func concatenating(_ next: Self) -> Self { Self(core.concatenating(next.core)) }
  public func translatedBy(x: CGFloat, y: CGFloat) -> Self { Self(core.translatedBy(x: x, y: y)) }
  public func scaledBy(x: CGFloat, y: CGFloat) -> Self { Self(core.scaledBy(x: x, y: y)) }
  public func rotated(by angle: CGFloat) -> Self { Self(core.rotated(by: angle)) }
  public func inverted() -> Self { Self(core.inverted() ?? core) }
}
