/// A weighted sum of the pixels around each pixel, as SVG's `feConvolveMatrix` defines it.
package struct Convolution: Equatable, Sendable {
  /// What lies beyond the picture.
  package enum Edge: String, Sendable { case duplicate, wrap, none }

  /// For the pixels in rows from the top left, already divided by the divisor.
  package let weights: [Double]
  package let order: SIMD2<Int>
  /// Which of those pixels is the one that is being made.
  package let target: SIMD2<Int>
  package var bias = 0.0
  package var edge = Edge.duplicate
  package var keepsAlpha = false

  package init(weights: [Double], order: SIMD2<Int>, target: SIMD2<Int>) {
    self.weights = weights
    self.order = order
    self.target = target
  }
}
