/// How one surface takes the light of its space. Colours are linear, and all vectors are in the sky's coordinates.
@usableFromInline package struct Shading: BitwiseCopyable {
  package var finish: Finish
  /// Homogeneous: at infinity without perspective.
  package var eye: SIMD4<Float>
  /// How much a pixel's own width adds to the square of a reflection's width.
  package var spread: Float = 0
  package var lamps = UnsafeBufferPointer<Lamp>(start: nil, count: 0)
  /// Each is for GGX's alpha at twice that of the one before, up to 1, which is also what a matte surface gathers.
  package var sky = UnsafeBufferPointer<RadianceLevel>(start: nil, count: 0)
  /// What comes from every direction if there is no sky.
  package var ambient = SIMD3<Float>.zero
  /// How much of the sky nearby solids hide from a plane.
  package var skyShade: ShadowGrid?
  /// A row for each roughness, and a column for each cosine of the view. See `reflectanceSteps`.
  package var reflectances: UnsafePointer<UInt32>
  package var exposure: Float = 1
  package var mapsTones = true
  package var normals, metalAndRoughness, occlusion, emission, specular, specularColor: Sampler?
  /// Whether the maps have their own coordinates, among the `MapAttribute`s.
  package var readsMapAttributes = false

  /// The side of `reflectances`. An entry holds, in 16 bits each, the shares of white light that come back in
  /// proportion to the reflectance head-on and to that at a glance.
  @inlinable package static var reflectanceSteps: Int { 32 }

  package init(finish: Finish, eye: SIMD4<Float>, reflectances: UnsafePointer<UInt32>) {
    self.finish = finish
    self.eye = eye
    self.reflectances = reflectances
  }
}

/// The numbers of glTF's metallic-roughness model.
package struct Finish: Equatable, Sendable, BitwiseCopyable {
  package enum Response: Sendable, BitwiseCopyable {
    case lit
    /// It shows its base colour.
    case unlit
    /// It shows its picture, darker where shadows fall.
    case shadowed
    /// It shows only shadows.
    case shadowsAlone
  }

  package var response = Response.lit
  package var metallic: Float = 0
  package var roughness: Float = 0.5
  package var specular: Float = 1
  /// Of what is not metal, head-on. This is that of glass and plastic.
  package var reflectance = SIMD3<Float>(repeating: 0.04)
  /// Multiplies the base colour, with straight alpha.
  package var factor = SIMD4<Float>(repeating: 1)
  /// Whether the picture gives only its brightness, and `factor` the hue.
  package var isPlated = false
  package var hasLinearVertexColors = false
  package var emission = SIMD3<Float>.zero
  package var normalScale: Float = 1
  package var occlusionStrength: Float = 1
  /// If above 0, what has less alpha is not there, and the rest is opaque.
  package var alphaCutoff: Float = 0

  package init() {}
}

/// A light that is infinitely far away.
package struct Lamp: BitwiseCopyable {
  package enum Shadows: BitwiseCopyable {
    case none
    case depths(DepthGrid)
    /// From 0 to 1, worked out beforehand for a plane.
    case shade(ShadowGrid)
  }

  /// A unit vector toward it.
  package var direction: SIMD3<Float>
  package var color: SIMD3<Float>
  /// The tangent of its angular radius.
  package var radius: Float
  package var shadows: Shadows

  package init(direction: SIMD3<Float>, color: SIMD3<Float>, radius: Float, shadows: Shadows) {
    self.direction = direction
    self.color = color
    self.radius = radius
    self.shadows = shadows
  }
}

/// Values on a plane in space. The outermost ones stand for all that lies beyond.
package struct ShadowGrid: BitwiseCopyable {
  package var values: UnsafePointer<Float>
  package var width, height: Int
  /// From a point to its column and row, whose centres are at halves, and to its height toward the light in cells.
  package var toCells: VertexMap.Columns

  package init(values: UnsafePointer<Float>, width: Int, height: Int, toCells: VertexMap.Columns) {
    self.values = values
    self.width = width
    self.height = height
    self.toCells = toCells
  }
}

/// The heights of what a light meets first.
@usableFromInline package struct DepthGrid: BitwiseCopyable {
  package var heights: ShadowGrid
  /// For each square of `ceilingSide` cells, a height above which nothing hides any of the light.
  package var ceilings: UnsafePointer<Float>
  /// How many cells a point is raised along its normal, so that it does not shade itself.
  package var lift: Float
  /// The least radius of a penumbra, in cells. It anti-aliases a hard shadow.
  package var narrowest: Float

  @inlinable package static var ceilingSide: Int { 8 }

  package init(heights: ShadowGrid, ceilings: UnsafePointer<Float>, lift: Float, narrowest: Float) {
    self.heights = heights
    self.ceilings = ceilings
    self.lift = lift
    self.narrowest = narrowest
  }
}

/// The six faces of a cube map, one below the other, each with a border of one texel.
///
/// A texel has 9 bits each of red, green and blue, from the lowest, and then 5 bits of an exponent that they share.
@usableFromInline package struct RadianceLevel: BitwiseCopyable {
  package var texels: UnsafePointer<UInt32>
  package var size: Int

  /// A channel is its 9 bits times 2 to the power of the exponent less this.
  @inlinable package static var exponentBias: Int32 { 24 }

  package init(texels: UnsafePointer<UInt32>, size: Int) {
    self.texels = texels
    self.size = size
  }
}

/// A flat face whose picture is the base colour of a lit surface.
package struct LitPlane: BitwiseCopyable {
  package var shading: UnsafePointer<Shading>
  /// From pixels to the face's points, and from those to space.
  package var mapping: Mapping
  package var toSpace: VertexMap.Columns
  /// On the eye's side.
  package var normal: SIMD3<Float>

  package init(shading: UnsafePointer<Shading>, mapping: Mapping, toSpace: VertexMap.Columns, normal: SIMD3<Float>) {
    self.shading = shading
    self.mapping = mapping
    self.toSpace = toSpace
    self.normal = normal
  }
}
