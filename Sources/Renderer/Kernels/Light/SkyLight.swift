import LaminaKernelInterface

extension Shading {
  /// The mean of the sky over a GGX lobe around each direction. `width` is the square of its alpha.
  @inline(never) func radiance(toward direction: Vectors3, width: Floats) -> Vectors3 {
    guard sky.count > 0 else { return Vectors3(ambient) }
    let place = CubePlace(direction)
    let last = Float(sky.count &- 1)
    // A float's bits are nearly its logarithm.
    let level = (Floats(unsafeBitCast(width, to: Ints.self)) * 0x1p-24 + (last - 63.5)).clamped(0, last)
    var sum = Vectors3.zero
    for index in span(level.least.index(0, sky.count &- 1), (level.most + 0.999).index(0, sky.count &- 1) &+ 1) {
      let weight = (1 - (level - Float(index)).magnitude).atLeast(0)
      sum = sum + sky[index].read(place) * weight
    }
    return sum
  }

  /// What a white, matte surface shows of the sky.
  @inline(never) func irradiance(on normal: Vectors3) -> Vectors3 {
    sky.count > 0 ? sky[sky.count &- 1].read(CubePlace(normal)) : Vectors3(ambient)
  }
}

/// Where directions meet a cube map: the face, and coordinates on it from -1 to 1.
private struct CubePlace {
  let face: Ints
  let across, down: Floats

  @inline(__always) init(_ ray: Vectors3) {
    let size = ray.map { $0.magnitude }
    let isAlongZ = size.x.atLeast(size.y) < size.z
    let isAlongY = size.x < size.y
    @inline(__always) func pick(_ x: Floats, _ y: Floats, _ z: Floats) -> Floats {
      isAlongZ.choose(z, else: isAlongY.choose(y, else: x))
    }
    let major = pick(ray.x, ray.y, ray.z)
    let signed = 1 / major
    let unsigned = signed.magnitude
    let pair = pick(.zero, Floats(repeating: 2), Floats(repeating: 4))
    face = (pair + (major < 0).choose(.one, else: .zero)).truncated
    across = pick(ray.z * signed, ray.x * unsigned, 0 - ray.x * signed).clamped(-1, 1)
    down = pick(ray.y * unsigned, ray.z * signed, ray.y * unsigned).clamped(-1, 1)
  }
}

extension RadianceLevel {
  @inline(__always) fileprivate func read(_ place: CubePlace) -> Vectors3 {
    let half = Float(size) / 2
    let quads = Quads(
      x: place.across * half + (half + 0.5), y: place.down * half + (half + 0.5),
      firstRow: place.face &* Int32(truncatingIfNeeded: size &+ 2), in: texels, stride: size &+ 2)
    return quads.mean { words, weight in
      let exponent = ((words >> 4) & (31 << 23)) &+ Ints(repeating: (127 &- Self.exponentBias) << 23)
      let channels = Vectors3(x: Floats(words & 511), y: Floats(words >> 9 & 511), z: Floats(words >> 18 & 511))
      return channels * (unsafeBitCast(exponent, to: Floats.self) * weight)
    }
  }
}
