/// A linear or radial gradient of one opacity, as legs along which its colour changes evenly. A block that lies within one
/// needs no table.
package struct GradientLegs: BitwiseCopyable {
  package struct Leg: BitwiseCopyable {
    /// The positions between which it serves.
    package var least, most: Float
    /// A position's share of the leg, out of 65535, is `(position - start) * scale`.
    package var start, scale: Float
    /// Red and blue, and then green and alpha, in 16 bits each. A premultiplied channel, times 255 / 8, is `low` plus a
    /// share of `range`. Where `falls` is all ones, it is the rest of that share.
    package var low, range, falls: (redBlue: UInt32, greenAlpha: UInt32)

    /// The channels are in the units of `low`.
    package init(from first: SIMD4<UInt16>, to second: SIMD4<UInt16>, between places: ClosedRange<Float>) {
      func paired(_ channels: SIMD4<UInt16>) -> (UInt32, UInt32) {
        (UInt32(channels.x) | UInt32(channels.z) << 16, UInt32(channels.y) | UInt32(channels.w) << 16)
      }
      least = places.lowerBound
      most = places.upperBound
      start = first == second ? 0 : least
      scale = first == second ? 0 : 65535 / (most - least)
      low = paired(pointwiseMin(first, second))
      range = paired(pointwiseMax(first, second) &- pointwiseMin(first, second))
      falls = paired(SIMD4.zero.replacing(with: .max, where: second .< first))
    }
  }

  package static var capacity: Int { 8 }

  /// Where each leg ends. The last one, and those that are not there, never do.
  package var ends: SIMD8<Float>
  package var legs: UnsafePointer<Leg>
  /// Out of 255.
  package var alpha: UInt16

  package init(ends: SIMD8<Float>, legs: UnsafePointer<Leg>, alpha: UInt16) {
    self.ends = ends
    self.legs = legs
    self.alpha = alpha
  }
}
