import LaminaKernelInterface

/// A gradient's colours in a block that lies within one of its legs. They are worked out for the first row and for the one
/// below the last, and stepped evenly between. A channel is premultiplied, times 255, and ready to be rounded.
struct SteppedColors {
  private let redBlue, greenAlpha: Wide.Shorts
  private let perSwath: (redBlue: Wide.Shorts, greenAlpha: Wide.Shorts)
  private let kept: Wide.Shorts

  /// How far along a leg the two rows lie, out of 65535.
  struct Shares: BitwiseCopyable {
    let top, bottom: Shorts
    let leg: UnsafePointer<GradientLegs.Leg>
  }

  /// They serve only if the block lies in one leg.
  @inline(__always) static func shares(of block: Block, in shader: GradientShader, legs: GradientLegs) -> (
    Shares, serves: Bool
  ) {
    let coordinates = Coordinates(shader.mapping, in: block, wrap: (.clamp, .clamp))
    @inline(__always) func positions(inRow row: Int) -> Floats {
      let (u, v) = coordinates[affineRow: row]
      if case .linear = shader.form { return u }
      return (u * u + v * v).root
    }
    let top = positions(inRow: 0)
    let bottom = positions(inRow: 8)
    let leg = legs.legs + (legs.ends < top[0]).bits.nonzeroBitCount
    @inline(__always) func shares(at positions: Floats) -> Shorts {
      Shorts(perPixel: ((positions - leg.pointee.start) * leg.pointee.scale).truncated)
    }
    let within = (top.atMost(bottom) > leg.pointee.least) & (top.atLeast(bottom) < leg.pointee.most)
    return (Shares(top: shares(at: top), bottom: shares(at: bottom), leg: leg), within.bits == 0xFF)
  }

  @inline(__always) init(_ shares: Shares, alpha: UInt16) {
    let leg = shares.leg.pointee
    let rounding = Shorts(repeating: 128 &+ alpha &* 255 & 7)
    @inline(__always) func stepping(low: UInt32, range: UInt32, falls: UInt32) -> (
      start: Wide.Shorts, step: Wide.Shorts
    ) {
      @inline(__always) func all(_ pair: UInt32) -> Shorts { unsafeBitCast(Pixels(repeating: pair), to: Shorts.self) }
      let first = (shares.top ^ all(falls)).timesFraction(all(range))
      let step = (shares.bottom ^ all(falls)).timesFraction(all(range)) &- first
      let start = (first &+ all(low)) << 3 &+ rounding
      return (
        Wide.joining(shortsOf: 0) { $0 == 0 ? start : start &+ step },
        Wide.joining(shortsOf: 0) { _ in Wide.rowsPerSwath == 1 ? step : step &+ step }
      )
    }
    let first = stepping(low: leg.low.redBlue, range: leg.range.redBlue, falls: leg.falls.redBlue)
    let second = stepping(low: leg.low.greenAlpha, range: leg.range.greenAlpha, falls: leg.falls.greenAlpha)
    redBlue = first.start
    greenAlpha = second.start
    perSwath = (first.step, second.step)
    kept = Wide.Shorts(repeating: 255 &- alpha)
  }

  /// Writes the colours alone, or over what the rows hold.
  @inline(__always) func paint(_ rows: UnsafeMutablePointer<Pixels>, blends: Bool) {
    step(through: rows) { _, redBlue, greenAlpha, behind in
      guard blends else { return Self.rounded(redBlue, greenAlpha) }
      return Self.rounded(redBlue &+ behind.redBlue &* kept, greenAlpha &+ behind.greenAlpha &* kept)
    }
  }

  @inline(__always) func paint(_ rows: UnsafeMutablePointer<Pixels>, through mask: BlockMask) {
    step(through: rows) { swath, redBlue, greenAlpha, behind in
      Self.rounded(redBlue, greenAlpha).scaled(by: mask[swath]).over(behind)
    }
  }

  @inline(__always) private static func rounded(_ redBlue: Wide.Shorts, _ greenAlpha: Wide.Shorts) -> Wide.Pixels {
    Wide.Pixels(redBlue: redBlue.timesFraction(257), greenAlpha: greenAlpha.timesFraction(257))
  }

  @inline(__always) private func step(
    through rows: UnsafeMutablePointer<Pixels>,
    _ paint: (_ swath: Int, _ redBlue: Wide.Shorts, _ greenAlpha: Wide.Shorts, _ behind: Wide.Pixels) -> Wide.Pixels
  ) {
    var redBlue = redBlue
    var greenAlpha = greenAlpha
    rows.updateSwaths { swath, behind in
      defer {
        redBlue &+= perSwath.redBlue
        greenAlpha &+= perSwath.greenAlpha
      }
      return paint(swath, redBlue, greenAlpha, behind)
    }
  }
}
