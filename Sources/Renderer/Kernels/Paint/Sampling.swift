import LaminaKernelInterface

extension TextureLevel {
  @inline(__always) var stride: Int { width &+ 2 }

  /// The first of the two texels around each coordinate in 0...1, counting the border, and the second one's weight.
  @inline(__always) static func split(_ unit: Floats, size: Int) -> (index: Ints, weight: Ints) {
    let fixed = (unit * Float(size &* 256) + 128.5).truncated
    return (fixed >> 8, fixed & 0xFF)
  }

  @inline(__always) func nearest(u: Floats, v: Floats) -> Pixels {
    let x = (u * Float(width)).atMost(Float(width &- 1)).truncated
    let y = (v * Float(height)).atMost(Float(height &- 1)).truncated
    let first = texels + (stride &+ 1)
    let indices = y &* Int32(truncatingIfNeeded: stride) &+ x
    @inline(__always) func lane(_ lane: Int) -> UInt32 { first[Int(indices[lane])] }
    return Pixels(lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7))
  }

  /// Where to read for a bilinear sample, and with what weights.
  struct Taps {
    var indices: Ints
    var across, down: Shorts
  }

  @inline(__always) func taps(u: Floats, v: Floats) -> Taps {
    let x = Self.split(u, size: width)
    let y = Self.split(v, size: height)
    return Taps(
      indices: y.index &* Int32(truncatingIfNeeded: stride) &+ x.index, across: Shorts(perPixel: x.weight),
      down: Shorts(perPixel: y.weight))
  }

  @inline(__always) func bilinear(u: Floats, v: Floats) -> Channels {
    let taps = taps(u: u, v: v)
    return bilinear(taps) { Int(UInt32(truncatingIfNeeded: taps.indices[$0])) }
  }

  @inline(__always) func bilinear(_ taps: Taps, index: (_ lane: Int) -> Int) -> Channels {
    Self.across(texels, weight: taps.across, index: index).roundedMix(
      with: Self.across(texels + stride, weight: taps.across, index: index), taps.down)
  }

  /// Mixes each texel with its right neighbour; one load fetches both.
  @inline(__always) static func across(_ texels: UnsafePointer<UInt32>, weight: Shorts, index: (_ lane: Int) -> Int)
    -> Channels
  {
    @inline(__always) func pair(_ lane: Int) -> UInt64 { load(UInt64.self, at: texels + index(lane)) }
    let a = unsafeBitCast(SIMD4(pair(0), pair(1), pair(4), pair(5)), to: Pixels.self)
    let b = unsafeBitCast(SIMD4(pair(2), pair(3), pair(6), pair(7)), to: Pixels.self)
    return Channels(Pixels(a[0], a[2], b[0], b[2], a[4], a[6], b[4], b[6]))
      .finelyMixed(with: Channels(Pixels(a[1], a[3], b[1], b[3], a[5], a[7], b[5], b[7])), weight)
  }
}

/// The grid of bilinear reads that averages the texels under a pixel.
struct Footprint {
  var level: Int = 0
  var taps: (major: Int, minor: Int) = (1, 1)
  var majorStep: (u: Floats, v: Floats) = (.zero, .zero)
  var minorStep: (u: Floats, v: Floats) = (.zero, .zero)

  /// How many times longer than wide a footprint may be before its width is blurred too.
  @inline(__always) private static var anisotropy: Float { 16 }

  /// One bilinear read at full size.
  @inline(__always) init() {}

  /// `perX` and `perY` are how far the coordinates move from one pixel to the next.
  @inline(never) init(perX: (u: Floats, v: Floats), perY: (u: Floats, v: Floats), sampler: Sampler) {
    let width = Float(sampler.levels[0].width)
    let height = Float(sampler.levels[0].height)
    let ax = perX.u * width
    let ay = perX.v * height
    let bx = perY.u * width
    let by = perY.v * height

    // The squared axes of the pixel's ellipse in texels. The bias steadies the direction of a circle.
    let uu = ax * ax + bx * bx
    let uv = ax * ay + bx * by
    let vv = ay * ay + by * by
    let mean = (uu + vv) * 0.5
    let difference = (uu - vv) * 0.5
    let spread = (difference * difference + uv * uv).root
    let major = (mean + spread).clamped(0, 1e18)
    let minor = (mean - spread).clamped(0, 1e18)
    let biased = difference + mean * 1e-3
    let radius = (biased * biased + uv * uv).root
    let x = (biased < 0).choose(uv, else: biased + radius)
    let y = (biased < 0).choose(radius - biased, else: uv)
    let inverse = 1 / (x * x + y * y).root.atLeast(1e-18)

    // Staying a little longer on the larger mipmap costs a tap and is sharper.
    let narrowest = minor.atLeast(major * (1 / (Self.anisotropy * Self.anisotropy))).least
    level = sampler.firstLevel
    var texel = Float(1 &<< level)
    while narrowest >= 6.25 * texel * texel, level &+ 1 < sampler.levels.count {
      level &+= 1
      texel *= 2
    }

    // The taps' spread and the bilinear tent together have the variance of the box that the pixel covers.
    @inline(__always) func layOut(_ square: Floats, limit: Int) -> (taps: Int, spacing: Floats) {
      let taps = (square.most.squareRoot() / texel + 0.99).index(1, limit)
      let excess = (square - texel * texel).atLeast(0)
      return (taps, taps == 1 ? .zero : (excess * (1 / Float(taps &* taps &- 1))).root * inverse)
    }
    let long = layOut(major, limit: 40)
    let short = layOut(minor, limit: 3)
    taps = (long.taps, short.taps)
    majorStep = (x * long.spacing * (1 / width), y * long.spacing * (1 / height))
    minorStep = (y * short.spacing * (-1 / width), x * short.spacing * (1 / height))
  }
}

extension Sampler {
  @inline(__always) func read(u: Floats, v: Floats, footprint: Footprint) -> Pixels {
    let level = levels[footprint.level]
    if filter == .nearest { return level.nearest(u: u.wrapped(wrapU), v: v.wrapped(wrapV)) }
    if footprint.taps.major == 1 { return level.bilinear(u: u.wrapped(wrapU), v: v.wrapped(wrapV)).pixels }
    return average(u: u, v: v, footprint: footprint)
  }

  @inline(never) private func average(u: Floats, v: Floats, footprint: Footprint) -> Pixels {
    let level = levels[footprint.level]
    let taps = footprint.taps
    let major = footprint.majorStep
    let minor = footprint.minorStep
    let count = UInt32(truncatingIfNeeded: taps.major &* taps.minor)
    var sum = Channels(.zero).map { _ in Shorts(opacity: count / 2) }
    for line in span(0, taps.minor) {
      let across = Float(line) - Float(taps.minor &- 1) / 2
      let along = Float(1 &- taps.major) / 2
      var u = u + minor.u * across + major.u * along
      var v = v + minor.v * across + major.v * along
      for _ in span(0, taps.major) {
        sum = sum + level.bilinear(u: u.wrapped(wrapU), v: v.wrapped(wrapV))
        u = u + major.u
        v = v + major.v
      }
    }
    return sum.map { $0.timesFraction(UInt16(truncatingIfNeeded: (0xFFFF &+ count) / max(count, 1))) }.pixels
  }
}
