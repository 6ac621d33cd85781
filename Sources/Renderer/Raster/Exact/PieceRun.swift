/// The pieces that one shape has in one pixel.
struct PieceRun: IteratorProtocol {
  private let pieces: UnsafePointer<EdgePiece>
  /// After the last piece, this is the first of the next shape, or -1.
  private(set) var index: Int32
  private var isOver = false

  @inline(__always) init(pieces: UnsafePointer<EdgePiece>, index: Int32) {
    self.pieces = pieces
    self.index = index
  }

  @inline(__always) mutating func next() -> EdgePiece? {
    guard !isOver else { return nil }
    let piece = pieces[Int(index)]
    index = piece.next
    isOver = piece.isLast
    return piece
  }
}

extension StripCutter {
  /// Visits the shapes in a pixel's list, each with its winding number at the corner, for as long as `body` returns true.
  @inline(__always) func forEachShape(
    from first: Int32, _ body: (BlockCover, _ corner: Int32, inout PieceRun) -> Bool
  ) -> Bool {
    var index = first
    while index >= 0 {
      let cover = covers[Int(pieces[Int(index)].cover)]
      var run = PieceRun(pieces: pieces.start, index: index)
      // The outline of a clip or a face that shows nothing in this block is in no instruction.
      if cover.shape == 0 {
        while run.next() != nil {}
      } else if !body(cover, pieces[Int(index)].corner, &run) {
        return false
      }
      index = run.index
    }
    return true
  }
}
