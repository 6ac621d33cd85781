import LaminaPaint

/// What may show in one tile of a 3D space, in tree order. Greater depths are nearer.
package struct Tile: BitwiseCopyable {
  package var x, y: Int
  package var primitives: UnsafeBufferPointer<SpacePrimitive>

  package init(x: Int, y: Int, primitives: UnsafeBufferPointer<SpacePrimitive>) {
    self.x = x
    self.y = y
    self.primitives = primitives
  }
}

package enum SpacePrimitive: BitwiseCopyable {
  case plane(UnsafeMutablePointer<PlanePatch>)
  case triangle(UnsafePointer<TriangleMesh>, facet: Int32)

  package var mixing: UnsafePointer<Mixing>? { if case .plane(let patch) = self { patch.pointee.mixing } else { nil } }
}

/// A flat face within one tile.
package struct PlanePatch: BitwiseCopyable {
  /// The outline's edges that reach the tile's rows, as (x0, y0, x1, y1). Nil if the face covers the tile.
  package var edges: UnsafeBufferPointer<SIMD4<Double>>?
  /// The depth at (x, y) is `x * perX + y * perY + origin`.
  package var depth: (perX: Double, perY: Double, origin: Double)
  /// The face's colours at the tile's pixels, not cut by its outline.
  package var pixels: UnsafeMutablePointer<UInt32>?
  /// How it is put on what lies behind it, unless that is the plain way. Such a face is never opaque.
  package var mixing: UnsafePointer<Mixing>?
  package var isEvenOdd, isOpaque: Bool

  package init(depth: SIMD3<Double>, mixing: UnsafePointer<Mixing>?, isEvenOdd: Bool, isOpaque: Bool) {
    self.depth = (depth.x, depth.y, depth.z)
    self.mixing = mixing
    self.isEvenOdd = isEvenOdd
    self.isOpaque = isOpaque
  }
}

/// The lanes of a vertex's attributes. They are read four at a time.
@usableFromInline package enum Attribute {
  /// Always 1, so that it interpolates to the perspective divisor.
  @inlinable package static var one: Int { 0 }
  /// Two lanes.
  @inlinable package static var texture: Int { 1 }
  @inlinable package static var brightness: Int { 3 }
  /// Four lanes, premultiplied, from 0 to 1.
  @inlinable package static var color: Int { 4 }
  /// Three lanes.
  @inlinable package static var normal: Int { 8 }
  /// On a lit triangle, how fast the normal turns.
  @inlinable package static var spread: Int { 11 }
  /// Three lanes: the direction from the eye to the vertex, or its position if there is a `Shading`.
  @inlinable package static var sight: Int { 12 }

  /// How many vectors a triangle's gradients take: three for the attributes, and three for any `MapAttribute`s.
  @inlinable package static var gradientsPerTriangle: Int { 6 }
}

/// The lanes of a second vector, which a vertex has only if its maps need more than its one pair of coordinates.
@usableFromInline package enum MapAttribute {
  /// Four lanes: a direction, and 1 or -1 for the side that the bitangent lies on. Zero if the mesh has none.
  @inlinable package static var tangent: Int { 0 }

  /// Two lanes.
  @inlinable package static func coordinates(of map: MapKind) -> Int {
    switch map {
    case .normals: 4
    case .metalAndRoughness: 6
    case .occlusion: 8
    case .emission: 10
    case .specular: 12
    case .specularColor: 14
    }
  }
}

/// glTF's textures, but for the base colour.
@usableFromInline package enum MapKind: CaseIterable, Sendable {
  case normals, metalAndRoughness, occlusion, emission, specular, specularColor
}

