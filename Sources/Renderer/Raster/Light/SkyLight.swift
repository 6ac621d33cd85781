import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport
import Synchronization

/// A sky as a source of light. The first time that it lights something, it is blurred for each roughness.
package final class SkyLight: Sendable {
  private let makeSharpest: @Sendable () throws -> RadianceCube
  private let made = Mutex<[RadianceCube]?>(nil)

  /// Beyond the largest, memory and time would grow for detail that only a flat mirror shows.
  private static let sizes = 128...1024
  /// Each has GGX's alpha at twice that of the one before, from 1/32 to 1. Sharper ones are plain mipmaps.
  private static let blurredSizes = [64, 48, 32, 24, 16, 12]
  /// For each face of a blurred level.
  private static let samplesPerFace = 100_000

  /// `detail` is how many texels across a face would hold all that there is to see.
  package convenience init(detail: Int, radiance: @escaping @Sendable (Vector3) -> SIMD3<Float>) {
    self.init { try RadianceCube(size: Self.size(holding: detail), radiance: radiance) }
  }

  init(makeSharpest: @escaping @Sendable () throws -> RadianceCube) { self.makeSharpest = makeSharpest }

  static func size(holding detail: Int) -> Int {
    var size = sizes.lowerBound
    while size < min(detail, sizes.upperBound) { size *= 2 }
    return size
  }

  /// As `Shading.sky` has them.
  func levels() throws -> [RadianceCube] {
    try made.withLock { made in
      if let made { return made }
      var mipmaps = [try makeSharpest()]
      while let finer = mipmaps.last, finer.size > 4 {
        mipmaps.append(try RadianceCube(size: finer.size / 2) { finer.radiance(toward: $0) })
      }
      var levels = mipmaps.filter { $0.size >= Self.sizes.lowerBound }
      for (index, size) in Self.blurredSizes.enumerated() {
        let alpha = 1 / Double(1 << (Self.blurredSizes.count - 1 - index))
        levels.append(try Self.blurred(mipmaps, alpha: alpha, size: size))
      }
      made = levels
      return levels
    }
  }

  /// The view is taken to lie along the normal. Each sample reads a mipmap whose texels fill the gap to the next one,
  /// so that a small, bright sun is neither missed nor counted twice.
  private static func blurred(_ mipmaps: [RadianceCube], alpha: Double, size: Int) throws -> RadianceCube {
    let count = samplesPerFace / (size * size)
    let taps: [(ray: Vector3, source: RadianceCube)] = (0..<count).compactMap { index in
      let half = GGX.facet(index, of: count, alpha: alpha)
      let ray = half * (2 * half.z) - Vector3(0, 0, 1)
      let gap = (4 / (GGX.density(cosine: half.z, alpha: alpha) * Double(count))).squareRoot()
      guard ray.z > 0, let source = mipmaps.first(where: { 2 / Double($0.size) >= gap * 0.7 }) ?? mipmaps.last else {
        return nil
      }
      return (ray, source)
    }
    let total = Float(taps.reduce(0) { $0 + $1.ray.z })
    return try RadianceCube(size: size) { direction in
      let normal = direction.unit
      let across = normal.perpendicular
      let along = normal.cross(across)
      var sum = SIMD3<Float>.zero
      for index in taps.indices {
        let ray = taps[index].ray
        sum += taps[index].source.radiance(toward: across * ray.x + along * ray.y + normal * ray.z) * Float(ray.z)
      }
      return sum / total
    }
  }
}

extension SkyLight {
  /// The light of a sky's pictures.
  convenience init(faces: [Texture]) {
    self.init {
      let linear = (0...255).map { Float(SRGB.decode(Double($0) / 255)) }
      // A face that is larger than the cube is read from a mipmap.
      let size = Self.size(holding: faces[0].width)
      let pictures = try faces.map { face in
        let levels = try face.buffers(mipmapped: true)
        return levels.first { $0.interior.width < 2 * size } ?? levels[0]
      }
      let rows = pictures.map(\.rows)
      let half = Double(rows[0].width - 2) / 2
      defer { withExtendedLifetime(pictures) {} }
      return try RadianceCube(size: size) { direction in
        let (face, place) = CubeMap.Face.meeting(direction)
        return bilinear(at: (place + 1) * half + 0.5) { x, y in
          let word = Int(rows[face][x, y])
          return SIMD3(linear[word & 255], linear[word >> 8 & 255], linear[word >> 16 & 255])
        }
      }
    }
  }
}

extension SIMD3<Double> {
  /// A unit vector at right angles to this one.
  var perpendicular: Vector3 { cross(abs(y) < 0.9 ? Vector3(0, 1, 0) : Vector3(0, 0, 1)).unit }
}
