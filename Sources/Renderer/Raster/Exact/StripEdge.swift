import LaminaKernelInterface

/// The part of an edge that lies in a strip of 8 rows, from top to bottom, in subpixels from the strip's top left.
struct StripEdge {
  typealias Place = (x: Int, y: Int)

  /// One coordinate of the places at which the edge passes from pixel to pixel along the other.
  private struct Stride {
    /// Both have 16 more bits, and count from the edge's start.
    var offset: Int
    let step: Int

    /// Keeps a step within `Int`.
    @inline(__always) private static var steepest: Double { 0x1p47 }

    /// `first` is how far it is to the first such place.
    @inline(__always) init(rise: Int, run: Int, first: Int) {
      let slope = min(Double(rise << 16) / Double(max(run, 1)), Self.steepest)
      offset = Int(slope * Double(first))
      step = Int(slope * Double(Subpixel.unit))
    }
  }

  private let start, end: Place
  /// 1 if it runs to the right, and -1 if not.
  private let direction: Int
  private let lastRow: Int
  private let acrossRows: Stride

  /// A point on the side between two pixels belongs to the left one, where an upright edge then needs no piece.
  @inline(__always) private static func column(_ x: Int) -> Int { (x &- 1) >> Subpixel.bits }

  /// Nil if it passes through no pixel of the strip.
  @inline(__always) init?(from upper: Place, to lower: Place) {
    let height = 8 * Subpixel.unit
    guard lower.y > 0, upper.y < height, upper.y < lower.y || upper.y & (Subpixel.unit - 1) != 0 else { return nil }
    let slope = Double(lower.x &- upper.x) / Double(max(lower.y &- upper.y, 1))
    @inline(__always) func place(_ y: Int) -> Place { (upper.x &+ Int(slope * Double(y &- upper.y)), y) }
    start = place(max(upper.y, 0))
    end = lower.y <= height ? lower : place(height)
    direction = start.x < end.x ? 1 : -1
    lastRow = (end.y &- 1) >> Subpixel.bits
    acrossRows = Stride(
      rise: (end.x &- start.x) &* direction, run: end.y &- start.y,
      first: Subpixel.unit &- start.y & (Subpixel.unit - 1))
  }

  @inline(__always) var columns: ClosedRange<Int> {
    ClosedRange(uncheckedBounds: (Self.column(min(start.x, end.x)), Self.column(max(start.x, end.x))))
  }

  @inline(__always) var pieceCount: Int {
    columns.upperBound &- columns.lowerBound &+ lastRow &- start.y >> Subpixel.bits &+ 1
  }

  /// Visits the pixels whose top sides it crosses.
  @inline(__always) func forEachRowTop(_ body: (_ row: Int, _ column: Int) -> Void) {
    var row = start.y >> Subpixel.bits
    if start.y & (Subpixel.unit - 1) == 0 { body(row, Self.column(start.x)) }
    var offset = acrossRows.offset
    while row < lastRow {
      row &+= 1
      body(row, Self.column(start.x &+ direction &* (offset >> 16)))
      offset &+= acrossRows.step
    }
  }

  /// Visits its part in each pixel, measured from the pixel's top left. Whether it leaves a pixel at the bottom or at a side
  /// cannot be foreseen, so a mask chooses.
  @inline(__always) func forEachPiece(
    _ body: (_ row: Int, _ column: Int, _ top: SIMD2<Int16>, _ bottom: SIMD2<Int16>) -> Void
  ) {
    var row = start.y >> Subpixel.bits
    var column = Self.column(start.x)
    var upper = start
    @inline(__always) func visit(to lower: Place) {
      @inline(__always) func local(_ place: Place) -> SIMD2<Int16> {
        SIMD2(
          Int16(truncatingIfNeeded: place.x &- column << Subpixel.bits),
          Int16(truncatingIfNeeded: place.y &- row << Subpixel.bits))
      }
      body(row, column, local(upper), local(lower))
      upper = lower
    }
    let farSide = direction > 0 ? Subpixel.unit : 0
    var acrossRows = acrossRows
    var acrossColumns = Stride(
      rise: end.y &- start.y, run: (end.x &- start.x) &* direction,
      first: (column << Subpixel.bits &+ farSide &- start.x) &* direction)
    for _ in Range(uncheckedBounds: (1, pieceCount)) {
      let below: Place = (start.x &+ direction &* (acrossRows.offset >> 16), (row &+ 1) << Subpixel.bits)
      let beside: Place = (
        column << Subpixel.bits &+ farSide, min(max(start.y &+ acrossColumns.offset >> 16, upper.y), below.y)
      )
      let sideways = ((column &- Self.column(below.x)) &* direction | (lastRow &- row &- 1)) >> 63
      visit(to: (below.x ^ (below.x ^ beside.x) & sideways, below.y ^ (below.y ^ beside.y) & sideways))
      column &+= direction & sideways
      acrossColumns.offset &+= acrossColumns.step & sideways
      row &+= 1 &+ sideways
      acrossRows.offset &+= acrossRows.step & ~sideways
    }
    visit(to: end)
  }
}
