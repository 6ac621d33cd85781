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
  @inline(__always) var alpha: Shorts { greenAlpha.repeating(lane: 1) }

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
  @inline(__always) init(perPixel factors: Ints) { self = unsafeBitCast(factors, to: Shorts.self).repeating(lane: 0) }

  /// The first or the second of each pixel's lanes, in both.
  @inline(__always) func repeating(lane: Int) -> Self {
    @inline(__always) func of(_ pixel: Int) -> UInt16 { self[2 &* pixel &+ lane] }
    return Self(
      of(0), of(0), of(1), of(1), of(2), of(2), of(3), of(3), of(4), of(4), of(5), of(5), of(6), of(6), of(7), of(7))
  }

  /// Divided by 255, correctly rounded.
  @inline(__always) var over255: Shorts { (self &+ Shorts(repeating: 128)).timesFraction(257) }

  @inline(__always) init(opacity: UInt32) { self.init(repeating: UInt16(truncatingIfNeeded: opacity)) }
}
