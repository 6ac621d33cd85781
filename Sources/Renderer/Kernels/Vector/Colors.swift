/// Eight colours with channels from 0 to 1.
struct Colors {
  var red, green, blue, alpha: Floats

  @inline(__always) init(red: Floats, green: Floats, blue: Floats, alpha: Floats) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  @inline(__always) init(repeating color: SIMD4<Float>) {
    self.init(
      red: Floats(repeating: color.x), green: Floats(repeating: color.y), blue: Floats(repeating: color.z),
      alpha: Floats(repeating: color.w))
  }

  @inline(__always) static var clear: Colors { Colors(red: .zero, green: .zero, blue: .zero, alpha: .zero) }

  @inline(__always) init(_ pixels: Pixels) {
    @inline(__always) func channel(_ shift: Int32) -> Floats {
      Floats(unsafeBitCast(pixels, to: Ints.self) >> shift & 0xFF) * Float(1.0 / 255)
    }
    self.init(red: channel(0), green: channel(8), blue: channel(16), alpha: channel(24))
  }

  /// Premultiplied pixels, with no channel above its alpha.
  @inline(__always) var pixels: Pixels {
    let limit = alpha.clamped(0, 1)
    @inline(__always) func byte(_ value: Floats) -> Ints { (value.atLeast(0).atMost(limit) * 255 + 0.5).truncated }
    return unsafeBitCast(byte(red) | byte(green) << 8 | byte(blue) << 16 | byte(limit) << 24, to: Pixels.self)
  }

  /// Changes red, green and blue.
  @inline(__always) func map(_ change: (Floats) -> Floats) -> Colors {
    Colors(red: change(red), green: change(green), blue: change(blue), alpha: alpha)
  }

  /// Combines red, green and blue with those of `other`.
  @inline(__always) func zip(_ other: Colors, _ combine: (Floats, Floats) -> Floats) -> Colors {
    Colors(
      red: combine(red, other.red), green: combine(green, other.green), blue: combine(blue, other.blue), alpha: alpha)
  }

  @inline(__always) func brightened(by amount: Floats) -> Colors { map { $0 + amount * alpha } }

  /// Changes all four channels.
  @inline(__always) func mapAll(_ change: (Floats) -> Floats) -> Colors {
    Colors(red: change(red), green: change(green), blue: change(blue), alpha: change(alpha))
  }

  /// Combines all four channels with those of `other`.
  @inline(__always) func zipAll(_ other: Colors, _ combine: (Floats, Floats) -> Floats) -> Colors {
    var result = zip(other, combine)
    result.alpha = combine(alpha, other.alpha)
    return result
  }

  /// Premultiplied colours in front of others, at an opacity.
  @inline(__always) func over(_ back: Colors, opacity: Floats) -> Colors {
    let kept: Floats = 1 - alpha * opacity
    return zipAll(back) { $0 * opacity + $1 * kept }
  }
}

/// One lane of the four vectors of a `Colors` in memory.
struct ColorLane {
  private let red: UnsafeMutablePointer<Float>

  /// `index` counts through all the lanes of a list of colours.
  @inline(__always) init(_ index: Int, of colors: UnsafeMutableRawPointer) {
    red = colors.assumingMemoryBound(to: Float.self) + ((index >> 3) &* 32 &+ (index & 7))
  }

  @inline(__always) var value: SIMD4<Float> {
    get { SIMD4(red[0], red[8], red[16], red[24]) }
    nonmutating set {
      red[0] = newValue.x
      red[8] = newValue.y
      red[16] = newValue.z
      red[24] = newValue.w
    }
  }
}
