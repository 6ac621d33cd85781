import LaminaGeometry
import LaminaSupport

/// Something that casts a shadow.
package struct Caster: Sendable {
  let geometry: MeshGeometry
  /// From its positions to the coordinates of the lights.
  let toSpace: Transform3D
  /// A solid's caps: polygons that are filled by the nonzero rule, at z = 0 and at the geometry's least z.
  package var caps: [[Point]] = []
  /// A picture at the geometry's texture coordinates. Light passes where it is less than half opaque.
  package var stencil: Picture?

  package init(_ geometry: MeshGeometry, toSpace: Transform3D) {
    self.geometry = geometry
    self.toSpace = toSpace
  }

  /// The corners of a box around it, in the lights' coordinates.
  var corners: [Vector3] {
    (0..<8).map { corner in
      let (low, high) = (geometry.low, geometry.high)
      let position = Vector4(
        corner & 1 == 0 ? low.x : high.x, corner & 2 == 0 ? low.y : high.y, corner < 4 ? low.z : high.z, 1)
      return toSpace.apply(to: position).xyz
    }
  }
}

/// A plane in the lights' coordinates.
struct Ground: Hashable {
  /// A unit vector on the side that is seen.
  let normal: Vector3
  let offset: Double

  /// The numbers are rounded, so that the layers of one floor share its shadows.
  init(normal: Vector3, through point: Vector3) {
    self.normal = (normal * 0x1p30).rounded(.toNearestOrEven) * 0x1p-30
    offset = (normal.dot(point) * 0x1p20).rounded() * 0x1p-20
  }

  func height(of point: Vector3) -> Double { normal.dot(point) - offset }
}
