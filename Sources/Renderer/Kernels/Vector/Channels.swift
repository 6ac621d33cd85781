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
