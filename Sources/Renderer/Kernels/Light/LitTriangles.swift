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
    if hasMaps { readMaps(attributes, into: &points, emitted: &emitted) }
    return pointee.developed(pointee.light(from: points) + emitted, alpha: alpha).pixels
  }
}

extension Shading {
  /// Turns a triangle's normals to the side that the eye sees, whichever way the model has them. Returns whether it did.
  @inline(__always) func faceEye(_ a: inout SIMD16<Float>, _ b: inout SIMD16<Float>, _ c: inout SIMD16<Float>) -> Bool {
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
    guard isPlain ? facing < 0 : (side(normals) < 0) != (side(toEye) < 0) else { return false }
    a.highHalf.lowHalf *= -1
    b.highHalf.lowHalf *= -1
    c.highHalf.lowHalf *= -1
    return true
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
