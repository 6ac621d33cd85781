import LaminaPaint

/// The inner loops of the filters that read a pixel's neighbours or its place. Each makes one row, in whole vectors, so
/// all rows need 7 pixels of slack. With `isLinear`, the floats are linear light.
package protocol FilterKernels: Sendable {
  /// Spreads pixels over planes, with straight alpha if `straightens`.
  func unpack(_ pixels: UnsafePointer<UInt32>, to planes: Planes, count: Int, isLinear: Bool, straightens: Bool)
  /// Reads the taps from `planes`. If `keepsAlpha`, those are straight.
  func convolve(_ planes: Planes, taps: UnsafeBufferPointer<Tap>, bias: Float, keepsAlpha: Bool, to row: FilterRow)
  /// `heights` has a row above and below it, and a pixel on each side. The relief is in pixels from the row's start.
  func light(_ heights: UnsafePointer<Float>, stride: Int, as relief: Relief, color: SIMD3<Float>, to row: FilterRow)
  func noise(_ noise: NoiseRow, to row: FilterRow)
}

/// Where a filter writes.
package struct FilterRow: BitwiseCopyable {
  package let pixels: UnsafeMutablePointer<UInt32>
  package let count: Int
  package let isLinear: Bool

  package init(pixels: UnsafeMutablePointer<UInt32>, count: Int, isLinear: Bool) {
    self.pixels = pixels
    self.count = count
    self.isLinear = isLinear
  }
}

/// A place in four like arrays of floats: red, green, blue and alpha.
package struct Planes: BitwiseCopyable {
  package let red: UnsafeMutablePointer<Float>
  /// From one channel to the next.
  package let step: Int

  package init(red: UnsafeMutablePointer<Float>, step: Int) {
    self.red = red
    self.step = step
  }
}

package struct Tap: BitwiseCopyable {
  /// In floats from the pixel that is being made.
  package let offset: Int
  package let weight: Float

  package init(offset: Int, weight: Float) {
    self.offset = offset
    self.weight = weight
  }
}

/// One coordinate in one octave of Perlin noise: the lattice lines on each side of it, and what each counts for. The low
/// four lanes of a weight multiply the x of each channel's gradient, and the high four its y.
package struct NoiseStep: BitwiseCopyable {
  package let weightBefore, weightAfter: SIMD8<Float>
  package let before, after: Int

  package init(before: Int, weightBefore: SIMD8<Float>, after: Int, weightAfter: SIMD8<Float>) {
    self.before = before
    self.weightBefore = weightBefore
    self.after = after
    self.weightAfter = weightAfter
  }
}

package struct NoiseRow: BitwiseCopyable {
  /// By the sum of a line across and a line down.
  package let gradients: UnsafePointer<SIMD8<Float>>
  /// For each pixel, all its octaves.
  package let across: UnsafePointer<NoiseStep>
  /// For each octave.
  package let down: UnsafeBufferPointer<NoiseStep>
  package let isFractal: Bool

  package init(
    gradients: UnsafePointer<SIMD8<Float>>, across: UnsafePointer<NoiseStep>, down: UnsafeBufferPointer<NoiseStep>,
    isFractal: Bool
  ) {
    self.gradients = gradients
    self.across = across
    self.down = down
    self.isFractal = isFractal
  }
}
