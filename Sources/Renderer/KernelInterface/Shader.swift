import LaminaPaint

/// Where a fill's colours come from.
package enum Shader: BitwiseCopyable {
  case color(UInt32)
  /// Premultiplied, from 0 to 1.
  case fineColor(UnsafePointer<SIMD4<Float>>)
  case gradient(UnsafePointer<GradientShader>)
  case ramp(UnsafePointer<Ramp>)
  case texture(UnsafePointer<TextureShader>)
  /// The six faces of a cube map. A pixel shows the one whose mapping gives it the greatest w.
  case sky(UnsafePointer<TextureShader>)
  case blur(UnsafePointer<BlurShader>)
  /// The same pixels of another sheet, at an opacity out of 255.
  case sheet(UnsafePointer<SIMD8<UInt32>>, opacity: UInt32)
}

/// Takes the picture's (x, y) to a paint's homogeneous (u, v, w): `x * perX + y * perY + origin`.
package struct Mapping: BitwiseCopyable {
  package var perX, perY, origin: (u: Double, v: Double, w: Double)

  package init(perX: SIMD3<Double>, perY: SIMD3<Double>, origin: SIMD3<Double>) {
    self.perX = (perX.x, perX.y, perX.z)
    self.perY = (perY.x, perY.y, perY.z)
    self.origin = (origin.x, origin.y, origin.z)
  }
}

package struct GradientShader: BitwiseCopyable {
  /// How (u, v) gives the position along the gradient.
  package enum Form: Equatable, Sendable, BitwiseCopyable {
    /// u.
    case linear
    /// The distance from the origin.
    case radial
    /// The last of the circles that hold the point, from one at the origin to one at (`distance`, 0).
    case focal(distance: Float, startRadius: Float, growth: Float)
    /// The turns clockwise from the u axis.
    case conic
  }

  package var form: Form
  package var mapping: Mapping
  package var wrap: WrapMode
  /// The colours at even steps from 0 to 1, and then a clear one for points that no circle holds.
  package var colors: UnsafeBufferPointer<UInt32>
  package var isOpaque: Bool
  package var legs: UnsafePointer<GradientLegs>?

  package init(form: Form, mapping: Mapping, wrap: WrapMode, colors: UnsafeBufferPointer<UInt32>, isOpaque: Bool) {
    self.form = form
    self.mapping = mapping
    self.wrap = wrap
    self.colors = colors
    self.isOpaque = isOpaque
  }
}

/// An upright piece of an outline, which runs from one y to another.
package struct Riser: Equatable, Sendable, BitwiseCopyable {
  package var x, from, to: Float

  package init(x: Float, from: Float, to: Float) {
    self.x = x
    self.from = from
    self.to = to
  }
}

/// A shape blurred with a sigma of 1.
package struct BlurShader: BitwiseCopyable {
  package static var mostRisers: Int { 512 }

  /// Its outline, sorted by x.
  package var risers: UnsafeBufferPointer<Riser>
  /// It keeps the axes, and the direction of x.
  package var mapping: Mapping
  package var color: UInt32

  package init(risers: UnsafeBufferPointer<Riser>, mapping: Mapping, color: UInt32) {
    self.risers = risers
    self.mapping = mapping
    self.color = color
  }
}

/// Texels with a border of one all round, so that a bilinear read never has to wrap or clamp.
package struct TextureLevel: BitwiseCopyable {
  /// The border's top left; rows are `width + 2` long.
  package var texels: UnsafePointer<UInt32>
  package var width, height: Int

  package init(texels: UnsafePointer<UInt32>, width: Int, height: Int) {
    self.texels = texels
    self.width = width
    self.height = height
  }
}

/// A texture, read at coordinates from 0 to 1.
package struct Sampler: BitwiseCopyable {
  /// Full size first, then as many mipmaps as there are.
  package var levels: UnsafeBufferPointer<TextureLevel>
  /// The texels of the levels before this one are not there, and are never read.
  package var firstLevel = 0
  package var wrapU, wrapV: WrapMode
  package var filter: ImageFilter
  package var isOpaque: Bool

  package init(
    levels: UnsafeBufferPointer<TextureLevel>, wrapU: WrapMode, wrapV: WrapMode, filter: ImageFilter, isOpaque: Bool
  ) {
    self.levels = levels
    self.wrapU = wrapU
    self.wrapV = wrapV
    self.filter = filter
    self.isOpaque = isOpaque
  }
}

package struct TextureShader: BitwiseCopyable {
  package var sampler: Sampler
  package var mapping: Mapping
  /// Out of 255.
  package var opacity: UInt32

  package init(sampler: Sampler, mapping: Mapping, opacity: UInt32) {
    self.sampler = sampler
    self.mapping = mapping
    self.opacity = opacity
  }
}
