import LaminaKernelInterface

extension Shading {
  /// The base colour that a picture's linear colour gives.
  @inline(__always) func base(_ color: Vectors3) -> Vectors3 {
    (finish.isPlated ? color.map { _ in color.greatest } : color)
      * Vectors3(SIMD3(finish.factor.x, finish.factor.y, finish.factor.z))
  }

  /// Premultiplied colours for light.
  @inline(never) func developed(_ light: Vectors3, alpha: Floats) -> Colors {
    let exposed = light.map { ($0 * exposure).clamped(0, 1e6) }
    return Colors(light: mapsTones ? exposed.neutralTones : exposed, alpha: alpha)
  }

  /// A picture that takes shadows and no light.
  @inline(__always) func shadowed(_ picture: Colors, at position: Vectors3, normal: Vectors3, fromSky: Floats) -> Colors
  {
    let kept = lightKept(at: position, normal: normal, fromSky: fromSky)
    let isShaded = kept < 1
    if finish.response == .shadowsAlone {
      guard isShaded.bits != 0 else { return Colors(red: .zero, green: .zero, blue: .zero, alpha: .zero) }
      // On white, this is what a white picture would give.
      let darkness = isShaded.choose(1 - encodedLight(kept), else: .zero)
      return Colors(red: .zero, green: .zero, blue: .zero, alpha: picture.alpha * darkness)
    }
    guard isShaded.bits != 0 else { return picture }
    let darker = Colors(light: picture.light * kept, alpha: picture.alpha)
    return darker.zip(picture) { isShaded.choose($0, else: $1) }
  }
}

extension Colors {
  @inline(__always) init(light: Vectors3, alpha: Floats) {
    let encoded = light.map { encodedLight($0.clamped(0, 1)) * alpha }
    self.init(red: encoded.x, green: encoded.y, blue: encoded.z, alpha: alpha)
  }

  /// Of premultiplied colours.
  @inline(__always) var light: Vectors3 { Vectors3(straight).map { linearLight($0) } }
}

extension Vectors3 {
  /// Khronos PBR Neutral: colours lose the veil that a dielectric adds, and bright ones are pressed toward white.
  @inline(__always) var neutralTones: Vectors3 {
    let veil: Float = 0.04
    let knee: Float = 0.8 - veil
    let bleaching: Float = 0.15
    let least = x.atMost(y).atMost(z).atMost(2 * veil)
    let offset: Floats = least - least * least * (1 / (4 * veil))
    let clear = map { $0 - offset }
    let peak = clear.greatest
    let isBright = peak > knee
    guard isBright.bits != 0 else { return clear }
    let pressed: Floats = 1 - (1 - knee) * (1 - knee) / (peak + (1 - 2 * knee))
    let kept: Floats = 1 / ((peak - pressed) * bleaching + 1)
    let scale = pressed / peak * kept
    return clear.map { isBright.choose($0 * scale + pressed * (1 - kept), else: $0) }
  }
}

extension KernelSet {
  package func develop(_ light: UnsafePointer<SIMD3<Float>>, to pixels: UnsafeMutablePointer<UInt32>, count: Int) {
    for start in stride(from: 0, to: count, by: 8) {
      let lanes = min(count &- start, 8)
      var colors = Vectors3.zero
      for lane in span(0, lanes) {
        colors.x[lane] = light[start &+ lane].x
        colors.y[lane] = light[start &+ lane].y
        colors.z[lane] = light[start &+ lane].z
      }
      let result = Colors(light: colors.neutralTones, alpha: .one).pixels
      for lane in span(0, lanes) { pixels[start &+ lane] = result[lane] }
    }
  }
}
