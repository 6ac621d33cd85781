// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

public typealias simd_quatf = _Quaternion<Float>
public typealias simd_quatd = _Quaternion<Double>

public struct _Quaternion<Scalar: BinaryFloatingPoint & SIMDScalar>: Equatable {
  public typealias _Vector = SIMD3<Scalar>

  /// The real part is last.
  public var vector: SIMD4<Scalar>

  public init() { vector = .zero }
  public init(vector: SIMD4<Scalar>) { self.vector = vector }
  public init(ix: Scalar, iy: Scalar, iz: Scalar, r: Scalar) { vector = SIMD4(ix, iy, iz, r) }
  public init(real: Scalar, imag: _Vector) { vector = SIMD4(imag, real) }
  public init(angle: Scalar, axis: _Vector) {
    self.init(real: Scalar(cos(Double(angle) / 2)), imag: Scalar(sin(Double(angle) / 2)) * axis)
  }

  /// Both have a length of 1.
  public init(from: _Vector, to: _Vector) {
    let real = 1 + dot(from, to)
    let anyNormal = cross(from, from.x.magnitude < 0.5 ? _Vector(1, 0, 0) : _Vector(0, 1, 0))
    self = Self(real: real, imag: real > .ulpOfOne ? cross(from, to) : anyNormal).normalized
  }

  public var real: Scalar { vector.w }
  public var imag: _Vector { _Vector(vector.x, vector.y, vector.z) }
  public var length: Scalar { simd_length(vector) }
  public var angle: Scalar { Scalar(2 * atan2(Double(simd_length(imag)), Double(real))) }
  public var axis: _Vector { normalize(imag) }
  public var normalized: Self { Self(vector: normalize(vector)) }
  public var conjugate: Self { Self(real: real, imag: -imag) }
  public var inverse: Self { Self(vector: conjugate.vector / length_squared(vector)) }

  public func act(_ point: _Vector) -> _Vector { (self * Self(real: 0, imag: point) * inverse).imag }

  public static func * (a: Self, b: Self) -> Self {
    let turned: _Vector = a.real * b.imag + b.real * a.imag
    return Self(real: a.real * b.real - dot(a.imag, b.imag), imag: turned + cross(a.imag, b.imag))
  }

  public static func *= (a: inout Self, b: Self) { a = a * b }
}

extension _Quaternion: Sendable where Scalar: Sendable, Scalar.SIMD4Storage: Sendable {}

/// The shorter way round.
public func simd_slerp<Scalar>(_ a: _Quaternion<Scalar>, _ b: _Quaternion<Scalar>, _ share: Scalar) -> _Quaternion<
  Scalar
> {
  let step = a.inverse * _Quaternion(vector: dot(a.vector, b.vector) < 0 ? -b.vector : b.vector)
  return step.imag == .zero ? a : a * _Quaternion(angle: share * step.angle, axis: step.axis)
}

public func simd_act<Scalar>(_ turn: _Quaternion<Scalar>, _ point: SIMD3<Scalar>) -> SIMD3<Scalar> { turn.act(point) }
public func simd_mul<Scalar>(_ a: _Quaternion<Scalar>, _ b: _Quaternion<Scalar>) -> _Quaternion<Scalar> { a * b }

extension _SquareMatrix {
  /// It has three or four columns.
  public init(_ turn: _Quaternion<Scalar>) {
    self.init(1)
    for column in 0..<3 {
      var axis = SIMD3<Scalar>.zero
      axis[column] = 1
      for row in 0..<3 { self[column, row] = turn.act(axis)[row] }
    }
  }
}
