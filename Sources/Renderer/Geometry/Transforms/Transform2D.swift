import LaminaSupport

/// An affine transform, with `CGAffineTransform`'s layout and order: x′ = ax + cy + tx, y′ = bx + dy + ty.
public struct Transform2D: Hashable, Sendable, BitwiseCopyable {
  /// An entry of the matrix.
  public var a, b, c, d, tx, ty: Double

  /// The transform with these entries.
  @inlinable public init(a: Double, b: Double, c: Double, d: Double, tx: Double, ty: Double) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  /// A move.
  public init(translationX x: Double, y: Double) { self.init(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y) }

  /// A scaling about the origin.
  public init(scaleX x: Double, y: Double) { self.init(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }

  /// A turn about the origin in radians, clockwise on screen.
  public init(rotationAngle angle: Double) {
    self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle), tx: 0, ty: 0)
  }

  /// The transform that changes nothing.
  @inlinable public static var identity: Transform2D { Transform2D(a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0) }

  /// This transform, and then `next`.
  public func concatenating(_ next: Transform2D) -> Transform2D {
    Transform2D(
      a: a * next.a + b * next.c, b: a * next.b + b * next.d, c: c * next.a + d * next.c, d: c * next.b + d * next.d,
      tx: tx * next.a + ty * next.c + next.tx, ty: tx * next.b + ty * next.d + next.ty)
  }

  /// A move, and then this transform.
  public func translatedBy(x: Double, y: Double) -> Transform2D {
    Transform2D(translationX: x, y: y).concatenating(self)
  }

  /// A scaling, and then this transform.
  public func scaledBy(x: Double, y: Double) -> Transform2D { Transform2D(scaleX: x, y: y).concatenating(self) }

  /// A turn in radians, and then this transform.
  public func rotated(by angle: Double) -> Transform2D { Transform2D(rotationAngle: angle).concatenating(self) }

  /// The transform that undoes this one, or nil if this one flattens the plane.
  public func inverted() -> Transform2D? {
    // A vast scale is taken out first, since the determinant would overflow.
    if case let size = max(abs(a), abs(b), abs(c), abs(d)), size > 1e100, size.isFinite {
      let shrink = Transform2D(scaleX: 1 / size, y: 1 / size)
      return concatenating(shrink).inverted().map(shrink.concatenating)
    }
    let scale = 1 / (a * d - b * c)
    guard scale.isFinite, scale != 0 else { return nil }
    return Transform2D(
      a: d * scale, b: -b * scale, c: -c * scale, d: a * scale, tx: (c * ty - d * tx) * scale,
      ty: (b * tx - a * ty) * scale)
  }
}

extension Transform2D {
  package init(translation: Point) { self.init(translationX: translation.x, y: translation.y) }

  /// The same turn, scale or skew about another point than the origin.
  package func about(_ center: Point) -> Transform2D {
    Transform2D(translation: -center).concatenating(self).concatenating(Transform2D(translation: center))
  }

  /// Takes the unit square to `rect`.
  package init(unitSquareTo rect: Rect) {
    self.init(a: rect.width, b: 0, c: 0, d: rect.height, tx: rect.minX, ty: rect.minY)
  }

  /// Takes `source` to `target`.
  package init(from source: Rect, to target: Rect) {
    self = Transform2D(translationX: target.minX, y: target.minY)
      .scaledBy(x: target.width / source.width, y: target.height / source.height)
      .translatedBy(x: -source.minX, y: -source.minY)
  }

  /// The most and the least that any length is stretched.
  @inlinable package var stretch: (most: Double, least: Double) {
    let sum = Point(a + d, b - c).length
    let difference = Point(a - d, b + c).length
    return ((sum + difference) / 2, abs(sum - difference) / 2)
  }

  package var keepsAxes: Bool { abs(b) + abs(c) <= 1e-12 * (abs(a) + abs(d)) }
}
