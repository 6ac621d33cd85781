import LaminaSupport

/// Edges in pixels. Unless it `isTangled` or was made for exact mode, they are the border of a shape, and all run the
/// same way round it.
@usableFromInline package struct Outline: BitwiseCopyable {
  /// How far the points may lie outside the picture. It spares most shapes at the border from being clipped.
  @inlinable package static var margin: Int { 512 }

  /// A few edges in a row, so that a band can pass over those that miss it together. An edge runs from a point to the next.
  @usableFromInline package struct Chain: BitwiseCopyable {
    @inlinable package static var length: Int { 16 }

    /// The index of the first point.
    @usableFromInline package var first: Int32
    /// A bit for each edge that counts, and for each that counts as running the other way.
    @usableFromInline package var shown, reversed: UInt16
    @usableFromInline package var top, bottom: Float

    @inlinable package init(first: Int32, shown: UInt16, reversed: UInt16, top: Float, bottom: Float) {
      self.first = first
      self.shown = shown
      self.reversed = reversed
      self.top = top
      self.bottom = bottom
    }
  }

  /// Edges are read 8 at a time, so even the points of those that do not count lie within the blocks.
  @usableFromInline package var xs, ys: UnsafePointer<Float>
  @usableFromInline package var chains: UnsafePointer<Chain>
  @usableFromInline package var chainCount: Int32
  /// The blocks that hold every point and the two pixels to its right.
  @usableFromInline package var left, right: Int32
  @usableFromInline package var isEvenOdd: Bool
  /// Whether its edges cross too often to be untangled.
  @usableFromInline package var isTangled: Bool

  /// Copies a draft to memory that lasts.
  @inlinable @inline(__always) package init(_ draft: OutlineDraft, arena: inout Arena) {
    let points = arena.allocate(2 * draft.xs.count, of: Float.self)
    points.initialize(from: draft.xs.baseAddress.unsafelyUnwrapped, count: draft.xs.count)
    (points + draft.xs.count).initialize(from: draft.ys.baseAddress.unsafelyUnwrapped, count: draft.xs.count)
    let chains = arena.allocate(draft.chains.count, of: Chain.self)
    chains.initialize(from: draft.chains.baseAddress.unsafelyUnwrapped, count: draft.chains.count)
    xs = UnsafePointer(points)
    ys = UnsafePointer(points + draft.xs.count)
    self.chains = UnsafePointer(chains)
    chainCount = Int32(draft.chains.count)
    left = Int32((Int(Double(draft.box.left) + Double(Self.margin)) - Self.margin) >> 3)
    right = Int32((Int(draft.box.right) + 3) >> 3 + 1)
    isEvenOdd = draft.isEvenOdd
    isTangled = draft.isTangled
  }

  /// Visits the edges of a chain that count, as (x0, y0, x1, y1).
  @inlinable @inline(__always) package func forEachEdge(of chain: Chain, _ body: (SIMD4<Float>) -> Void) {
    var rest = chain.shown
    while rest != 0 {
      let lane = rest.trailingZeroBitCount
      let isReversed = Int(chain.reversed) &>> lane & 1
      let start = Int(chain.first) &+ lane &+ isReversed
      let end = Int(chain.first) &+ lane &+ 1 &- isReversed
      body(SIMD4(xs[start], ys[start], xs[end], ys[end]))
      rest &= rest &- 1
    }
  }
}

/// Working memory for `fill`, with `blockCapacity` entries for each block.
@usableFromInline package struct CoverageScratch: BitwiseCopyable {
  /// For each column of a strip, how the coverage of its 8 scanlines changes there. 8 a block, all zero between uses.
  package var cells: UnsafeMutablePointer<SIMD8<Int32>>
  /// Whether an edge has touched a block's cells. All zero between uses.
  package var marks: UnsafeMutablePointer<UInt8>
  /// The blocks that are covered, and those that are partly covered, as (x, strip).
  package var fullBlocks, partialBlocks: UnsafeMutablePointer<SIMD2<UInt16>>
  /// 64 bytes of coverage for each partly covered block.
  package var masks: UnsafeMutablePointer<SIMD16<UInt32>>
  /// Where edges wait to be added to the cells.
  package var queue: UnsafeMutablePointer<SIMD8<Int32>>

  @inlinable package static var queueVectors: Int { 320 }

  package static func blockCapacity(blocksWide: Int) -> Int {
    (blocksWide + Outline.margin / 4 + 4) * Grid.stripsPerBand
  }

  package init(
    cells: UnsafeMutablePointer<SIMD8<Int32>>, marks: UnsafeMutablePointer<UInt8>,
    fullBlocks: UnsafeMutablePointer<SIMD2<UInt16>>, partialBlocks: UnsafeMutablePointer<SIMD2<UInt16>>,
    masks: UnsafeMutablePointer<SIMD16<UInt32>>, queue: UnsafeMutablePointer<SIMD8<Int32>>
  ) {
    self.cells = cells
    self.marks = marks
    self.masks = masks
    self.queue = queue
    self.fullBlocks = fullBlocks
    self.partialBlocks = partialBlocks
  }
}
