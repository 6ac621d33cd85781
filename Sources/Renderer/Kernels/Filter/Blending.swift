import LaminaKernelInterface

extension KernelSet {
  package func mask(_ target: Target, by mask: Sheet) {
    target.updateRows { Channels($0).scaled(by: Channels(mask.rows[$1]).alpha).pixels }
  }

  /// The formulas are those of W3C's Compositing and Blending Level 1.
  package func mix(_ source: Sheet, onto target: Target, by mixing: Mixing, opacity: UInt32) {
    let isBounded = mixing.isBounded
    let isPlainOver = mixing.isPlainOver
    target.updateRows { pixels, index in
      let faded = Channels(source.rows[index]).scaled(by: Shorts(opacity: opacity)).pixels
      let isClear = unsafeBitCast(faded, to: Ints.self) == 0
      if isBounded, isClear.bits == 0xFF { return pixels }
      guard mixing.isLinear else { return mixed(Colors(faded), over: Colors(pixels), by: mixing).pixels }
      // In front of nothing, or hiding all, a colour stays what it is in any light.
      let isOpaque = unsafeBitCast(faded, to: Ints.self) >> 24 == -1
      let isAlone = unsafeBitCast(pixels, to: Ints.self) == 0
      if isPlainOver, isOpaque.bits | isAlone.bits | isClear.bits == 0xFF {
        let shown = isClear.choose(unsafeBitCast(pixels, to: Ints.self), else: unsafeBitCast(faded, to: Ints.self))
        return unsafeBitCast(shown, to: Pixels.self)
      }
      if isAlone.bits & isClear.bits == 0xFF, mixing.constant == 0 { return pixels }
      let light = mixed(Colors(faded).curved(linearLight), over: Colors(pixels).curved(linearLight), by: mixing)
      let result = unsafeBitCast(light.curved(encodedLight).pixels, to: Ints.self)
      // How far a group's blocks reach must not show, so what it does not touch is not even rounded.
      let kept = isBounded ? isClear.choose(unsafeBitCast(pixels, to: Ints.self), else: result) : result
      return unsafeBitCast(kept, to: Pixels.self)
    }
  }
}

@inline(__always) private func mixed(_ source: Colors, over back: Colors, by mixing: Mixing) -> Colors {
  var front = source
  if mixing.mode != .normal {
    let both = front.alpha * back.alpha
    front = front.zip(blended(front.straight, over: back.straight, mode: mixing.mode)) {
      $0 * (1 - back.alpha) + $1 * both
    }
  }
  let frontShare: Floats = back.alpha * mixing.frontShare.y + mixing.frontShare.x
  let backShare: Floats = front.alpha * mixing.backShare.y + mixing.backShare.x
  @inline(__always) func channel(_ f: Floats, _ b: Floats) -> Floats {
    let shares: Floats = f * frontShare + b * backShare
    return shares + (f * b * mixing.product + mixing.constant)
  }
  var result = front.zip(back, channel)
  result.alpha = channel(front.alpha, back.alpha).clamped(0, 1)
  return result
}

@inline(__always) private func blended(_ front: Colors, over back: Colors, mode: BlendMode) -> Colors {
  @inline(__always) func screen(_ a: Floats, _ b: Floats) -> Floats { a + b - a * b }
  @inline(__always) func hardLight(_ f: Floats, _ b: Floats) -> Floats {
    (f > 0.5).choose(screen(b, f * 2 - 1), else: b * f * 2)
  }
  @inline(__always) func softLight(_ f: Floats, _ b: Floats) -> Floats {
    let lifted = (b > 0.25).choose(b.root, else: ((b * 16 - 12) * b + 4) * b)
    return b + (f * 2 - 1) * (f > 0.5).choose(lifted - b, else: b * (1 - b))
  }
  switch mode {
  case .normal, .plusLighter: return front
  case .multiply: return front.zip(back) { $0 * $1 }
  case .screen: return front.zip(back, screen)
  case .overlay: return back.zip(front, hardLight)
  case .darken: return front.zip(back) { $0.atMost($1) }
  case .lighten: return front.zip(back) { $0.atLeast($1) }
  case .colorDodge: return front.zip(back) { ($1 / (1 - $0).atLeast(1e-6)).atMost(1) }
  case .colorBurn: return front.zip(back) { 1 - ((1 - $1) / $0.atLeast(1e-6)).atMost(1) }
  case .hardLight: return front.zip(back, hardLight)
  case .softLight: return front.zip(back, softLight)
  case .difference: return front.zip(back) { ($0 - $1).magnitude }
  case .exclusion: return front.zip(back) { screen($0, $1) - $0 * $1 }
  case .hue: return front.with(saturation: back.saturation).with(luminosity: back.luminosity)
  case .saturation: return back.with(saturation: front.saturation).with(luminosity: back.luminosity)
  case .color: return front.with(luminosity: back.luminosity)
  case .luminosity: return back.with(luminosity: front.luminosity)
  }
}

extension Colors {
  @inline(never) func mixing(over back: Colors, by mixing: Mixing) -> Colors {
    let front = mixing.isLinear ? curved(linearLight) : self
    var result = mixed(front, over: mixing.isLinear ? back.curved(linearLight) : back, by: mixing)
    if mixing.isLinear { result = result.curved(encodedLight) }
    return result.map { $0.atLeast(0).atMost(result.alpha) }
  }

  @inline(__always) var straight: Colors { map { $0 / alpha.atLeast(1e-6) } }

  /// Premultiplied colours with a curve applied to their straight values.
  @inline(__always) func curved(_ curve: (Floats) -> Floats) -> Colors {
    straight.map { curve($0.clamped(0, 1)) * alpha }
  }

  @inline(__always) private var least: Floats { red.atMost(green).atMost(blue) }
  @inline(__always) private var most: Floats { red.atLeast(green).atLeast(blue) }
  @inline(__always) fileprivate var saturation: Floats { most - least }
  @inline(__always) fileprivate var luminosity: Floats { red * 0.3 + green * 0.59 + blue * 0.11 }

  @inline(__always) fileprivate func with(saturation wanted: Floats) -> Colors {
    map { ($0 - least) * wanted / saturation.atLeast(1e-6) }
  }

  /// Shifts the channels, and then pulls them toward grey until all are in range.
  @inline(__always) fileprivate func with(luminosity wanted: Floats) -> Colors {
    let below = (luminosity - least).atLeast(1e-6)
    let above = (most - luminosity).atLeast(1e-6)
    let scale = (wanted / below).atMost((1 - wanted) / above).atMost(1)
    return map { wanted + ($0 - luminosity) * scale }
  }
}
