// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

public typealias simd_float2x2 = _SquareMatrix<SIMD2<Float>>
public typealias float2x2 = simd_float2x2
public typealias matrix_float2x2 = simd_float2x2
public typealias simd_float3x3 = _SquareMatrix<SIMD3<Float>>
public typealias float3x3 = simd_float3x3
public typealias matrix_float3x3 = simd_float3x3
public typealias simd_float4x4 = _SquareMatrix<SIMD4<Float>>
public typealias float4x4 = simd_float4x4
public typealias matrix_float4x4 = simd_float4x4
public let matrix_identity_float3x3 = simd_float3x3(1)
public let matrix_identity_float4x4 = simd_float4x4(1)

public typealias simd_double2x2 = _SquareMatrix<SIMD2<Double>>
public typealias double2x2 = simd_double2x2
public typealias matrix_double2x2 = simd_double2x2
public typealias simd_double3x3 = _SquareMatrix<SIMD3<Double>>
public typealias double3x3 = simd_double3x3
public typealias matrix_double3x3 = simd_double3x3
public typealias simd_double4x4 = _SquareMatrix<SIMD4<Double>>
public typealias double4x4 = simd_double4x4
public typealias matrix_double4x4 = simd_double4x4
public let matrix_identity_double3x3 = simd_double3x3(1)
public let matrix_identity_double4x4 = simd_double4x4(1)

public struct _SquareMatrix<Column: SIMD & Sendable>: Equatable, Sendable
where Column.Scalar: BinaryFloatingPoint & SIMDScalar {
  public typealias Scalar = Column.Scalar

  private var all: [Column]

  private static var indices: Range<Int> { 0..<Column.scalarCount }

  public init() { self.init(0) }
  public init(_ scalar: Scalar) { self.init(diagonal: Column(repeating: scalar)) }
  public init(_ columns: [Column]) { all = columns }
  public init(_ first: Column, _ second: Column, _ rest: Column...) { all = [first, second] + rest }
  public init(rows: [Column]) { self = Self(rows).transpose }
  public init(diagonal: Column) { self.init { column, row in column == row ? diagonal[row] : 0 } }

  private init(entries: (_ column: Int, _ row: Int) -> Scalar) {
    all = Self.indices.map { column in Column(Self.indices.map { entries(column, $0) }) }
  }

  public subscript(column: Int) -> Column {
    get { all[column] }
    set { all[column] = newValue }
  }

  public subscript(column: Int, row: Int) -> Scalar {
    get { all[column][row] }
    set { all[column][row] = newValue }
  }

  public var transpose: Self { Self { column, row in self[row, column] } }
  public var determinant: Scalar { reduced.determinant }
  public var inverse: Self { reduced.inverse }

  public static func + (a: Self, b: Self) -> Self { Self(zip(a.all, b.all).map(+)) }
  public static func - (a: Self, b: Self) -> Self { Self(zip(a.all, b.all).map(-)) }
  public static func * (factor: Scalar, a: Self) -> Self { Self(a.all.map { factor * $0 }) }
  public static func * (a: Self, factor: Scalar) -> Self { factor * a }
  public static func * (a: Self, vector: Column) -> Column { indices.reduce(.zero) { $0 + a[$1] * vector[$1] } }
  public static func * (vector: Column, a: Self) -> Column { a.transpose * vector }
  public static func * (a: Self, b: Self) -> Self { Self(b.all.map { a * $0 }) }
  public static func *= (a: inout Self, b: Self) { a = a * b }

  /// By Gauss and Jordan, on the columns.
  private var reduced: (determinant: Scalar, inverse: Self) {
    var left = self
    var right = Self(1)
    var determinant: Scalar = 1
    for step in Self.indices {
      let best = Self.indices[step...].max { left[$0, step].magnitude < left[$1, step].magnitude } ?? step
      let pivot = left[best, step]
      guard pivot != 0 else { return (0, Self(.nan)) }
      determinant *= best == step ? pivot : -pivot
      left.all.swapAt(step, best)
      right.all.swapAt(step, best)
      left[step] /= pivot
      right[step] /= pivot
      for other in Self.indices where other != step {
        let factor = left[other, step]
        left[other] -= factor * left[step]
        right[other] -= factor * right[step]
      }
    }
    return (determinant, right)
  }
}

extension _SquareMatrix where Column == SIMD3<Float> {
  public init(columns: (Column, Column, Column)) { self.init([columns.0, columns.1, columns.2]) }

  public var columns: (Column, Column, Column) {
    get { (self[0], self[1], self[2]) }
    set { self = Self(columns: newValue) }
  }
}

extension _SquareMatrix where Column == SIMD3<Double> {
  public init(columns: (Column, Column, Column)) { self.init([columns.0, columns.1, columns.2]) }

  public var columns: (Column, Column, Column) {
    get { (self[0], self[1], self[2]) }
    set { self = Self(columns: newValue) }
  }
}

extension _SquareMatrix where Column == SIMD4<Float> {
  public init(columns: (Column, Column, Column, Column)) { self.init([columns.0, columns.1, columns.2, columns.3]) }

  public var columns: (Column, Column, Column, Column) {
    get { (self[0], self[1], self[2], self[3]) }
    set { self = Self(columns: newValue) }
  }
}

extension _SquareMatrix where Column == SIMD4<Double> {
  public init(columns: (Column, Column, Column, Column)) { self.init([columns.0, columns.1, columns.2, columns.3]) }

  public var columns: (Column, Column, Column, Column) {
    get { (self[0], self[1], self[2], self[3]) }
    set { self = Self(columns: newValue) }
  }
}

public func simd_mul<Column>(_ a: _SquareMatrix<Column>, _ b: _SquareMatrix<Column>) -> _SquareMatrix<Column> { a * b }
public func simd_mul<Column>(_ a: _SquareMatrix<Column>, _ b: Column) -> Column { a * b }
public func simd_inverse<Column>(_ a: _SquareMatrix<Column>) -> _SquareMatrix<Column> { a.inverse }
public func simd_transpose<Column>(_ a: _SquareMatrix<Column>) -> _SquareMatrix<Column> { a.transpose }
