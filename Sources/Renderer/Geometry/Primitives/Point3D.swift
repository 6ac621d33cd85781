/// A position or a direction in space: x runs right, y down and z toward the viewer.
public struct Point3D: Hashable, Sendable, BitwiseCopyable {
  /// A coordinate in points.
  public var x, y, z: Double

  /// The point at these coordinates.
  @inlinable public init(x: Double, y: Double, z: Double) {
    self.x = x
    self.y = y
    self.z = z
  }

  /// The point after a transform and its perspective division.
  public func applying(_ transform: Transform3D) -> Point3D {
    let result = transform.apply(to: homogeneous)
    return Point3D(result.xyz / result.w)
  }

  package init(_ vector: Vector3) { self.init(x: vector.x, y: vector.y, z: vector.z) }
  @inlinable package var vector: Vector3 { Vector3(x, y, z) }
  @inlinable package var homogeneous: Vector4 { Vector4(x, y, z, 1) }
}

extension Point {
  /// The point in the plane z = 0.
  package var homogeneous: Vector4 { Vector4(x, y, 0, 1) }
}

@usableFromInline package typealias Vector3 = SIMD3<Double>
@usableFromInline package typealias Vector4 = SIMD4<Double>

extension SIMD3 where Scalar == Double {
  @inlinable package func dot(_ other: Self) -> Double { x * other.x + y * other.y + z * other.z }

  @inlinable package func cross(_ other: Self) -> Self {
    Self(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
  }

  @inlinable package var length: Double { dot(self).squareRoot() }

  /// The vector of length 1 in this direction, or zero.
  @inlinable package var unit: Self { length > 0 ? self / length : .zero }
}

extension SIMD4 where Scalar == Double {
  @inlinable package func dot(_ other: Self) -> Double { x * other.x + y * other.y + z * other.z + w * other.w }
  @inlinable package var xyz: Vector3 { Vector3(x, y, z) }
}
