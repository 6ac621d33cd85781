import LaminaSupport

/// A new value for each level of each straight channel.
package struct ChannelTables: Equatable, Sendable {
  /// 256 for red, then for green, blue and alpha. Both levels and values are encoded.
  package let values: [Float]

  /// `curves` has one for each channel. They act on linear light if `isLinear`.
  package init(curves: [(Double) -> Double], isLinear: Bool) {
    values = (0..<4 * 256).map { index in
      let isCurved = isLinear && index / 256 < 3
      let level = Double(index % 256) / 255
      let value = curves[index / 256](isCurved ? SRGB.decode(level) : level).clamped(0, 1)
      return Float(isCurved ? SRGB.encode(value) : value)
    }
  }

  /// Whether it makes something of a transparent pixel.
  package var paintsNothingness: Bool { values[3 * 256] > 0 }
}
