import LaminaSupport

/// A transform of space, with `CATransform3D`'s layout and order. Points are row vectors, so the translation is in
/// `m41` to `m43`, and `m34 = -1 / d` puts the eye at z = d.
public struct Transform3D: Hashable, Sendable, BitwiseCopyable {
  /// An entry of the first row.
  public var m11, m12, m13, m14: Double
  /// An entry of the second row.
  public var m21, m22, m23, m24: Double
  /// An entry of the third row.
  public var m31, m32, m33, m34: Double
  /// An entry of the fourth row.
  public var m41, m42, m43, m44: Double

  @inlinable package init(rows first: Vector4, _ second: Vector4, _ third: Vector4, _ fourth: Vector4) {
    m11 = first.x
    m12 = first.y
    m13 = first.z
    m14 = first.w
    m21 = second.x
    m22 = second.y
    m23 = second.z
    m24 = second.w
    m31 = third.x
    m32 = third.y
    m33 = third.z
    m34 = third.w
    m41 = fourth.x
    m42 = fourth.y
    m43 = fourth.z
    m44 = fourth.w
  }

  /// An affine transform of x and y.
  @inlinable public init(_ flat: Transform2D) {
    self.init(
      rows: Vector4(flat.a, flat.b, 0, 0), Vector4(flat.c, flat.d, 0, 0), Vector4(0, 0, 1, 0),
      Vector4(flat.tx, flat.ty, 0, 1))
  }

  /// A move.
  public init(translationX x: Double, y: Double, z: Double) {
    self = .identity
    m41 = x
    m42 = y
    m43 = z
  }

  /// A scaling about the origin.
  public init(scaleX x: Double, y: Double, z: Double) {
    self = .identity
    m11 = x
    m22 = y
    m33 = z
  }

  /// A turn in radians about an axis through the origin. About x, positive brings the bottom edge nearer; about y, it
  /// sends the right edge away; about z, it is clockwise. A zero axis turns nothing.
  public init(rotationAngle angle: Double, x: Double, y: Double, z: Double) {
    let axis = Vector3(x, y, z).unit
    let (cosine, sine) = axis == .zero ? (1, 0) : (cos(angle), sin(angle))
    self.init { $0 * cosine + axis.cross($0) * sine + axis * (axis.dot($0) * (1 - cosine)) }
  }

  /// The view from an eye `distance` in front of the origin.
  public init(perspective distance: Double) {
    self = .identity
    m34 = distance == 0 ? 0 : -1 / distance
  }

  /// The reflection in the plane through `point` that is perpendicular to `normal`.
  public init(reflectionInPlaneThrough point: Point3D, normal: Point3D) {
    let unit = normal.vector.unit
    self.init { $0 - unit * (2 * unit.dot($0)) }
    let shift = unit * (2 * unit.dot(point.vector))
    m41 = shift.x
    m42 = shift.y
    m43 = shift.z
  }

  private init(linear map: (Vector3) -> Vector3) {
    self.init(
      rows: Vector4(map(Vector3(1, 0, 0)), 0), Vector4(map(Vector3(0, 1, 0)), 0), Vector4(map(Vector3(0, 0, 1)), 0),
      Vector4(0, 0, 0, 1))
  }

  /// The transform that changes nothing.
  @inlinable public static var identity: Transform3D { Transform3D(.identity) }

  /// The mock-up view: a turn by 45° at half height, in which depth falls straight down the screen.
  public static let isometric = Transform3D(rotationAngle: .pi / 3, x: 1, y: 0, z: 0)
    .rotated(by: .pi / 4, x: 0, y: 0, z: 1).scaledBy(x: 1, y: 1, z: (2.0 / 3).squareRoot())

  /// This transform, and then `next`.
  public func concatenating(_ next: Transform3D) -> Transform3D {
    Transform3D(rows: next.apply(to: row1), next.apply(to: row2), next.apply(to: row3), next.apply(to: row4))
  }

  /// A move, and then this transform.
  public func translatedBy(x: Double, y: Double, z: Double) -> Transform3D {
    Transform3D(rows: row1, row2, row3, apply(to: Vector4(x, y, z, 1)))
  }

  /// A scaling, and then this transform.
  public func scaledBy(x: Double, y: Double, z: Double) -> Transform3D {
    Transform3D(rows: row1 * x, row2 * y, row3 * z, row4)
  }

  /// A turn in radians, and then this transform.
  public func rotated(by angle: Double, x: Double, y: Double, z: Double) -> Transform3D {
    Transform3D(rotationAngle: angle, x: x, y: y, z: z).concatenating(self)
  }

  /// The transform that undoes this one, or nil if this one flattens space.
  public func inverted() -> Transform3D? {
    let first = Self.perpendicular(row2, row3, row4)
    let scale = 1 / row1.dot(first)
    guard scale.isFinite, scale != 0 else { return nil }
    return Transform3D(
      rows: first * scale, Self.perpendicular(row1, row3, row4) * -scale, Self.perpendicular(row1, row2, row4) * scale,
      Self.perpendicular(row1, row2, row3) * -scale
    ).transposed
  }
}

extension Transform3D {
  @inlinable package var row1: Vector4 { Vector4(m11, m12, m13, m14) }
  @inlinable package var row2: Vector4 { Vector4(m21, m22, m23, m24) }
  @inlinable package var row3: Vector4 { Vector4(m31, m32, m33, m34) }
  @inlinable package var row4: Vector4 { Vector4(m41, m42, m43, m44) }

  package var transposed: Transform3D {
    Transform3D(
      rows: Vector4(m11, m21, m31, m41), Vector4(m12, m22, m32, m42), Vector4(m13, m23, m33, m43),
      Vector4(m14, m24, m34, m44))
  }

  package var determinant: Double { row1.dot(Self.perpendicular(row2, row3, row4)) }

  @inlinable package func apply(to vector: Vector4) -> Vector4 {
    (row1 * vector.x + row2 * vector.y) + (row3 * vector.z + row4 * vector.w)
  }

  /// A plane of the transformed space, given by its equation, in the coordinates before the transform.
  package func pullBack(plane: Vector4) -> Vector4 { transposed.apply(to: plane) }

  /// The same transform acting about `anchor` instead of the origin.
  package func about(_ anchor: Point, z: Double = 0) -> Transform3D {
    translatedBy(x: -anchor.x, y: -anchor.y, z: -z)
      .concatenating(Transform3D(translationX: anchor.x, y: anchor.y, z: z))
  }

  /// The cofactors of a row, given the other three.
  private static func perpendicular(_ a: Vector4, _ b: Vector4, _ c: Vector4) -> Vector4 {
    func minor(_ i: Int, _ j: Int, _ k: Int) -> Double {
      Vector3(a[i], a[j], a[k]).dot(Vector3(b[i], b[j], b[k]).cross(Vector3(c[i], c[j], c[k])))
    }
    return Vector4(minor(1, 2, 3), -minor(0, 2, 3), minor(0, 1, 3), -minor(0, 1, 2))
  }
}