package struct TriangleMesh: BitwiseCopyable {
  /// (x, y, depth, w) on screen.
  package var points: UnsafePointer<SIMD4<Double>>
  /// Triangles to draw, as indices of points.
  package var facets: UnsafePointer<(Int32, Int32, Int32)>
  /// The attributes of the first `sharedCount` points, which `vertices` has yet to map.
  package var sharedAttributes: UnsafePointer<SIMD16<Float>>
  package var sharedCount: Int
  package var vertices: VertexMap
  /// The finished attributes of the rest, which clipping has made. A facet's corners are all of one kind.
  package var addedAttributes: UnsafePointer<SIMD16<Float>>
  package var material: Material
  /// The `MapAttribute`s of those two kinds of points.
  package var mapAttributes: (shared: UnsafePointer<SIMD16<Float>>, added: UnsafePointer<SIMD16<Float>>)?

  package init(
    points: UnsafePointer<SIMD4<Double>>, facets: UnsafePointer<(Int32, Int32, Int32)>,
    sharedAttributes: UnsafePointer<SIMD16<Float>>, sharedCount: Int, vertices: VertexMap,
    addedAttributes: UnsafePointer<SIMD16<Float>>, material: Material
  ) {
    self.points = points
    self.facets = facets
    self.sharedAttributes = sharedAttributes
    self.sharedCount = sharedCount
    self.vertices = vertices
    self.addedAttributes = addedAttributes
    self.material = material
  }
}

package struct Material: BitwiseCopyable {
  /// White without one.
  package var texture: Sampler?
  package var usesColor: Bool = false
  package var usesBrightness: Bool = false
  /// The unit direction toward the light.
  package var light: SIMD3<Float>?
  /// Six faces to reflect: right, left, down, up, back, front.
  package var sky: UnsafePointer<Sampler>?
  package var reflectivity: Float = 0
  package var isOpaque: Bool = true
  package var shading: UnsafePointer<Shading>?

  package init() {}
}

/// The samples of one pixel that one primitive shows in.
@usableFromInline package struct Fragment: BitwiseCopyable {
  @usableFromInline package var primitive: Int32
  @usableFromInline package var pixel, samples: UInt16
  @usableFromInline package var color: UInt32

  @inlinable package init(primitive: Int32, pixel: UInt16, samples: UInt16) {
    self.primitive = primitive
    self.pixel = pixel
    self.samples = samples
    color = 0
  }
}

/// Working memory for `resolve`.
package struct TileScratch: BitwiseCopyable {
  /// The result, in rows.
  package var pixels: UnsafeMutablePointer<UInt32>
  /// For each pixel, the depth of each sample's nearest opaque primitive, and its index.
  package var depths: UnsafeMutablePointer<SIMD16<Float>>
  package var owners: UnsafeMutablePointer<SIMD16<Int32>>
  /// 16 for each pixel, and one for each pixel that a translucent primitive may touch.
  package var fragments: UnsafeMutablePointer<Fragment>
  /// As many as `fragments`, and 8 more.
  package var indices: UnsafeMutablePointer<Int32>
  /// `Attribute.gradientsPerTriangle` for each triangle that shows: its attributes at the tile's origin,
  /// and their steps in x and y.
  package var gradients: UnsafeMutablePointer<SIMD16<Float>>
  /// One for each primitive: its depth's steps in x and y, its depth at the tile's origin, and its state in shading.
  package var planes: UnsafeMutablePointer<SIMD4<Float>>

  package init(
    pixels: UnsafeMutablePointer<UInt32>, depths: UnsafeMutablePointer<SIMD16<Float>>,
    owners: UnsafeMutablePointer<SIMD16<Int32>>, fragments: UnsafeMutablePointer<Fragment>,
    indices: UnsafeMutablePointer<Int32>, gradients: UnsafeMutablePointer<SIMD16<Float>>,
    planes: UnsafeMutablePointer<SIMD4<Float>>
  ) {
    self.pixels = pixels
    self.depths = depths
    self.owners = owners
    self.fragments = fragments
    self.indices = indices
    self.gradients = gradients
    self.planes = planes
  }
}
