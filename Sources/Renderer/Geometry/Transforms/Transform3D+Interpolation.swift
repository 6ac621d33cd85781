import LaminaSupport

extension Transform3D: Interpolatable {
  /// Mixes scale, shear, rotation, translation and perspective apart, as CSS does, so that a turning layer keeps its
  /// size. It turns the shorter way. Transforms that flatten space are mixed entry by entry.
  public func interpolated(to other: Transform3D, fraction: Double) -> Transform3D {
    guard fraction != 0, fraction != 1 else { return fraction == 0 ? self : other }
    guard let from = Parts(self), let to = Parts(other) else { return mixed(with: other, fraction) }
    let axis = to.rotation.dot(from.rotation) < 0 ? -to.rotation : to.rotation
    let angle = acos(axis.dot(from.rotation).clamped(-1, 1))
    let turn =
      angle < 1e-7 ? axis : (from.rotation * sin((1 - fraction) * angle) + axis * sin(fraction * angle)) / sin(angle)
    return from.stretch.mixed(with: to.stretch, fraction)
      .concatenating(Transform3D(rotationAngle: 2 * atan2(turn.xyz.length, turn.w), x: turn.x, y: turn.y, z: turn.z))
      .concatenating(from.translation.mixed(with: to.translation, fraction))
      .concatenating(from.perspective.mixed(with: to.perspective, fraction))
  }

  private func mixed(with other: Transform3D, _ fraction: Double) -> Transform3D {
    func row(_ a: Vector4, _ b: Vector4) -> Vector4 { a + (b - a) * fraction }
    return Transform3D(rows: row(row1, other.row1), row(row2, other.row2), row(row3, other.row3), row(row4, other.row4))
  }

  /// The factors of a transform, in the order in which they act.
  private struct Parts {
    var stretch: Transform3D
    /// A unit quaternion.
    var rotation: Vector4
    var translation, perspective: Transform3D

    init?(_ matrix: Transform3D) {
      var affine = matrix
      affine.m14 = 0
      affine.m24 = 0
      affine.m34 = 0
      affine.m44 = 1
      guard let inverse = affine.inverted() else { return nil }
      perspective = inverse.concatenating(matrix)
      translation = Transform3D(translationX: affine.m41, y: affine.m42, z: affine.m43)

      // A reflection goes into the x or y scale, whichever leaves the smaller turn.
      let first = affine.row1.xyz
      let second = affine.row2.xyz
      let third = affine.row3.xyz
      let flips = first.cross(second).dot(third) < 0
      let x = first.unit * (flips && first.x < second.y ? -1 : 1)
      let y = (second - x * x.dot(second)).unit * (flips && first.x >= second.y ? -1 : 1)
      let z = x.cross(y)
      func turned(_ row: Vector3) -> Vector4 { Vector4(row.dot(x), row.dot(y), row.dot(z), 0) }
      stretch = Transform3D(rows: turned(first), turned(second), turned(third), Vector4(0, 0, 0, 1))

      // Each candidate is the quaternion times one of its own parts; the longest is the most precise.
      let twist = Vector3(y.z - z.y, z.x - x.z, x.y - y.x)
      let swing = Vector3(y.z + z.y, z.x + x.z, x.y + y.x)
      let squares = Vector4(x.x - y.y - z.z, y.y - x.x - z.z, z.z - x.x - y.y, x.x + y.y + z.z) + 1
      let candidates = [
        Vector4(twist, squares.w), Vector4(squares.x, swing.z, swing.y, twist.x),
        Vector4(swing.z, squares.y, swing.x, twist.y), Vector4(swing.y, swing.x, squares.z, twist.z),
      ]
      let best = candidates.max { $0.dot($0) < $1.dot($1) } ?? candidates[0]
      rotation = best / best.dot(best).squareRoot()
    }
  }
}
