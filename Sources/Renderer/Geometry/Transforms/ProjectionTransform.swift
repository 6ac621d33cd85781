/// A transform of the plane that may have perspective: a 3×3 matrix for row vectors, as in SwiftUI.
public struct ProjectionTransform: Hashable, Sendable, BitwiseCopyable {
  /// An entry of the matrix.
  public var m11, m12, m13, m21, m22, m23, m31, m32, m33: Double

  @inlinable package init(rows first: Vector3, _ second: Vector3, _ third: Vector3) {
    m11 = first.x
    m12 = first.y
    m13 = first.z
    m21 = second.x
    m22 = second.y
    m23 = second.z
    m31 = third.x
    m32 = third.y
    m33 = third.z
  }

  /// An affine transform.
  @inlinable public init(_ affine: Transform2D = .identity) {
    self.init(rows: Vector3(affine.a, affine.b, 0), Vector3(affine.c, affine.d, 0), Vector3(affine.tx, affine.ty, 1))
  }

  /// What a transform of space does to the plane z = 0, as seen from the front.
  @inlinable public init(_ space: Transform3D) {
    self.init(
      rows: Vector3(space.m11, space.m12, space.m14), Vector3(space.m21, space.m22, space.m24),
      Vector3(space.m41, space.m42, space.m44))
  }

  /// This transform, and then `next`.
  public func concatenating(_ next: ProjectionTransform) -> ProjectionTransform {
    ProjectionTransform(rows: next.apply(to: row1), next.apply(to: row2), next.apply(to: row3))
  }

  /// The transform that undoes this one, or nil if this one shows the plane edge-on.
  public func inverted() -> ProjectionTransform? {
    let scale = 1 / determinant
    guard scale.isFinite, scale != 0 else { return nil }
    return ProjectionTransform(columns: row2.cross(row3) * scale, row3.cross(row1) * scale, row1.cross(row2) * scale)
  }
}

extension ProjectionTransform {
  package init(columns x: Vector3, _ y: Vector3, _ w: Vector3) {
    self.init(rows: Vector3(x.x, y.x, w.x), Vector3(x.y, y.y, w.y), Vector3(x.z, y.z, w.z))
  }

  @inlinable package var row1: Vector3 { Vector3(m11, m12, m13) }
  @inlinable package var row2: Vector3 { Vector3(m21, m22, m23) }
  @inlinable package var row3: Vector3 { Vector3(m31, m32, m33) }
  package var columnW: Vector3 { Vector3(m13, m23, m33) }
  @inlinable package var determinant: Double { row1.dot(row2.cross(row3)) }

  /// The same transform as an affine one, if it has no perspective and lies in front of the eye.
  @inlinable package var affine: Transform2D? {
    guard m13 == 0, m23 == 0, m33 > 0 else { return nil }
    if m33 == 1 { return Transform2D(a: m11, b: m12, c: m21, d: m22, tx: m31, ty: m32) }
    return Transform2D(a: m11 / m33, b: m12 / m33, c: m21 / m33, d: m22 / m33, tx: m31 / m33, ty: m32 / m33)
  }

  @inlinable package func apply(to vector: Vector3) -> Vector3 { row1 * vector.x + row2 * vector.y + row3 * vector.z }

  package func project(_ point: Point) -> Point {
    let result = apply(to: Vector3(point.x, point.y, 1))
    return Point(result.x / result.z, result.y / result.z)
  }

  package func concatenating(_ next: Transform2D) -> ProjectionTransform { concatenating(ProjectionTransform(next)) }

  /// `first`, and then this transform.
  package func after(_ first: Transform2D) -> ProjectionTransform { ProjectionTransform(first).concatenating(self) }

  /// How the transform acts on small steps near `point`.
  package func derivative(at point: Point) -> Transform2D {
    let w = columnW.dot(Vector3(point.x, point.y, 1))
    let image = project(point)
    return Transform2D(
      a: (m11 - image.x * m13) / w, b: (m12 - image.y * m13) / w, c: (m21 - image.x * m23) / w,
      d: (m22 - image.y * m23) / w, tx: 0, ty: 0)
  }

  /// The transform in space. It passes z through, which keeps the order in depth along each line of sight.
  @inlinable package var inSpace: Transform3D {
    Transform3D(
      rows: Vector4(m11, m12, 0, m13), Vector4(m21, m22, 0, m23), Vector4(0, 0, 1, 0), Vector4(m31, m32, 0, m33))
  }
}
