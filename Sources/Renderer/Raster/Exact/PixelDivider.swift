import LaminaKernelInterface
import LaminaSupport

/// Turns the pieces of a pixel into shards for a queue, in the cheapest of three ways that will do.
struct PixelDivider: ~Copyable {
  private var gauge = PixelGauge()
  private var sweep = PixelSweep()

  var work: Int { gauge.work + sweep.work }

  mutating func forgetWork() {
    gauge.work = 0
    sweep.work = 0
  }

  /// `pixel` is its number in its block, and `first` the start of its pieces.
  @inline(__always) mutating func divide(
    _ pixel: Int, first: Int32, of cutter: borrowing StripCutter, isSmooth: Bool, into queue: inout ShardQueue
  ) {
    if isSmooth, let area = Self.area(ofChainAt: first, of: cutter) {
      queue.add(pixel, withShare: area, in: cutter.covers[Int(cutter.pieces[Int(first)].cover)].shape)
    } else if !isSmooth || !gauge.measure(pixel, first: first, of: cutter, into: &queue) {
      sweep.divide(pixel, first: first, of: cutter, into: &queue)
    }
  }

  /// Most pixels hold one run of edges that only goes up or down. It leaves two winding numbers, so their mean tells how
  /// much of the pixel the shape covers. Nil for any other pixel.
  @inline(__always) private static func area(ofChainAt first: Int32, of cutter: borrowing StripCutter) -> Float? {
    var piece = cutter.pieces[Int(first)]
    let cover = cutter.covers[Int(piece.cover)]
    let corner = piece.corner
    let unit = Subpixel.unit
    // In halves of a square subpixel.
    var sum = 0
    while true {
      let height = Int(piece.bottom.y) &- Int(piece.top.y)
      sum &+= Int(piece.turn) &* height &* (2 * unit &- Int(piece.top.x) &- Int(piece.bottom.x))
      sum &+= Int(piece.sideTurn) &* (unit &- Int(piece.sideY)) &* 2 &* unit
      guard piece.next >= 0 else { break }
      let earlier = cutter.pieces[Int(piece.next)]
      guard !piece.isLast, earlier.turn == piece.turn,
        piece.turn > 0 ? earlier.bottom == piece.top : earlier.top == piece.bottom
      else { return nil }
      piece = earlier
    }
    let bits = 2 * Subpixel.bits + 1
    let lower = corner &+ Int32(truncatingIfNeeded: sum >> bits)
    let share = Float(sum & (1 << bits - 1)) / Float(1 << bits)
    return (cover.fills(lower) ? 1 - share : 0) + (cover.fills(lower &+ 1) ? share : 0)
  }
}
