import LaminaKernelInterface

/// The pictures that vary a lit surface's finish from point to point.
extension UnsafePointer<Shading> {
  @inline(__always) var hasMaps: Bool {
    pointee.normals != nil || pointee.metalAndRoughness != nil || pointee.occlusion != nil || pointee.emission != nil
      || pointee.specular != nil || pointee.specularColor != nil
  }

  @inline(never) func readMaps(_ attributes: Attributes, into points: inout SurfacePoints, emitted: inout Vectors3) {
    @inline(__always) func read(_ map: Sampler, _ kind: MapKind) -> Colors {
      guard pointee.readsMapAttributes else { return Colors(map.read(attributes)) }
      return Colors(map.read(attributes, lane: MapAttribute.coordinates(of: kind)))
    }
    if let map = pointee.metalAndRoughness {
      let values = read(map, .metalAndRoughness)
      points.roughness = points.roughness * values.green
      points.metallic = points.metallic * values.blue
    }
    if let map = pointee.occlusion {
      points.openness = 1 - (1 - read(map, .occlusion).red) * pointee.finish.occlusionStrength
    }
    if let map = pointee.emission { emitted = emitted * Vectors3(read(map, .emission)).map { linearLight($0) } }
    if let map = pointee.specular { points.specular = points.specular * read(map, .specular).alpha }
    if let map = pointee.specularColor {
      points.reflectance = points.reflectance * Vectors3(read(map, .specularColor)).map { linearLight($0) }
    }
    if let map = pointee.normals { bend(&points, by: read(map, .normals), attributes) }
  }

  @inline(__always) private func bend(_ points: inout SurfacePoints, by texel: Colors, _ attributes: Attributes) {
    let (rightward, upward) = givenFrame(of: points, attributes) ?? derivedFrame(of: points, attributes)
    let scale = Floats(repeating: pointee.finish.normalScale)
    let bent = Vectors3(texel).map { $0 * 2 - 1 }
    points.normal = (rightward * scale * bent.x + upward * scale * bent.y + points.normal * bent.z.atLeast(0.01)).unit
    // Normals that were averaged are shorter the more they differed. Rounding to bytes shortens them a little too.
    points.spread = points.spread + (0.98 - bent.dot(bent)).clamped(0, 0.5)
  }

  /// From the mesh's own tangents, which its normal map was made for.
  @inline(__always) private func givenFrame(of points: SurfacePoints, _ attributes: Attributes) -> (Vectors3, Vectors3)?
  {
    guard pointee.readsMapAttributes else { return nil }
    let (tangent, side) = attributes.tangentAndSide
    guard (side.magnitude > 0).bits != 0 else { return nil }
    let rightward = (tangent - points.normal * points.normal.dot(tangent)).unit
    return (rightward, points.normal.cross(rightward) * (side < 0).choose(Floats(repeating: -1), else: .one))
  }

  /// The directions in which the map's coordinates grow, found from the points a pixel away.
  @inline(__always) private func derivedFrame(of points: SurfacePoints, _ attributes: Attributes) -> (
    Vectors3, Vectors3
  ) {
    @inline(__always) func place(_ attributes: Attributes) -> (u: Floats, v: Floats) {
      pointee.readsMapAttributes
        ? attributes.coordinates(at: MapAttribute.coordinates(of: .normals)) : attributes.texture
    }
    let right = attributes.moved(x: 1, y: 0)
    let below = attributes.moved(x: 0, y: 1)
    let alongX = right.vector(Attribute.sight) - points.position
    let alongY = below.vector(Attribute.sight) - points.position
    let here = place(attributes)
    let atRight = place(right)
    let atBelow = place(below)
    let perX = (u: atRight.u - here.u, v: atRight.v - here.v)
    let perY = (u: atBelow.u - here.u, v: atBelow.v - here.v)
    let sign = (perX.u * perY.v < perY.u * perX.v).choose(Floats(repeating: -1), else: .one)
    let normal = points.normal
    @inline(__always) func tangent(_ direction: Vectors3) -> Vectors3 {
      (direction - normal * normal.dot(direction)).unit * sign
    }
    return (tangent(alongX * perY.v - alongY * perX.v), tangent(alongX * perY.u - alongY * perX.u))
  }
}
