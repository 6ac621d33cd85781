/// Eight pixels with 16 bits a channel, which is room for the product of two bytes.
struct Channels {
  var redBlue, greenAlpha: Shorts

  @inline(__always) init(redBlue: Shorts, greenAlpha: Shorts) {
    self.redBlue = redBlue
    self.greenAlpha = greenAlpha
  }

  @inline(__always) init(_ pixels: Pixels) {
    let pairs = unsafeBitCast(pixels, to: Shorts.self)
    self.init(redBlue: pairs & 0xFF, greenAlpha: pairs >> 8)
  }

  @inline(__always) var pixels: Pixels { unsafeBitCast(redBlue | greenAlpha << 8, to: Pixels.self) }

  /// Each pixel's alpha, in both of its lanes.
  @inline(__always) var alpha: Shorts {
    let v = greenAlpha
    return Shorts(v[1], v[1], v[3], v[3], v[5], v[5], v[7], v[7], v[9], v[9], v[11], v[11], v[13], v[13], v[15], v[15])
  }

  @inline(__always) func map(_ change: (Shorts) -> Shorts) -> Channels {
    Channels(redBlue: change(redBlue), greenAlpha: change(greenAlpha))
  }

  @inline(__always) static func + (a: Channels, b: Channels) -> Channels {
    a.zip(b) { $0 &+ $1 }
  }

  /// Multiplies by `factor / 255`, correctly rounded.
  @inline(__always) func scaled(by factor: Shorts) -> Channels {
    map { ($0 &* factor).over255 }
  }

  @inline(__always) func over(_ backdrop: Pixels) -> Pixels {
    (self + Channels(backdrop).scaled(by: Shorts(repeating: 255) &- alpha)).pixels
  }

  /// Moves toward `other` by `weight / 256`. The result keeps 8 bits of fraction.
  @inline(__always) func finelyMixed(with other: Channels, _ weight: Shorts) -> Channels {
    zip(other) { $0 << 8 &+ ($1 &- $0) &* weight }
  }

  /// Moves channels that have 8 bits of fraction toward `other` by `weight / 256`, and rounds them.
  @inline(__always) func roundedMix(with other: Channels, _ weight: Shorts) -> Channels {
    let theirs = weight << 8
    let ours = Shorts(repeating: .max) &- weight << 8
    return zip(other) { ($0.timesFraction(ours) &+ $1.timesFraction(theirs) &+ Shorts(repeating: 128)) >> 8 }
  }

  @inline(__always) func zip(_ other: Channels, _ combine: (Shorts, Shorts) -> Shorts) -> Channels {
    Channels(redBlue: combine(redBlue, other.redBlue), greenAlpha: combine(greenAlpha, other.greenAlpha))
  }
}

extension SIMD16<UInt16> {
  /// One factor for each pixel, in both of its lanes.
  @inline(__always) init(perPixel factors: Ints) {
    let v = unsafeBitCast(factors, to: Shorts.self)
    self.init(v[0], v[0], v[2], v[2], v[4], v[4], v[6], v[6], v[8], v[8], v[10], v[10], v[12], v[12], v[14], v[14])
  }

  /// Divided by 255, correctly rounded.
  @inline(__always) var over255: Shorts { (self &+ Shorts(repeating: 128)).timesFraction(257) }

  @inline(__always) init(opacity: UInt32) { self.init(repeating: UInt16(truncatingIfNeeded: opacity)) }
}

/// Eight colours with channels from 0 to 1.
struct Colors {
  var red, green, blue, alpha: Floats

  @inline(__always) init(red: Floats, green: Floats, blue: Floats, alpha: Floats) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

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
}
