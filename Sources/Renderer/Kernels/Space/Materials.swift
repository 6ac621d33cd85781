import LaminaKernelInterface

extension Material {
  /// The share of the light that reaches every surface.
  @inline(__always) private static var ambient: Float { 0.3 }

  @inline(__always) func shade(_ attributes: Attributes) -> Pixels {
    var texels = Pixels(repeating: .max)
    if let texture {
      texels = texture.read(attributes) { $0.texture }
    }
    if let shading { return shade(texels, attributes, with: shading) }
    return usesColor || usesBrightness || light != nil || sky != nil ? finish(texels, attributes) : texels
  }

  @inline(never) private func shade(_ texels: Pixels, _ attributes: Attributes, with shading: UnsafePointer<Shading>)
    -> Pixels
  {
    switch shading.pointee.finish.response {
    case .lit, .unlit: return shading.shade(texels, attributes, material: self)
    case .shadowed, .shadowsAlone:
      let normal = attributes.vector(Attribute.normal).unit
      return shading.pointee.shadowed(
        Colors(finish(texels, attributes)), at: attributes.vector(Attribute.sight), normal: normal,
        fromSky: shading.pointee.irradiance(on: normal).luminance
      ).pixels
    }
  }

  @inline(never) private func finish(_ texels: Pixels, _ attributes: Attributes) -> Pixels {
    var color = Colors(texels)
    if usesColor {
      let tint = attributes.color
      color = color.zip(tint) { $0 * $1 }
      color.alpha = isOpaque ? .one : color.alpha * tint.alpha
    }
    if usesBrightness { color = color.brightened(by: attributes.brightness) }
    if let light {
      let normal = attributes.vector(Attribute.normal)
      let cosine = (normal.x * light.x + normal.y * light.y + normal.z * light.z) / normal.dot(normal).root
      // The side that the eye sees is the one to light, whichever way the normal points.
      let facesEye = shading == nil ? normal.dot(attributes.vector(Attribute.sight)) < 0 : Lanes(bits: .max)
      let lit = facesEye.choose(cosine, else: 0 - cosine).clamped(0, 1)
      color = color.map { $0 * (lit * (1 - Self.ambient) + Self.ambient) }
    }
    if let sky {
      let reflection = Colors(Self.reflect(sky, attributes))
      let kept = 1 - reflection.alpha * reflectivity
      color = color.zip(reflection) { $0 * kept + $1 * reflectivity }
      color.alpha = color.alpha * kept + reflection.alpha * reflectivity
    }
    return color.pixels
  }

  @inline(never) private static func reflectedRay(_ attributes: Attributes) -> Vectors3 {
    let normal = attributes.vector(Attribute.normal)
    let sight = attributes.vector(Attribute.sight)
    let twice = normal.dot(sight) * 2 / normal.dot(normal)
    return Vectors3(x: sight.x - normal.x * twice, y: sight.y - normal.y * twice, z: sight.z - normal.z * twice)
  }

  @inline(__always) private static func reflect(_ sky: UnsafePointer<Sampler>, _ attributes: Attributes) -> Pixels {
    let ray = reflectedRay(attributes)
    let x = ray.x.magnitude
    let y = ray.y.magnitude
    let z = ray.z.magnitude
    @inline(__always) func side(_ first: Int32, _ along: Floats) -> Ints {
      (along < 0).choose(Ints(repeating: first &+ 1), else: Ints(repeating: first))
    }
    let faces = (x.atLeast(y) < z).choose(side(4, ray.z), else: (x < y).choose(side(2, ray.y), else: side(0, ray.x)))
    var result = Ints.zero
    for face in 0..<6 {
      let lanes = faces == Int32(truncatingIfNeeded: face)
      guard lanes.bits != 0 else { continue }
      let texels = sky[face].read(attributes) { attributes in
        let ray = reflectedRay(attributes)
        let (u, v) =
          switch face {
          case 0, 1: (ray.z / ray.x, ray.y / ray.x.magnitude)
          case 2, 3: (ray.x / ray.y.magnitude, ray.z / ray.y)
          default: (0 - ray.x / ray.z, ray.y / ray.z.magnitude)
          }
        // Lanes of other faces copy one of this face, so that they do not sway the footprint.
        let lane = lanes.bits.trailingZeroBitCount & 7
        return (
          lanes.choose(u, else: Floats(repeating: u[lane])) * 0.5 + 0.5,
          lanes.choose(v, else: Floats(repeating: v[lane])) * 0.5 + 0.5
        )
      }
      result = lanes.choose(unsafeBitCast(texels, to: Ints.self), else: result)
    }
    return unsafeBitCast(result, to: Pixels.self)
  }
}

extension Sampler {
  @inline(never) func read(_ attributes: Attributes) -> Pixels { read(attributes) { $0.texture } }

  @inline(never) func read(_ attributes: Attributes, lane: Int) -> Pixels {
    read(attributes) { $0.coordinates(at: lane) }
  }

  @inline(__always) fileprivate func read(
    _ attributes: Attributes, at coordinates: (Attributes) -> (u: Floats, v: Floats)
  ) -> Pixels {
    let (u, v) = coordinates(attributes)
    guard filter == .best else { return read(u: u, v: v, footprint: Footprint()) }
    let right = coordinates(attributes.moved(x: 0.25, y: 0))
    let below = coordinates(attributes.moved(x: 0, y: 0.25))
    let footprint = Footprint(
      perX: ((right.u - u) * 4, (right.v - v) * 4), perY: ((below.u - u) * 4, (below.v - v) * 4), sampler: self)
    return read(u: u, v: v, footprint: footprint)
  }
}
