import LaminaKernelInterface

/// The cells of an outline in one band, and the two ways to add edges to them.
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

  /// Adds edges one at a time, with a lane for each scanline of a strip. Each round takes the next strip of every edge
  /// that has one, so the only branches are on how many there are.
  @inline(__always) func add(_ edges: Edges, lanes: UInt8, from upper: Floats, to lower: Floats) {
    var remaining = UInt32(lanes)
    guard remaining != 0 else { return }
    var strip = upper.truncated >> 3
    repeat {
      let y = Floats(strip << 3)
      let startY = edges.startY - y
      let entry = edges.startX - startY * edges.slope
      let exit = edges.startX + (8 - startY) * edges.slope
      let first = entry.atMost(exit).atLeast(edges.left).atMost(edges.right).truncated
      let last = entry.atLeast(exit).atMost(edges.right).atLeast(edges.left).truncated
      let start = strip &* (blocksPerStrip &* 8)
      let round = Round(
        startY: startY, endY: edges.endY - y, slope: edges.slope, curvature: edges.curvature,
        firstColumn: Floats(first) - edges.startX, firstCell: start &+ first, lastCell: start &+ last)
      withLanes(of: round) { lanes in
        var rest = remaining
        repeat {
          add(round: lanes, lane: rest.trailingZeroBitCount)
          rest &= rest &- 1
        } while rest != 0
      }
      remaining &= UInt32((y + 8 < lower).bits)
      strip &+= 1
    } while remaining != 0
  }

  private struct Round: BitwiseCopyable {
    var startY, endY, slope, curvature, firstColumn: Floats
    var firstCell, lastCell: Ints
  }

  @inline(__always) private func add(round: LanesInMemory<Round>, lane: Int) {
    var crossing = Crossing(
      startY: round[\.startY, lane] - Floats.ramp, endY: round[\.endY, lane] - Floats.ramp,
      slope: Floats(repeating: round[\.slope, lane]), curvature: Floats(repeating: round[\.curvature, lane]),
      firstColumn: Floats(repeating: round[\.firstColumn, lane]))
    var cell = Int(round[\.firstCell, lane])
    let last = Int(round[\.lastCell, lane])
    repeat {
      marks[cell >> 3] = 1
      // Most edges end within four columns, so this loop is well predicted. Columns past the end add zero.
      for offset in 0..<4 { cells[cell &+ offset] &+= crossing.nextColumn() }
      cell &+= 4
    } while cell <= last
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
