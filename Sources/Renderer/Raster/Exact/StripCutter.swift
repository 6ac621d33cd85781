import LaminaKernelInterface
import LaminaSupport

/// Cuts the edges of one shape after another into pieces, within a strip of 8 rows, and finds each shape's covers.
struct StripCutter: ~Copyable {
  private struct BlockState: BitwiseCopyable {
    /// The pixels in which pieces are wanted.
    var shown: UInt64 = 0
    var cut: UInt64 = 0
    /// The pixels that have an entry in `turns`.
    var turning: UInt64 = 0
  }

  private(set) var pieces = Buffer<EdgePiece>()
  /// The first piece of each pixel, or -1. A block's 64 pixels lie together.
  private(set) var firstPieces = Buffer<Int32>()
  /// The first stands for any shape that covers all that shows of a block.
  var covers = Buffer<BlockCover>()
  private var blocks = Buffer<BlockState>()
  /// How the winding number at each pixel's corner differs from that of its left neighbour. All zero between shapes.
  private var turns = Buffer<Int32>()
  /// In subpixels.
  private var top = 0
  /// The pixels of the present shape's blocks.
  private var left = 0, right = 0
  private var isEvenOdd = false

  var bytes: Int { pieces.capacity * MemoryLayout<EdgePiece>.stride + 8 * turns.capacity }

  mutating func begin(stripAt y: Int, blocks range: Range<Int>) {
    top = y << Subpixel.bits
    pieces.removeAll()
    covers.reset(to: BlockCover(whole: .max), count: 1)
    if blocks.count < range.upperBound {
      blocks.reset(to: BlockState(), count: range.upperBound)
      turns.reset(to: 0, count: 64 * range.upperBound)
      firstPieces.resize(to: 64 * range.upperBound)
    }
    (firstPieces.start + 64 * range.lowerBound).update(repeating: -1, count: 64 * range.count)
  }

  /// `shown` has the pixels that matter, for each block of the strip.
  mutating func begin(shapeIn range: Range<Int>, shown: UnsafePointer<UInt64>, isEvenOdd: Bool) {
    left = 8 &* range.lowerBound
    right = 8 &* range.upperBound
    self.isEvenOdd = isEvenOdd
    for block in range { blocks[block] = BlockState(shown: shown[block]) }
  }

  mutating func add(_ outline: UnsafePointer<Outline>) {
    let upper = Float(top >> Subpixel.bits)
    for index in 0..<Int(outline.pointee.chainCount) {
      let chain = outline.pointee.chains[index]
      guard chain.bottom > upper, chain.top < upper + 8 else { continue }
      outline.pointee.forEachEdge(of: chain) { add(SIMD4(Double($0.x), Double($0.y), Double($0.z), Double($0.w))) }
    }
  }

  /// An edge as (x0, y0, x1, y1).
  @inline(__always) mutating func add(_ edge: SIMD4<Double>) {
    let upper = Double(top >> Subpixel.bits)
    guard edge.y > upper || edge.w > upper, edge.y < upper + 8 || edge.w < upper + 8 else { return }
    let start = (x: Subpixel.snap(edge.x), y: Subpixel.snap(edge.y) &- top)
    let end = (x: Subpixel.snap(edge.z), y: Subpixel.snap(edge.w) &- top)
    if start.y <= end.y { walk(from: start, to: end, turn: 1) } else { walk(from: end, to: start, turn: -1) }
  }

  private typealias Place = StripEdge.Place

