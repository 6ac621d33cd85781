import LaminaKernelInterface

extension KernelSet {
  package func filter(_ target: Target, with filter: ColorFilter) {
    switch filter {
    case .brightness(let amount):
      target.updateRows { pixels, _ in Colors(pixels).brightened(by: Floats(repeating: amount)).pixels }
    case .tint(let color):
      target.updateRows { pixels, _ in Channels(Pixels(repeating: color)).scaled(by: Channels(pixels).alpha).pixels }
    case .matrix(let red, let green, let blue, let alpha, let constant, let isLinear):
      target.updateRows { pixels, _ in
        let color = Colors(pixels).straight.map { isLinear ? linearLight($0) : $0 }
        @inline(__always) func channel(_ row: Int) -> Floats {
          let first: Floats = color.red * red[row] + color.green * green[row]
          let second: Floats = color.blue * blue[row] + color.alpha * alpha[row]
          return (first + second + constant[row]).clamped(0, 1)
        }
        return Colors(red: channel(0), green: channel(1), blue: channel(2), alpha: channel(3)).map {
          (isLinear ? encodedLight($0) : $0) * channel(3)
        }
        .pixels
      }
    case .luminanceToAlpha:
      target.updateRows { pixels, _ in
        let color = Colors(pixels)
        let luminance = color.red * 0.2125 + color.green * 0.7154 + color.blue * 0.0721
        return Colors(red: .zero, green: .zero, blue: .zero, alpha: luminance).pixels
      }
    }
  }

  package func mask(_ target: Target, by mask: Sheet) {
    target.updateRows { Channels($0).scaled(by: Channels(mask.rows[$1]).alpha).pixels }
  }

  /// The formulas are those of W3C's Compositing and Blending Level 1.
  package func blend(_ source: Sheet, onto target: Target, mode: BlendMode, opacity: UInt32) {
    target.updateRows { pixels, index in
      let front = Colors(Channels(source.rows[index]).scaled(by: Shorts(opacity: opacity)).pixels)
      let back = Colors(pixels)
      var result = front.zip(back) { $0 + $1 }
      result.alpha = front.alpha + back.alpha
      guard mode != .plusLighter else { return result.pixels }
      let both = front.alpha * back.alpha
      result = front.zip(back) { $0 * (1 - back.alpha) + $1 * (1 - front.alpha) }
        .zip(blended(front.straight, over: back.straight, mode: mode)) { $0 + $1 * both }
      result.alpha = front.alpha + back.alpha - both
      return result.pixels
    }
  }
}

// sRGB's curves. The power 2.4 is near enough 2 + 1/4 + 1/8 + 1/32 − 1/128, and 1/2.4 is 1/4 + 1/8 + 1/32 + 1/128 +
// 1/512.
@inline(never) private func linearLight(_ value: Floats) -> Floats {
  let base = (value + 0.055) * Float(1 / 1.055)
  let (fourth, thirtySecond) = (base.root.root, base.root.root.root.root.root)
  return (value < 0.04045).choose(
    value * Float(1 / 12.92), else: base * base * fourth * fourth.root * thirtySecond / thirtySecond.root.root)
}

@inline(never) private func encodedLight(_ light: Floats) -> Floats {
  let (fourth, thirtySecond) = (light.root.root, light.root.root.root.root.root)
  let power: Floats = fourth * fourth.root * thirtySecond * thirtySecond.root.root * thirtySecond.root.root.root.root
  return (light < 0.0031308).choose(light * 12.92, else: power * 1.055 - 0.055)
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
  @inline(__always) fileprivate var straight: Colors { map { $0 / alpha.atLeast(1e-6) } }
  @inline(__always) private var least: Floats { red.atMost(green).atMost(blue) }
  @inline(__always) private var most: Floats { red.atLeast(green).atLeast(blue) }
  @inline(__always) fileprivate var saturation: Floats { most - least }
  @inline(__always) fileprivate var luminosity: Floats { red * 0.3 + green * 0.59 + blue * 0.11 }

  @inline(__always) fileprivate func with(saturation wanted: Floats) -> Colors {
    map { ($0 - least) * wanted / saturation.atLeast(1e-6) }
  }

  /// Shifts the channels, and then pulls them toward grey until all are in range.
  @inline(__always) fileprivate func with(luminosity wanted: Floats) -> Colors {
    let (below, above) = ((luminosity - least).atLeast(1e-6), (most - luminosity).atLeast(1e-6))
    let scale = (wanted / below).atMost((1 - wanted) / above).atMost(1)
    return map { wanted + ($0 - luminosity) * scale }
  }
}
