import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// The distribution of a rough surface's tiny facets, around a normal along z.
enum GGX {
  static func density(cosine: Double, alpha: Double) -> Double {
    let slant = 1 - cosine * cosine * (1 - alpha * alpha)
    return alpha * alpha / (.pi * slant * slant)
  }

  /// One of so many normals that are spread evenly through the distribution.
  static func facet(_ index: Int, of count: Int, alpha: Double) -> Vector3 {
    let share = (Double(index) + 0.5) / Double(count)
    let cosine = ((1 - share) / (1 - share * (1 - alpha * alpha))).squareRoot()
    let goldenAngle = Double.pi * (3 - 5.0.squareRoot())
    let around = Point(angle: Double(index) * goldenAngle) * max(1 - cosine * cosine, 0).squareRoot()
    return Vector3(around.x, around.y, cosine)
  }

  /// `Shading.reflectances`. It lasts as long as the process.
  nonisolated(unsafe) static let reflectances: UnsafePointer<UInt32> = {
    let steps = Shading.reflectanceSteps
    let count = 192
    let table = UnsafeMutablePointer<UInt32>.allocate(capacity: steps * steps)
    for row in 0..<steps {
      let roughness = Double(row) / Double(steps - 1)
      let facets = (0..<count).map { facet($0, of: count, alpha: roughness * roughness) }
      for column in 0..<steps {
        let facing = max(Double(column) / Double(steps - 1), 0.01)
        let shares = reflectance(of: facets, alpha: roughness * roughness, facing: facing) * 65535 + 0.5
        table[row * steps + column] = UInt32(shares.x.integer(1, 65535) | shares.y.integer(0, 65535) << 16)
      }
    }
    return UnsafePointer(table)
  }()

  private static func reflectance(of facets: [Vector3], alpha: Double, facing: Double) -> SIMD2<Double> {
    func masking(_ cosine: Double) -> Double { (cosine * cosine * (1 - alpha * alpha) + alpha * alpha).squareRoot() }
    let view = Vector3((1 - facing * facing).squareRoot(), 0, facing)
    let ofView = masking(facing)
    var sum = SIMD2<Double>.zero
    for half in facets {
      let onFacet = view.dot(half)
      let rising = 2 * onFacet * half.z - facing
      guard rising > 0 else { continue }
      let weight = 2 * rising * onFacet / (half.z * (rising * ofView + facing * masking(rising)))
      let square = (1 - onFacet) * (1 - onFacet)
      let fresnel = square * square * (1 - onFacet)
      sum += SIMD2(1 - fresnel, fresnel) * weight
    }
    return sum / Double(facets.count)
  }
}
