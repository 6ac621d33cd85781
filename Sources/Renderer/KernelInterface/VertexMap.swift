/// Takes the attributes that every copy of a mesh shares to those of one copy, at the moment they are needed.
///
/// The shared ones have the mesh's own normal in the `normal` lanes, and the vertex's position in the `sight` lanes.
@usableFromInline package struct VertexMap: Equatable, Sendable, BitwiseCopyable {
  /// An affine map, as the images of x, y, z and the origin.
  @usableFromInline package struct Columns: Equatable, Sendable, BitwiseCopyable {
    @usableFromInline package var x, y, z, origin: SIMD4<Float>

    package init(_ map: (SIMD4<Double>) -> SIMD3<Double>) {
      func column(_ basis: SIMD4<Double>) -> SIMD4<Float> { SIMD4<Float>(SIMD4(map(basis), 0)) }
      x = column([1, 0, 0, 0])
      y = column([0, 1, 0, 0])
      z = column([0, 0, 1, 0])
      origin = column([0, 0, 0, 1])
    }

    @inlinable @inline(__always) package func apply(to point: SIMD4<Float>) -> SIMD4<Float> {
      let plane: SIMD4<Float> = x * point.x + y * point.y
      return plane + z * point.z + origin
    }
  }

  @usableFromInline package var tint = SIMD4<Float>(repeating: 1)
  /// From a position to texture coordinates, in place of the mesh's own.
  @usableFromInline package var texture: Columns?
  /// Both or neither: from a normal, and from a position, to the coordinates that light and sky are given in.
  @usableFromInline package var normal, sight: Columns?
  /// Whether each triangle has its own normal, since the mesh has none.
  @usableFromInline package var isFlat = false

  package init() {}

  @inlinable @inline(__always) package func apply(
    to a: inout SIMD16<Float>, _ b: inout SIMD16<Float>, _ c: inout SIMD16<Float>
  ) {
    var faceNormal = SIMD4<Float>.zero
    if isFlat {
      let u = b.highHalf.highHalf - a.highHalf.highHalf
      let v = c.highHalf.highHalf - a.highHalf.highHalf
      faceNormal = SIMD4(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x, 0)
    }
    apply(to: &a, faceNormal: faceNormal)
    apply(to: &b, faceNormal: faceNormal)
    apply(to: &c, faceNormal: faceNormal)
  }

  /// Turns the tangent among a vertex's `MapAttribute`s as `sight` turns the mesh.
  @inlinable @inline(__always) package func turnTangent(in lanes: inout SIMD16<Float>) {
    guard let sight else { return }
    let own = lanes.lowHalf.lowHalf
    let x = sight.x
    let y = sight.y
    let z = sight.z
    let plane: SIMD4<Float> = x * own.x + y * own.y
    var turned: SIMD4<Float> = plane + z * own.z
    let square: Float = turned.x * turned.x + turned.y * turned.y + turned.z * turned.z
    turned *= square > 0 ? 1 / square.squareRoot() : 0
    let across = SIMD4<Float>(y.y * z.z - y.z * z.y, y.z * z.x - y.x * z.z, y.x * z.y - y.y * z.x, 0)
    let volume: Float = x.x * across.x + x.y * across.y + x.z * across.z
    turned.w = volume < 0 ? -own.w : own.w
    lanes.lowHalf.lowHalf = turned
  }

  @inlinable @inline(__always) func apply(to vertex: inout SIMD16<Float>, faceNormal: SIMD4<Float>) {
    let position = vertex.highHalf.highHalf
    vertex.lowHalf.highHalf *= tint
    if let texture {
      let place = texture.apply(to: position)
      vertex[Attribute.texture] = place.x
      vertex[Attribute.texture + 1] = place.y
    }
    guard let normal, let sight else { return }
    let turned = normal.apply(to: isFlat ? faceNormal : vertex.highHalf.lowHalf)
    let square: Float = turned.x * turned.x + turned.y * turned.y + turned.z * turned.z
    vertex.highHalf.lowHalf = turned * (square > 0 ? 1 / square.squareRoot() : 0)
    vertex.highHalf.highHalf = sight.apply(to: position)
  }
}
