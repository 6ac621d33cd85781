import LaminaKernelInterface

extension UnsafePointer<Shading> {
  /// `texels` are white for a mesh with no picture.
  @inline(never) func shade(_ texels: Pixels, _ attributes: Attributes, material: Material) -> Pixels {
    let picture = Colors(texels)
    var alpha = picture.alpha * pointee.finish.factor.w
    var tint = Vectors3(SIMD3(1, 1, 1))
    if material.usesColor {
      let color = attributes.color
      tint = Vectors3(color.straight)
      if !pointee.finish.hasLinearVertexColors { tint = tint.map { linearLight($0) } }
      alpha = alpha * color.alpha
    }
    // A steep ramp in place of a step anti-aliases the cut.
    if pointee.finish.alphaCutoff > 0 { alpha = (alpha - pointee.finish.alphaCutoff) * 8 + 0.5 }
    alpha = material.isOpaque ? .one : alpha.clamped(0, 1)
    let base = pointee.base(material.texture == nil ? tint : tint * picture.light)
    guard pointee.finish.response == .lit else { return Colors(light: base, alpha: alpha).pixels }

    let (normal, spread) = attributes.normalAndSpread
    var points = SurfacePoints(
      position: attributes.vector(Attribute.sight), normal: normal.unit, base: base, shading: self)
    points.spread = points.spread + spread.clamped(0, 1)
    var emitted = Vectors3(pointee.finish.emission)
    if pointee.normals != nil || pointee.metalAndRoughness != nil || pointee.occlusion != nil || pointee.emission != nil
    {
      readMaps(attributes, into: &points, emitted: &emitted)
    }
    return pointee.developed(pointee.light(from: points) + emitted, alpha: alpha).pixels
  }

  @inline(never) private func readMaps(
    _ attributes: Attributes, into points: inout SurfacePoints, emitted: inout Vectors3
  ) {
    if let map = pointee.metalAndRoughness {
      let values = Colors(map.read(attributes))
      points.roughness = points.roughness * values.green
      points.metallic = points.metallic * values.blue
    }
    if let map = pointee.occlusion {
      points.openness = 1 - (1 - Colors(map.read(attributes)).red) * pointee.finish.occlusionStrength
    }
    if let map = pointee.emission { emitted = emitted * Vectors3(Colors(map.read(attributes))).map { linearLight($0) } }
    if let map = pointee.normals { bend(&points, by: Colors(map.read(attributes)), attributes) }
  }

  /// The directions in which the texture's coordinates grow are found from the points a pixel away.
  @inline(__always) private func bend(_ points: inout SurfacePoints, by texel: Colors, _ attributes: Attributes) {
    let right = attributes.moved(x: 1, y: 0)
    let below = attributes.moved(x: 0, y: 1)
    let alongX = right.vector(Attribute.sight) - points.position
    let alongY = below.vector(Attribute.sight) - points.position
    let perX = (u: right.texture.u - attributes.texture.u, v: right.texture.v - attributes.texture.v)
    let perY = (u: below.texture.u - attributes.texture.u, v: below.texture.v - attributes.texture.v)
    let sign = (perX.u * perY.v < perY.u * perX.v).choose(Floats(repeating: -1), else: .one)
    let normal = points.normal
    @inline(__always) func tangent(_ direction: Vectors3) -> Vectors3 {
      (direction - normal * normal.dot(direction)).unit * (sign * pointee.finish.normalScale)
    }
    let rightward = tangent(alongX * perY.v - alongY * perX.v)
    let upward = tangent(alongX * perY.u - alongY * perX.u)
    let bent = Vectors3(texel).map { $0 * 2 - 1 }
    points.normal = (rightward * bent.x + upward * bent.y + normal * bent.z.atLeast(0.01)).unit
    // Normals that were averaged are shorter the more they differed. Rounding to bytes shortens them a little too.
    points.spread = points.spread + (0.98 - bent.dot(bent)).clamped(0, 0.5)
  }
}

extension Shading {
  /// Turns a triangle's normals to the side that the eye sees, whichever way the model has them.
  @inline(__always) func faceEye(_ a: inout SIMD16<Float>, _ b: inout SIMD16<Float>, _ c: inout SIMD16<Float>) {
    let corner = a.highHalf.highHalf
    let u = b.highHalf.highHalf - corner
    let v = c.highHalf.highHalf - corner
    @inline(__always) func side(_ w: SIMD4<Float>) -> Float {
      w.x * (u.y * v.z - u.z * v.y) + w.y * (u.z * v.x - u.x * v.z) + w.z * (u.x * v.y - u.y * v.x)
    }
    let normals: SIMD4<Float> = a.highHalf.lowHalf + b.highHalf.lowHalf + c.highHalf.lowHalf
    let toEye: SIMD4<Float> = eye - corner * eye.w
    // Rounding leaves a sliver no side of its own.
    let mostTurnedAway: Float = 0.3
    let facing = normals.x * toEye.x + normals.y * toEye.y + normals.z * toEye.z
    let lengths = (normals * normals).sum() * (toEye.x * toEye.x + toEye.y * toEye.y + toEye.z * toEye.z)
    let isPlain = facing * facing > mostTurnedAway * mostTurnedAway * lengths
    guard isPlain ? facing < 0 : (side(normals) < 0) != (side(toEye) < 0) else { return }
    a.highHalf.lowHalf *= -1
    b.highHalf.lowHalf *= -1
    c.highHalf.lowHalf *= -1
  }

  /// Writes, beside the normal in a triangle's gradients, how fast it turns from pixel to pixel.
  @inline(__always) static func measureTurn(
    in gradients: UnsafeMutablePointer<SIMD16<Float>>, around normal: SIMD4<Float>
  ) {
    @inline(__always) func square(_ step: SIMD16<Float>) -> Float {
      let turn: SIMD4<Float> = step.highHalf.lowHalf - normal * step[Attribute.one]
      return turn.x * turn.x + turn.y * turn.y + turn.z * turn.z
    }
    let widest: Float = 0.15
    let spread = min((square(gradients[1]) + square(gradients[2])) * 0.25, widest)
    for term in 0..<3 { gradients[term][Attribute.spread] = gradients[term][Attribute.one] * spread }
  }
}
