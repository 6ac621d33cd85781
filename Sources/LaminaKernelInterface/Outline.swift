/// Closed polygons in pixels.
@usableFromInline package struct Outline: BitwiseCopyable {
  /// How far the points may lie outside the picture. It spares most shapes at the border from being clipped.
  @inlinable package static var margin: Int { 512 }
  /// A few edges in a row, so that a band can pass over those that miss it together.
  @usableFromInline package struct Chain: BitwiseCopyable {
    /// The indices of the first and last points.
    @usableFromInline package var first, last: Int32
    @usableFromInline package var top, bottom: Float

    @inlinable package init(first: Int32, last: Int32, top: Float, bottom: Float) {
      self.first = first
      self.last = last
      self.top = top
      self.bottom = bottom
    }
  }

  /// Edges are read 8 at a time, so the last point must be followed by so many copies of it.
  @inlinable package static var slack: Int { 7 }

  @usableFromInline package var points: UnsafePointer<SIMD2<Float>>
  @usableFromInline package var chains: UnsafePointer<Chain>
  @usableFromInline package var chainCount: Int32
  /// The blocks that hold every point and the two pixels to its right.
  @usableFromInline package var left, right: Int32
  @usableFromInline package var isEvenOdd: Bool

  @inlinable package init(
    points: UnsafePointer<SIMD2<Float>>, chains: UnsafePointer<Chain>, chainCount: Int32, left: Int32, right: Int32,
    isEvenOdd: Bool
  ) {
    self.points = points
    self.chains = chains
    self.chainCount = chainCount
    self.left = left
    self.right = right
    self.isEvenOdd = isEvenOdd
  }
}

/// Working memory for `fill`, with `blockCapacity` entries for each block.
package struct CoverageScratch: BitwiseCopyable {
  /// For each column of a strip, how the coverage of its 8 scanlines changes there. 8 a block, all zero between uses.
  package var cells: UnsafeMutablePointer<SIMD8<Int32>>
  /// Whether an edge has touched a block's cells. All zero between uses.
  package var marks: UnsafeMutablePointer<UInt8>
  /// The blocks that are covered, and those that are partly covered, as (x, strip).
  package var fullBlocks, partialBlocks: UnsafeMutablePointer<SIMD2<UInt16>>
  /// 64 bytes of coverage for each partly covered block.
  package var masks: UnsafeMutablePointer<SIMD16<UInt32>>

  package static func blockCapacity(blocksWide: Int) -> Int {
    (blocksWide + Outline.margin / 4 + 4) * Grid.stripsPerBand
  }

  package init(
    cells: UnsafeMutablePointer<SIMD8<Int32>>, marks: UnsafeMutablePointer<UInt8>,
    fullBlocks: UnsafeMutablePointer<SIMD2<UInt16>>, partialBlocks: UnsafeMutablePointer<SIMD2<UInt16>>,
    masks: UnsafeMutablePointer<SIMD16<UInt32>>
  ) {
    self.cells = cells
    self.marks = marks
    self.masks = masks
    self.fullBlocks = fullBlocks
    self.partialBlocks = partialBlocks
  }
}
