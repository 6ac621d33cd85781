/// A corner, moved by a few millionths of a pixel in a way that its slot alone decides.
///
/// Real outlines are full of edges that coincide and corners that touch. Once they are moved, no three corners lie on one
/// line, so every question about them has a plain answer in doubles, and the answers agree with each other.
struct Corner {
  let point: SIMD2<Double>

  /// How far it may move along each axis.
  @inline(__always) static var jitter: Float { 0x1p-18 }

  @inline(__always) init(_ slot: Int, of contours: Contours) {
    // The steps of SplitMix64. With a linear sequence, corners in a row would stay in a row.
    var bits = UInt64(truncatingIfNeeded: slot + 1) &* 0x9E37_79B9_7F4A_7C15
    bits = (bits ^ bits >> 31) &* 0xBF58_476D_1CE4_E5B9
    let shift = SIMD2(
      Double(Int32(truncatingIfNeeded: bits >> 32)), Double(Int32(truncatingIfNeeded: bits ^ bits >> 27)))
    point = SIMD2(Double(contours.xs[slot]), Double(contours.ys[slot])) + shift * (Double(Self.jitter) * 0x1p-32)
  }

  /// Positive on the left of the line from `start` to `end`, if y runs up. The winding number is greater by one there.
  @inline(__always) func side(from start: Corner, to end: Corner) -> Double {
    let along = end.point - start.point
    let aside = point - start.point
    return along.x * aside.y - along.y * aside.x
  }
}
