import LaminaGeometry
import LaminaKernelInterface

/// How a face takes the light of its space.
package struct LitSurface: Equatable, Sendable {
  package let illumination: Illumination
  package var finish: Finish
  package var maps: [MapKind: SurfaceMap] = [:]
  /// How the base colour's picture goes on above and below, if not as it does sideways.
  package var wrapDown: WrapMode?
  /// Homogeneous, in the lights' coordinates.
  package var eye: Vector4
  /// The angle that a pixel takes up, seen from the eye.
  package var pixelAngle = 0.0
  package var takesShadows = true
  /// How far the face's triangles may lie from the smooth surface that its normals describe.
  package var unevenness = 0.0

  package init(_ finish: Finish, in illumination: Illumination, eye: Vector4) {
    self.finish = finish
    self.illumination = illumination
    self.eye = eye
  }
}

/// A picture that varies a surface's finish.
package struct SurfaceMap: Equatable, Sendable {
  package var picture: Picture
  /// How it goes on above and below, if not as it does sideways.
  package var wrapDown: WrapMode?

  package init(_ picture: Picture, wrapDown: WrapMode? = nil) {
    self.picture = picture
    self.wrapDown = wrapDown
  }
}

/// A flat face whose picture is lit.
package struct LitFace: Equatable, Sendable {
  package var surface: LitSurface
  /// From pixels to the face's points, and from those to the lights' coordinates.
  package var lookup: ProjectionTransform
  package var toSpace: Transform3D
  /// Whether it is a solid's cap, and not a ground.
  package var casts: Bool

  package init(_ surface: LitSurface, lookup: ProjectionTransform, toSpace: Transform3D, casts: Bool) {
    self.surface = surface
    self.lookup = lookup
    self.toSpace = toSpace
    self.casts = casts
  }
}
