import LaminaKernelInterface

/// Shades any points of one block from a ramp. Points are measured from the block's top left.
struct RampPainter {
  private let ramp: UnsafePointer<Ramp>
  private let perX, perY, origin: (u: Float, v: Float, w: Float)
  private let isAffine: Bool

  @inline(__always) init(_ ramp: UnsafePointer<Ramp>, x: Int, y: Int) {
    let mapping = ramp.pointee.mapping
    @inline(__always) func start(_ perX: Double, _ perY: Double, _ origin: Double) -> Float {
      Float(Double(x) * perX + Double(y) * perY + origin)
    }
    self.ramp = ramp
    perX = (Float(mapping.perX.u), Float(mapping.perX.v), Float(mapping.perX.w))
    perY = (Float(mapping.perY.u), Float(mapping.perY.v), Float(mapping.perY.w))
    origin = (
      start(mapping.perX.u, mapping.perY.u, mapping.origin.u), start(mapping.perX.v, mapping.perY.v, mapping.origin.v),
      start(mapping.perX.w, mapping.perY.w, mapping.origin.w)
    )
    isAffine = mapping.isAffine
  }

  @inline(__always) func position(x: Floats, y: Floats) -> Floats {
    var u: Floats = x * perX.u + y * perY.u + origin.u
    var v: Floats = x * perX.v + y * perY.v + origin.v
    if !isAffine {
      let scale: Floats = 1 / (x * perX.w + y * perY.w + origin.w)
      u = u * scale
      v = v * scale
    }
    return ramp.pointee.form.position(of: (u, v))
  }

  /// Premultiplied colours. `pixel` is 8 times each point's row, plus its column.
  @inline(__always) func colors(at position: Floats, pixel: Ints) -> Colors {
    let place = wrapped(position)
    var segment = firstSegment(reaching: place.least)
    var color = Colors(repeating: segment.pointee.color)
    let end = place.most
    while segment.pointee.start < end {
      let share = segment.share(upTo: place)
      color = color.zipAll(Colors(repeating: segment.pointee.change)) { $0 + $1 * share }
      segment += 1
    }
    let alpha = position.isOnGradient.choose(color.alpha, else: .zero)
    color = color.map { $0 * alpha }
    color.alpha = alpha
    guard ramp.pointee.dithers else { return color }
    let threshold = Self.threshold(of: pixel)
    return color.mapAll { Floats(($0.clamped(0, 1) * 255 + threshold).truncated) * Float(1.0 / 255) }
  }

  /// About how far the mean colour of each shard may lie from that at its `position`, given those of four points around it.
  @inline(__always) func unevenness(at position: Floats, around: (Floats, Floats, Floats, Floats)) -> Floats {
    let offsets = (around.0 - position, around.1 - position, around.2 - position, around.3 - position)
    let reach = offsets.0.magnitude.atLeast(offsets.1.magnitude).atLeast(offsets.2.magnitude)
      .atLeast(offsets.3.magnitude).atMost(Self.farthest)
    let bend: Floats = (offsets.0 + offsets.1 + offsets.2 + offsets.3).magnitude / (reach * 4).atLeast(1e-30)
    let low = wrapped(position) - reach
    let high = wrapped(position) + reach
    var variation = Floats.zero
    var isWithinSegment = Floats.zero
    var segment = firstSegment(reaching: low.least)
    let end = high.most
    while segment.pointee.start < end {
      variation = variation + (segment.share(upTo: high) - segment.share(upTo: low)) * segment.pointee.variation
      isWithinSegment = ((low > segment.pointee.start) & (high < segment.pointee.end)).choose(
        .one, else: isWithinSegment)
      segment += 1
    }
    // Between two stops the colour is linear in the position, but for the product with its alpha.
    variation = (isWithinSegment > 0).choose(variation * (bend + variation * 0.25).atMost(1), else: variation)
    if ramp.pointee.wrap == .repeat { variation = ((low > 0) & (high < 1)).choose(variation, else: .one) }
    let anyHeld = position.atLeast(around.0).atLeast(around.1).atLeast(around.2).atLeast(around.3).isOnGradient
    let allHeld = position.atMost(around.0).atMost(around.1).atMost(around.2).atMost(around.3).isOnGradient
    return allHeld.choose(variation, else: anyHeld.choose(.one, else: .zero))
  }

  @inline(__always) private static var farthest: Float { 1e6 }

  /// What lies beyond the ends stays there, since a hard stop may be at an end.
  @inline(__always) private func wrapped(_ position: Floats) -> Floats {
    ramp.pointee.wrap == .clamp ? position.clamped(-Self.farthest, Self.farthest) : position.wrapped(ramp.pointee.wrap)
  }

  @inline(__always) private func firstSegment(reaching place: Float) -> UnsafePointer<Ramp.Segment> {
    var first = ramp.pointee.segments.baseAddress.unsafelyUnwrapped
    var count = ramp.pointee.segments.count
    while count > 1 {
      let half = count >> 1
      if first[half &- 1].end < place { first += half }
      count &-= half
    }
    return first
  }

  /// Bayer's 8×8 pattern, between 0 and 1: the bits of the row and of row xor column, interleaved and reversed.
  @inline(__always) private static func threshold(of pixel: Ints) -> Floats {
    @inline(__always) func spread(_ bits: Ints) -> Ints { ((bits & 1) << 4) | ((bits & 2) << 1) | ((bits & 4) >> 2) }
    let row = pixel >> 3
    return (Floats((spread(row ^ pixel) << 1) | spread(row)) + 0.5) * Float(1.0 / 64)
  }

  /// Writes the colours at the centres of the block's pixels.
  @inline(never) func shade(to rows: UnsafeMutablePointer<Pixels>) {
    for row in 0..<8 {
      let position = position(x: Floats.ramp + 0.5, y: Floats(repeating: Float(row) + 0.5))
      rows[row] = colors(at: position, pixel: Ints(pixelsOfRow: row)).pixels
    }
  }
}

extension UnsafePointer<Ramp.Segment> {
  @inline(__always) fileprivate func share(upTo place: Floats) -> Floats {
    ((place - pointee.start) * pointee.scale).clamped(0, 1)
  }
}

extension SIMD8<Int32> {
  /// The numbers of a row's pixels in their block.
  @inline(__always) init(pixelsOfRow row: Int) {
    self = Ints(0, 1, 2, 3, 4, 5, 6, 7) | Ints(repeating: Int32(truncatingIfNeeded: row &* 8))
  }
}
