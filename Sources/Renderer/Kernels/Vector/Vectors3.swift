import LaminaKernelInterface

/// Eight vectors in space, or eight colours with no alpha.
struct Vectors3 {
  var x, y, z: Floats

  @inline(__always) init(x: Floats, y: Floats, z: Floats) {
    self.x = x
    self.y = y
    self.z = z
  }

  @inline(__always) init(_ all: SIMD3<Float>) {
    self.init(x: Floats(repeating: all.x), y: Floats(repeating: all.y), z: Floats(repeating: all.z))
  }

  @inline(__always) init(_ colors: Colors) { self.init(x: colors.red, y: colors.green, z: colors.blue) }

  @inline(__always) static var zero: Vectors3 { Vectors3(x: .zero, y: .zero, z: .zero) }

  @inline(__always) func map(_ change: (Floats) -> Floats) -> Vectors3 {
    Vectors3(x: change(x), y: change(y), z: change(z))
  }

  @inline(__always) static func + (a: Self, b: Self) -> Self { Self(x: a.x + b.x, y: a.y + b.y, z: a.z + b.z) }
  @inline(__always) static func - (a: Self, b: Self) -> Self { Self(x: a.x - b.x, y: a.y - b.y, z: a.z - b.z) }
  @inline(__always) static func * (a: Self, b: Self) -> Self { Self(x: a.x * b.x, y: a.y * b.y, z: a.z * b.z) }
  @inline(__always) static func * (a: Self, factor: Floats) -> Self { a.map { $0 * factor } }

  @inline(__always) func dot(_ other: Vectors3) -> Floats { x * other.x + y * other.y + z * other.z }

  @inline(__always) func cross(_ other: Vectors3) -> Vectors3 {
    Vectors3(x: y * other.z - z * other.y, y: z * other.x - x * other.z, z: x * other.y - y * other.x)
  }

  /// Zero stays zero.
  @inline(__always) var unit: Vectors3 { self * (1 / dot(self).atLeast(Float.leastNormalMagnitude).root) }

  @inline(__always) var greatest: Floats { x.atLeast(y).atLeast(z) }
  @inline(__always) var luminance: Floats { x * 0.2126 + y * 0.7152 + z * 0.0722 }
}

extension VertexMap.Columns {
  @inline(__always) func turn(_ v: Vectors3) -> Vectors3 {
    @inline(__always) func row(_ row: Int) -> Floats { v.x * x[row] + v.y * y[row] + v.z * z[row] }
    return Vectors3(x: row(0), y: row(1), z: row(2))
  }

  @inline(__always) func place(_ points: Vectors3) -> Vectors3 {
    turn(points) + Vectors3(SIMD3(origin.x, origin.y, origin.z))
  }
}
