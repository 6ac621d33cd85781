import LaminaGeometry

/// Each pixel is taken from as far away as two channels of a map say, as SVG's `feDisplacementMap` defines it.
package struct Displacement: Equatable, Sendable {
  /// In points, between where a channel at 0 and one at 1 lead.
  package let scale: Point
  /// For x and for y: 0 for red, to 3 for alpha.
  package let channels: SIMD2<Int>

  package init(scale: Point, channels: SIMD2<Int>) {
    self.scale = scale
    self.channels = channels
  }
}
