import LaminaGeometry
import LaminaKernelInterface

/// One thing in a 3D space, on the screen.
package enum Face: Equatable, Sendable {
  case plane(PlaneFace)
  indirect case mesh(MeshFace)
}

package struct PlaneFace: Equatable, Sendable {
  /// The outline, in pixels and near the picture.
  package var polygons: [[Point]]
  package var rule: FillRule
  /// The depth at (x, y) is the dot product with (x, y, 1). Greater is nearer.
  package var depth: Vector3
  /// What the face shows. Only the samples cut it to the outline, so that the outline is anti-aliased once.
  package var picture: [Command]
  /// How it is put on what lies behind it, within its outline.
  var mixing = Mixing.normal

  package init(polygons: [[Point]], rule: FillRule, depth: Vector3, picture: [Command]) {
    self.polygons = polygons
    self.rule = rule
    self.depth = depth
    self.picture = picture
  }
}

/// One copy of a mesh.
package struct MeshFace: Equatable, Sendable {
  package let geometry: MeshGeometry
  /// From the geometry's positions to homogeneous pixels and depth.
  package var transform: Transform3D
  package var vertices = VertexMap()
  /// Only what lies on the positive side of these, before the transform, is drawn.
  package var clipPlanes: [Vector4] = []
  /// Triangles whose clockwise area on screen has this sign are left out; 0 keeps all.
  package var hiddenWinding: Double = 0
  package var picture: Picture?
  package var usesBrightness = false
  /// The unit direction toward the light.
  package var light: SIMD3<Float>?
  package var sky: Sky?
  package var reflectivity: Float = 0
  /// With it, `vertices.sight` gives positions in the lights' coordinates.
  package var lit: LitSurface?

  package init(_ geometry: MeshGeometry, transform: Transform3D) {
    self.geometry = geometry
    self.transform = transform
  }
}
