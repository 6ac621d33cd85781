import LaminaGeometry
@_exported import LaminaKernelInterface

/// One entry of a display list: what to draw, in the picture's pixels, with nothing left to resolve.
package enum Command: Sendable {
  /// Without a region, it covers everything.
  case fill(Region?, Source, opacity: Double)
  /// Commands that are drawn by themselves and then put on the picture as one.
  indirect case group([Command], Effect, opacity: Double)
  /// Faces of which the nearer covers the farther at each sample, and the later where they are coplanar.
  case space([Face])
}

/// The inside of a path, or of its stroke.
package struct Region: Sendable {
  package enum Style: Equatable, Sendable {
    case fill(FillRule)
    indirect case stroke(StrokeStyle)
  }

  package var path: Path
  package var style: Style
  /// From the path's points to pixels.
  package var transform: ProjectionTransform

  package init(_ path: Path, _ style: Style = .fill(.nonZero), transform: ProjectionTransform) {
    (self.path, self.style, self.transform) = (path, style, transform)
  }
}

package enum Effect: Sendable {
  case none
  case clip(Region)
  case mask([Command])
  case filter(ColorFilter)
  case blend(BlendMode)
}

/// Colours for every pixel. Each `lookup` goes from pixels to the source's own coordinates.
package enum Source: Sendable {
  case color(Color)
  indirect case gradient(Gradient, GradientShader.Form, WrapMode, lookup: ProjectionTransform)
  /// The picture fills the unit square.
  indirect case picture(Picture, lookup: ProjectionTransform)
  /// The lookup gives a direction.
  indirect case sky(CubeMap, lookup: ProjectionTransform)
}

package struct Picture: Sendable {
  package enum Pixels: Sendable {
    /// Part of an image, in its unit square.
    case image(Image, part: Rect)
    case bitmap(Bitmap)
  }

  package var pixels: Pixels
  package var wrap: WrapMode
  package var filter: ImageFilter

  package init(_ pixels: Pixels, wrap: WrapMode = .clamp, filter: ImageFilter = .best) {
    (self.pixels, self.wrap, self.filter) = (pixels, wrap, filter)
  }
}

/// A display list that is drawn offscreen first.
package struct Bitmap: Sendable {
  package var commands: [Command]
  package var width, height: Int
  package var blur: Blur?
  /// How many pixels a bitmap with no blur grows along each axis, or shrinks if they are negative.
  package var spread: SIMD2<Int> = .zero

  package init(_ commands: [Command], width: Int, height: Int, blur: Blur? = nil) {
    (self.commands, self.width, self.height, self.blur) = (commands, width, height, blur)
  }
}

package enum Face: Sendable {
  case plane(PlaneFace)
  indirect case mesh(MeshFace)
}

package struct PlaneFace: Sendable {
  /// The outline, in pixels and near the picture.
  package var polygons: [[Point]]
  package var rule: FillRule
  /// The depth at (x, y) is the dot product with (x, y, 1). Greater is nearer.
  package var depth: Vector3
  /// What the face shows. Only the samples cut it to the outline, so that the outline is anti-aliased once.
  package var picture: [Command]

  package init(polygons: [[Point]], rule: FillRule, depth: Vector3, picture: [Command]) {
    (self.polygons, self.rule, self.depth, self.picture) = (polygons, rule, depth, picture)
  }
}

package struct MeshFace: Sendable {
  package var positions: [Point3D] = []
  /// For each position, lanes as `Attribute` lays out.
  package var attributes: [SIMD16<Float>] = []
  package var triangles: [SIMD3<Int32>] = []
  /// From positions to homogeneous pixels and depth.
  package var transform: Transform3D
  /// Only what lies on the positive side of these, before the transform, is drawn.
  package var clipPlanes: [Vector4] = []
  /// Triangles whose clockwise area on screen has this sign are left out; 0 keeps all.
  package var hiddenWinding: Double = 0
  package var picture: Picture?
  /// The texture and the sky are filled in when the face is prepared.
  package var material = Material()
  package var sky: CubeMap?

  package init(transform: Transform3D) { self.transform = transform }
}
