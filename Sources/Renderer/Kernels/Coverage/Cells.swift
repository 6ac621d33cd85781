import LaminaKernelInterface

/// The cells of an outline in one band, and the ways to add to them.
struct Cells {
  /// The scanlines of the band that are wanted.
  let top, bottom: Float
  private let cells: UnsafeMutablePointer<Ints>
  private let marks: UnsafeMutablePointer<UInt8>
  private let blocksPerStrip: Int32

  @inline(__always) init(of outline: Outline, on target: Target, scratch: CoverageScratch) {
    top = Float(target.blocks.top &* 8)
    bottom = Float(target.blocks.bottom &* 8)
    cells = scratch.cells
    marks = scratch.marks
    blocksPerStrip = outline.right &- outline.left &+ 1
  }

  @inline(__always) func start(ofStrip strip: Ints) -> Ints { strip &* (blocksPerStrip &* 8) }

  /// Adds the piece in the first lane, with a lane for each scanline. It takes `step` columns at a time, and those past the
  /// piece's end add zero.
  @inline(__always) func add(_ piece: LanesInMemory<Pieces>, step: Int, isOneStep: Bool) {
    var crossing = Crossing(
      startY: piece[\.startY, 0] - Floats.ramp, endY: piece[\.endY, 0] - Floats.ramp,
      slope: Floats(repeating: piece[\.slope, 0]), curvature: Floats(repeating: piece[\.curvature, 0]),
      firstColumn: Floats(repeating: piece[\.firstColumn, 0]))
    var cell = Int(piece[\.firstCell, 0])
    let last = Int(piece[\.lastCell, 0])
    repeat {
      marks[cell >> 3] = 1
      for offset in span(0, step) { cells[cell &+ offset] &+= crossing.nextColumn() }
      cell &+= step
    } while !isOneStep && cell <= last
    cells[cell] &+= crossing.rest
    marks[last >> 3] = 1
    marks[(last &+ 2) >> 3] = 1
  }

  /// Adds edges that lie within two columns and two rows, with a lane for each edge. One by one, each would waste six of
  /// its eight scanlines.
  @inline(__always) func add(tiny edges: Edges, lanes: UInt8) {
    let column = edges.left.truncated
    let isShown = (Ints(1, 2, 4, 8, 16, 32, 64, 128) & Int32(lanes)) != 0
    @inline(__always) func changes(inRow y: Floats) -> Changes {
      var crossing = Crossing(
        startY: edges.startY - y, endY: edges.endY - y, slope: isShown.choose(edges.slope, else: .zero),
        curvature: edges.curvature, firstColumn: Floats(column) - edges.startX)
      let row = y.clamped(top, bottom - 1)
      let counts = (isShown & (row <= y) & (y <= row)).choose(Ints(repeating: -1), else: .zero)
      let cell = (row.truncated >> 3) &* (blocksPerStrip &* 8) &+ column
      return Changes(
        word: cell << 3 | row.truncated & 7, first: crossing.nextColumn() & counts,
        second: crossing.nextColumn() & counts, third: crossing.rest & counts)
    }
    let upperRow = edges.top.floor
    add(changes(inRow: upperRow))
    add(changes(inRow: upperRow + 1))
  }

  /// Adds the areas of some pixels of one scanline, and leaves them zero.
  @inline(__always) func add(areas: UnsafeMutablePointer<Int32>, in pixels: Range<Int>, row: Int) {
    let words = UnsafeMutableRawPointer(cells).assumingMemoryBound(to: Int32.self)
    var before: Int32 = 0
    for pixel in pixels {
      let cell = row >> 3 &* Int(blocksPerStrip) &* 8 &+ pixel
      words[cell << 3 | row & 7] &+= areas[pixel] &- before
      marks[cell >> 3] = 1
      before = areas[pixel]
      areas[pixel] = 0
    }
  }

  /// What 8 edges add to three cells in a row, from a word of the cells.
  private struct Changes: BitwiseCopyable {
    var word, first, second, third: Ints
  }

  @inline(__always) private func add(_ changes: Changes) {
    let words = UnsafeMutableRawPointer(cells).assumingMemoryBound(to: Int32.self)
    withLanes(of: changes) { changes in
      for lane in 0..<8 {
        let word = Int(changes[\.word, lane])
        words[word] &+= changes[\.first, lane]
        words[word &+ 8] &+= changes[\.second, lane]
        words[word &+ 16] &+= changes[\.third, lane]
        marks[word >> 6] = 1
        marks[(word &+ 16) >> 6] = 1
      }
    }
  }
}
