/// Exact mode places edges in whole numbers, so that two shapes with one edge agree on it to the last bit.
@usableFromInline package enum Subpixel {
  @inlinable package static var bits: Int { 14 }
  /// So many make a pixel.
  @inlinable package static var unit: Int { 1 << bits }
}

/// The lines in one pixel, in subpixels from its top left. They give each point a number, its state: `origin`, plus the
/// weight of each line that passes on its left. The kernels find the area that each state has.
@usableFromInline package struct Arrangement: BitwiseCopyable {
  /// Eight lines, each from top to bottom. A point is two `Int16`, with x the lower.
  package struct Lines: BitwiseCopyable {
    package var top, bottom: SIMD8<Int32>
    package var weight: SIMD8<Int32>
  }

  /// The cost grows with the cube of the count.
  @inlinable package static var capacity: Int { 128 }
  /// A vector for each line, and two for each of its two events.
  package static var scratchVectors: Int { 5 * capacity }

  /// The first is the pixel's left side, and has no weight. A line that ends on a side of the pixel counts on beyond it.
  package var lines: UnsafeMutablePointer<Lines>
  package var count = 1
  package var origin: Int32 = 0

  package var scratch: UnsafeMutableRawPointer

  package init(lines: UnsafeMutablePointer<Lines>, scratch: UnsafeMutableRawPointer) {
    self.lines = lines
    self.scratch = scratch
  }
}
