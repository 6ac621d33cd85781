import LaminaKernelInterface

/// Eight points of a lit surface.
struct SurfacePoints {
  var position: Vectors3
  /// Unit vectors on the eye's side: of the shape, and with a normal map.
  var shapeNormal, normal: Vectors3
  /// Linear.
  var base: Vectors3
  var metallic, roughness, specular: Floats
  /// Of what is not metal, head-on.
  var reflectance: Vectors3
  /// What the normal's turn across a pixel adds to the square of GGX's alpha. It keeps highlights from sparkling.
  var spread: Floats
  /// The share of the sky that reaches them.
  var openness = Floats.one

  @inline(__always) init(position: Vectors3, normal: Vectors3, base: Vectors3, shading: UnsafePointer<Shading>) {
    self.position = position
    self.normal = normal
    self.base = base
    shapeNormal = normal
    metallic = Floats(repeating: shading.pointee.finish.metallic)
    roughness = Floats(repeating: shading.pointee.finish.roughness)
    specular = Floats(repeating: shading.pointee.finish.specular)
    reflectance = Vectors3(shading.pointee.finish.reflectance)
    spread = Floats(repeating: shading.pointee.spread)
  }
}

/// glTF's metallic-roughness model: GGX with Smith's correlated masking and Schlick's Fresnel term, over Lambert's law.
extension Shading {
  /// A sharper highlight would be lost in rounding.
  @inline(__always) private static var leastWidth: Float { 1e-4 }

  /// The light that goes to the eye.
  @inline(never) func light(from points: SurfacePoints) -> Vectors3 {
    let view = (Vectors3(SIMD3(eye.x, eye.y, eye.z)) - points.position * Floats(repeating: eye.w)).unit
    let facing = points.normal.dot(view).clamped(1e-3, 1)
    let alpha = points.roughness * points.roughness
    let width = (alpha * alpha + points.spread).atMost(1)
    let matte = points.base * (1 - points.metallic)
    let gloss = (1 - points.metallic) * points.specular
    let (headOn, glancing) = reflectances(facing: facing, roughness: points.roughness)
    // What bounces between a rough metal's facets comes out too, so that a white one loses nothing.
    let missed: Floats = 1 / (headOn + glancing) - 1
    let metal = points.base.map { ($0 * missed + 1) * points.metallic }

    var sum = Vectors3.zero
    let coat = points.reflectance.map { headOn * $0 + glancing }
    if finish.metallic > 0 || finish.specular > 0 {
      let mirrored = points.normal * (facing * 2) - view
      // A wide lobe leans toward the normal.
      let lobe = mirrored + (points.normal - mirrored) * (alpha * alpha)
      let share = points.base.map { $0 * headOn + glancing } * metal + coat * gloss
      sum = radiance(toward: lobe, width: width) * share
    }
    if (points.metallic < 1).bits != 0 {
      sum = sum + irradiance(on: points.normal) * matte * (1 - coat.greatest * points.specular)
    }
    sum = sum * (points.openness * (1 - (skyShade?.value(at: points.position) ?? .zero)))

    for index in span(0, lamps.count) {
      let lamp = lamps.baseAddress.unsafelyUnwrapped + index
      let toLamp = Vectors3(lamp.pointee.direction)
      let cosine = points.normal.dot(toLamp).clamped(0, 1)
      guard (cosine > 0).bits != 0 else { continue }
      let arriving =
        cosine * (1 - lamp.pointee.shade(at: points.position, normal: points.shapeNormal, wanted: cosine > 0))
      let half = (view + toLamp).unit
      let along = points.normal.dot(half)
      let fresnel = Self.fifthPower((1 - view.dot(half)).clamped(0, 1))
      let wide = (width + lamp.pointee.radius * lamp.pointee.radius / 8).clamped(Self.leastWidth, 1)
      let slant: Floats = (1 - along * along).atLeast(0) + along * along * wide
      @inline(__always) func masking(_ cosine: Floats) -> Floats { (cosine * cosine * (1 - wide) + wide).root }
      let lobe: Floats = wide * 0.5 / (slant * slant * (cosine * masking(facing) + facing * masking(cosine)))
      let glint = points.reflectance.map { fresnel * (1 - $0) + $0 }
      let shine = (points.base.map { $0 + (1 - $0) * fresnel } * metal + glint * gloss) * lobe
      sum = sum + (shine + matte * (1 - glint.greatest * points.specular)) * Vectors3(lamp.pointee.color) * arriving
    }
    return sum
  }

  /// The share of their light that matte points keep in the shadows of solids.
  @inline(__always) func lightKept(at position: Vectors3, normal: Vectors3, fromSky: Floats) -> Floats {
    var whole = Floats.zero
    var lost = Floats.zero
    for index in span(0, lamps.count) {
      let lamp = lamps.baseAddress.unsafelyUnwrapped + index
      let cosine = normal.dot(Vectors3(lamp.pointee.direction)).atLeast(0)
      let arriving = Vectors3(lamp.pointee.color).luminance * cosine
      whole = whole + arriving
      lost = lost + arriving * lamp.pointee.shade(at: position, normal: normal, wanted: cosine > 0)
    }
    let hiddenSky = skyShade?.value(at: position) ?? .zero
    guard (lost + hiddenSky > 0).bits != 0 else { return .one }
    return (1 - (lost + fromSky * hiddenSky) / (whole + fromSky).atLeast(1e-20)).clamped(0, 1)
  }

  @inline(__always) private func reflectances(facing: Floats, roughness: Floats) -> (headOn: Floats, glancing: Floats) {
    let last = Float(Self.reflectanceSteps) - 1.001
    let quads = Quads(
      x: facing * last, y: roughness.clamped(0, 1) * last, in: reflectances, stride: Self.reflectanceSteps)
    let both = quads.mean { words, weight in
      Vectors3(x: Floats(words & 0xFFFF) * weight, y: Floats(words >> 16 & 0xFFFF) * weight, z: .zero)
    }
    return (both.x * Float(1.0 / 65535), both.y * Float(1.0 / 65535))
  }

  @inline(__always) private static func fifthPower(_ x: Floats) -> Floats {
    let square = x * x
    return square * square * x
  }
}
