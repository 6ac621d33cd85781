internal import Lamina

/// A transform as key paths see it: it scales, turns about x, y and z, moves, and is seen through a camera.
struct TransformParts {
  var scales: Vector3
  var angles: Vector3
  private let translation: Vector3
  private let perspective: Double

  /// What has no length has no direction, and another animation may be about to read that.
  private static let leastScale = 1e-9

  init(_ whole: Transform3D) {
    let rowX = Vector3(whole.m11, whole.m12, whole.m13)
    let rowY = Vector3(whole.m21, whole.m22, whole.m23)
    let rowZ = Vector3(whole.m31, whole.m32, whole.m33)
    scales = Vector3([rowX, rowY, rowZ].map { ($0 * $0).sum().squareRoot() })

    // A mirror image has one negative scale. That of the axis which points most backward leaves the least to turn.
    let normal = Vector3(
      rowX.y * rowY.z - rowX.z * rowY.y, rowX.z * rowY.x - rowX.x * rowY.z, rowX.x * rowY.y - rowX.y * rowY.x)
    if (normal * rowZ).sum() < 0 {
      let headings = Vector3(rowX.x, rowY.y, rowZ.z) / scales
      let mirrored = headings.indices.first { headings[$0] == headings.min() } ?? 0
      scales[mirrored].negate()
    }

    let divisors = scales.replacing(with: 1, where: scales .== 0)
    let axisX = rowX / divisors.x
    let axisY = rowY / divisors.y
    let axisZ = rowZ / divisors.z
    angles = Vector3(atan2(axisY.z, axisZ.z), asin((-axisX.z).clamped(-1, 1)), atan2(axisX.y, axisX.x))
    translation = Vector3(whole.m41, whole.m42, whole.m43)

    let depths = Vector3(whole.m13, whole.m23, whole.m33)
    let weights = Vector3(whole.m14, whole.m24, whole.m34)
    perspective = (weights * depths).sum() / max((depths * depths).sum(), .leastNormalMagnitude)
  }

  var transform: Transform3D {
    let sizes = scales.replacing(with: Self.leastScale, where: scales .== 0)
    var camera = Transform3D.identity
    camera.m34 = perspective
    return
      camera
      .translatedBy(x: translation.x, y: translation.y, z: translation.z)
      .rotated(by: angles.z, x: 0, y: 0, z: 1)
      .rotated(by: angles.y, x: 0, y: 1, z: 0)
      .rotated(by: angles.x, x: 1, y: 0, z: 0)
      .scaledBy(x: sizes.x, y: sizes.y, z: sizes.z)
  }
}
