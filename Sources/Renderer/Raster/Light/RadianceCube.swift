import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// Linear light from every direction, at one resolution.
final class RadianceCube: @unchecked Sendable {
  let size: Int
  /// It is only read once it is made.
  private let texels: Buffer<UInt32>

  /// The kernels' view of it, which lasts as long as the cube.
  var level: RadianceLevel { RadianceLevel(texels: texels.start, size: size) }

  /// The borders are asked for like any texel, so the faces join with no stitching.
  init(size: Int, radiance: (Vector3) -> SIMD3<Float>) throws {
    let side = size + 2
    let texels = Buffer<UInt32>(repeating: 0, count: 6 * side * side)
    let faces = CubeMap.Face.allCases
    try Threads.forEach(6 * side) { row, _ in
      let first = faces[row / side].direction(x: -1, y: row % side - 1, size: size)
      let step = faces[row / side].axes.across * (2 / Double(size))
      for x in 0..<side { texels.start[row * side + x] = Self.packed(radiance(first + step * Double(x))) }
    }
    self.size = size
    self.texels = texels
  }

  @inline(__always) func radiance(toward direction: Vector3) -> SIMD3<Float> {
    let (face, place) = CubeMap.Face.meeting(direction)
    let side = size + 2
    return bilinear(at: (place + 1) * (Double(size) / 2) + 0.5) { x, y in
      Self.unpacked(texels.start[(face &* side &+ y) &* side &+ x])
    }
  }

  private static var brightest: Float { 511 * 128 }

  @inline(__always) private static func packed(_ light: SIMD3<Float>) -> UInt32 {
    @inline(__always) func bounded(_ value: Float) -> Float { value > 0 ? min(value, brightest) : 0 }
    let (red, green, blue) = (bounded(light.x), bounded(light.y), bounded(light.z))
    // Half a step is added first, since rounding may carry into the next power of two.
    let power = Int32(truncatingIfNeeded: (max(red, green, blue).bitPattern &+ 0x4000) >> 23) &- 127
    let exponent = max(power &- 8 &+ RadianceLevel.exponentBias, 0)
    let scale = powerOfTwo(RadianceLevel.exponentBias &- exponent)
    @inline(__always) func bits(_ value: Float) -> UInt32 { min(UInt32(value * scale + 0.5), 511) }
    return bits(red) | bits(green) << 9 | bits(blue) << 18 | UInt32(exponent) << 27
  }

  @inline(__always) private static func unpacked(_ word: UInt32) -> SIMD3<Float> {
    SIMD3(Float(word & 511), Float(word >> 9 & 511), Float(word >> 18 & 511))
      * powerOfTwo(Int32(word >> 27) &- RadianceLevel.exponentBias)
  }

  @inline(__always) private static func powerOfTwo(_ power: Int32) -> Float {
    Float(bitPattern: UInt32(truncatingIfNeeded: power &+ 127) << 23)
  }
}

/// Texels lie at whole coordinates, which must not be negative.
@inline(__always) package func bilinear(at place: SIMD2<Double>, texel: (_ x: Int, _ y: Int) -> SIMD3<Float>) -> SIMD3<
  Float
> {
  let x = Int(place.x)
  let y = Int(place.y)
  let across = Float(place.x - Double(x))
  let down = Float(place.y - Double(y))
  let upper: SIMD3<Float> = texel(x, y) * (1 - across) + texel(x &+ 1, y) * across
  let lower: SIMD3<Float> = texel(x, y &+ 1) * (1 - across) + texel(x &+ 1, y &+ 1) * across
  return upper * (1 - down) + lower * down
}

extension CubeMap.Face {
  /// The index of the face that a direction meets, and the place on it from -1 to 1.
  @inline(__always) static func meeting(_ ray: Vector3) -> (face: Int, place: SIMD2<Double>) {
    let (x, y, z) = (abs(ray.x), abs(ray.y), abs(ray.z))
    if max(x, y) < z { return (ray.z < 0 ? 5 : 4, SIMD2(-ray.x / ray.z, ray.y / z)) }
    if x < y { return (ray.y < 0 ? 3 : 2, SIMD2(ray.x / y, ray.z / ray.y)) }
    return (ray.x < 0 ? 1 : 0, SIMD2(ray.z / ray.x, ray.y / x))
  }
}