  @inline(never) private mutating func walk(from upper: Place, to lower: Place, turn: Int8) {
    guard let edge = StripEdge(from: upper, to: lower), edge.columns.lowerBound < right else { return }
    let (left, right) = (left, right)
    let (blocks, turns, firstPieces) = (blocks.start, turns.start, firstPieces.start)
    edge.forEachRowTop { row, column in
      guard case let column = max(column &+ 1, left), column < right else { return }
      let pixel = row &* 8 &+ (column & 7)
      turns[(column >> 3) &* 64 &+ pixel] &+= Int32(turn)
      blocks[column >> 3].turning |= 1 &<< UInt64(truncatingIfNeeded: pixel)
    }
    guard edge.columns.upperBound >= left else { return }

    var count = pieces.count
    pieces.resize(to: count &+ edge.pieceCount)
    let start = pieces.start
    edge.forEachPiece { row, column, top, bottom in
      guard column >= left, column < right else { return }
      let block = blocks + column >> 3
      let pixel = row &* 8 &+ (column & 7)
      let bit: UInt64 = 1 &<< UInt64(truncatingIfNeeded: pixel)
      let leftmost = min(top.x, bottom.x)
      guard block.pointee.shown & bit != 0, top.y < bottom.y ? leftmost < Subpixel.unit : leftmost == 0 else { return }
      let first = firstPieces + ((column >> 3) &* 64 &+ pixel)
      start[count] = EdgePiece(
        top: top, bottom: bottom, turn: turn, isLast: block.pointee.cut & bit == 0, next: first.pointee)
      first.pointee = Int32(truncatingIfNeeded: count)
      block.pointee.cut |= bit
      count &+= 1
    }
    pieces.count = count
  }

  /// Sums the turns from left to right, and tells of each block that the shape shows in.
  @inline(__always) mutating func finishShape(_ body: (_ block: Int, _ cover: Int32, BlockCover) -> Void) {
    withUnsafeTemporaryAllocation(of: Int32.self, capacity: 8) { windings in
      windings.initialize(repeating: 0)
      var rowsInside: UInt64 = 0
      for block in (left >> 3)..<(right >> 3) {
        var cover = BlockCover(whole: rowsInside, isEvenOdd: isEvenOdd)
        if blocks[block].turning | blocks[block].cut != 0 {
          sum(block, into: &cover, windings: windings, rowsInside: &rowsInside)
        }
        let shown = blocks[block].shown
        guard (cover.whole | cover.cut) & shown != 0 else { continue }
        if shown & ~cover.whole == 0 {
          body(block, 0, covers[0])
          continue
        }
        covers.append(cover)
        body(block, Int32(truncatingIfNeeded: covers.count &- 1), cover)
      }
    }
  }

  @inline(never) private mutating func sum(
    _ block: Int, into cover: inout BlockCover, windings: UnsafeMutableBufferPointer<Int32>,
    rowsInside: inout UInt64
  ) {
    var cut = blocks[block].cut
    var covered: UInt64 = 0
    var rest = blocks[block].turning | cut
    while rest != 0 {
      let pixel = rest.trailingZeroBitCount
      let bit = rest & (0 &- rest)
      rest ^= bit
      let index = block &* 64 &+ pixel
      let before = windings[pixel >> 3]
      let winding = before &+ turns[index]
      turns[index] = 0
      windings[pixel >> 3] = winding
      let row: UInt64 = cover.fills(before) == cover.fills(winding) ? 0 : 0xFF &<< UInt64(pixel & 56)
      rowsInside ^= row
      cover.whole ^= row & (0 &- bit)
      guard cut & bit != 0 else { continue }
      pieces[Int(firstPieces[index])].corner = winding
      pieces[Int(firstPieces[index])].cover = Int32(truncatingIfNeeded: covers.count)
      if !isEvenOdd, winding.magnitude > 1, removePieces(of: index, ifShortOf: winding) { covered |= bit }
    }
    cut &= ~covered
    cover.whole &= ~cut
    cover.cut = cut
  }

  /// Deep inside a tangle, all the edges in a pixel together cannot bring its winding number to zero.
  private func removePieces(of pixel: Int, ifShortOf winding: Int32) -> Bool {
    let opposite: Int8 = winding > 0 ? -1 : 1
    var spare = Int(winding.magnitude)
    var run = PieceRun(pieces: pieces.start, index: firstPieces[pixel])
    while let piece = run.next() {
      spare &-= (piece.turn == opposite ? 1 : 0) &+ (piece.sideTurn == opposite ? 1 : 0)
      guard spare > 0 else { return false }
    }
    firstPieces[pixel] = run.index
    return true
  }
}
