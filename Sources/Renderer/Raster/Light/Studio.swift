import LaminaGeometry
import LaminaSupport

/// A photographer's room: a grey sweep with soft boxes. Metal needs dark beside bright to look like metal, and a flat
/// face that turns needs something to slide across it.
package enum Studio {
  package static let sky = SkyLight(detail: 256) { direction in
    let ray = direction.unit
    var light = room(height: -ray.y, behindCamera: ray.z)
    for box in softBoxes { light += box.light(along: ray) }
    return light
  }

  /// The lamp that goes with it, from above and to the left of the camera.
  package static let keyLight = (direction: Vector3(-0.42, -0.72, 0.55), intensity: 0.9, softness: 9.0)

  private static let softBoxes = [
    SoftBox(azimuth: -42, elevation: 34, width: 0.4, height: 0.28, light: [2.3, 2.25, 2.15]),
    SoftBox(azimuth: 74, elevation: 2, width: 0.11, height: 0.9, light: [1.5, 1.6, 1.75]),
    SoftBox(azimuth: -88, elevation: -4, width: 0.1, height: 0.9, light: [1.6, 1.6, 1.6]),
    SoftBox(azimuth: 20, elevation: 84, width: 0.5, height: 0.5, light: [0.7, 0.7, 0.74]),
    SoftBox(azimuth: 8, elevation: 0, width: 0.42, height: 0.5, light: [0.75, 0.75, 0.75], softness: 0.7),
    SoftBox(azimuth: 42, elevation: -27, width: 0.36, height: 0.42, light: [0.8, 0.8, 0.8], softness: 1),
    SoftBox(azimuth: -38, elevation: -27, width: 0.4, height: 0.42, light: [0.85, 0.85, 0.85], softness: 1),
    SoftBox(azimuth: 138, elevation: 14, width: 0.16, height: 0.8, light: [1.5, 1.55, 1.7]),
    SoftBox(azimuth: -150, elevation: 22, width: 0.3, height: 0.45, light: [1.2, 1.17, 1.12], softness: 0.5),
  ]

  /// The walls darken toward the horizon, below which the floor brightens again.
  private static func room(height: Double, behindCamera: Double) -> SIMD3<Float> {
    let walls = mix(0.12, 0.3, smoothStep(height / 0.8))
    let floor = mix(0.07, 0.26, smoothStep(-height / 0.75))
    let level = mix(floor, walls, smoothStep((height + 0.12) / 0.1)) * (1 + 0.25 * behindCamera)
    return SIMD3(0.98, 1, 1.04) * Float(level)
  }

  private struct SoftBox {
    let centre, across, up: Vector3
    let light: SIMD3<Float>
    let softness: Double

    /// The angles are in degrees from the camera, and the half sides are at a distance of 1.
    init(
      azimuth: Double, elevation: Double, width: Double, height: Double, light: SIMD3<Float>, softness: Double = 0.12
    ) {
      let around = Point(angle: azimuth * .pi / 180)
      let rise = Point(angle: elevation * .pi / 180)
      centre = Vector3(around.y * rise.x, -rise.y, around.x * rise.x)
      let level = Vector3(around.x, 0, -around.y)
      across = level / width
      up = level.cross(centre) / height
      self.light = light
      self.softness = softness
    }

    func light(along ray: Vector3) -> SIMD3<Float> {
      let depth = ray.dot(centre)
      guard abs(ray.dot(across)) < depth, abs(ray.dot(up)) < depth else { return .zero }
      let x = ray.dot(across) / depth
      let y = ray.dot(up) / depth
      let edges = smoothStep((1 - abs(x)) / softness) * smoothStep((1 - abs(y)) / softness)
      return light * Float(edges * (1 + 0.3 * y - 0.15 * x))
    }
  }

  private static func smoothStep(_ value: Double) -> Double {
    let x = value.clamped(0, 1)
    return x * x * (3 - 2 * x)
  }
}
