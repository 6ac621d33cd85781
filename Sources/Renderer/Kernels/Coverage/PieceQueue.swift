import LaminaKernelInterface
import LaminaSupport

/// What each of eight edges does within one strip.
struct Pieces: BitwiseCopyable {
  var startY, endY, slope, curvature, firstColumn: Floats
  var firstCell, lastCell: Ints
}

/// Cuts edges at the strips, and sorts the pieces by width before they are added to the cells. So a narrow piece pays only
/// for its own columns, and no branch has to guess how many those are.
struct PieceQueue {
  /// The places of some pieces, counted in lanes from the first.
  private struct List {
    let places: UnsafeMutablePointer<Int32>
    var count = 0

    @inline(__always) mutating func add(_ lanes: UInt8, from place: Int, table: LaneTable) {
      store(table.numbers(of: lanes, from: Int32(truncatingIfNeeded: place)), at: places + count)
      count += lanes.nonzeroBitCount
    }
  }

  private let cells: Cells
  private let table = LaneTable.shared
  private let pieces: UnsafeMutablePointer<Pieces>
  private var count = 0
  private var narrow, middling, wide: List

  /// In vectors of pieces, each with its places in the three lists.
  @inline(__always) private static var capacity: Int {
    CoverageScratch.queueVectors * MemoryLayout<Ints>.stride
      / (MemoryLayout<Pieces>.stride + 3 * MemoryLayout<Ints>.stride)
  }
  @inline(__always) private static var narrowColumns: Int32 { 2 }
  @inline(__always) private static var middlingColumns: Int32 { 5 }

  @inline(__always) init(for cells: Cells, scratch: CoverageScratch) {
    self.cells = cells
    pieces = UnsafeMutableRawPointer(scratch.queue).assumingMemoryBound(to: Pieces.self)
    let places = UnsafeMutableRawPointer(pieces + Self.capacity).assumingMemoryBound(to: Int32.self)
    narrow = List(places: places)
    middling = List(places: places + 8 * Self.capacity)
    wide = List(places: places + 16 * Self.capacity)
  }

  /// Each round takes the next strip of every edge that has one.
  @inline(__always) mutating func add(_ edges: Edges, lanes: UInt8, from upper: Floats, to lower: Floats) {
    var remaining = lanes
    var strip = upper.truncated >> 3
    while remaining != 0 {
      let y = Floats(strip << 3)
      let startY = edges.startY - y
      let entry = edges.startX - startY * edges.slope
      let exit = edges.startX + (8 - startY) * edges.slope
      let first = entry.atMost(exit).atLeast(edges.left).atMost(edges.right).truncated
      let last = entry.atLeast(exit).atMost(edges.right).atLeast(edges.left).truncated
      let start = cells.start(ofStrip: strip)
      pieces[count] = Pieces(
        startY: startY, endY: edges.endY - y, slope: edges.slope, curvature: edges.curvature,
        firstColumn: Floats(first) - edges.startX, firstCell: start &+ first, lastCell: start &+ last)
      let fitsNarrow = (last &- first < Self.narrowColumns).bits
      let fitsMiddling = (last &- first < Self.middlingColumns).bits
      let place = count * MemoryLayout<Pieces>.stride / MemoryLayout<Float>.stride
      narrow.add(remaining & fitsNarrow, from: place, table: table)
      middling.add(remaining & fitsMiddling & ~fitsNarrow, from: place, table: table)
      wide.add(remaining & ~fitsMiddling, from: place, table: table)
      count += 1
      remaining &= (y + 8 < lower).bits
      strip &+= 1
    }
    if count > Self.capacity - Grid.stripsPerBand { empty() }
  }

  @inline(__always) mutating func empty() {
    @inline(__always) func add(_ list: List, step: Int32, isOneStep: Bool) {
      for index in span(0, list.count) {
        cells.add(
          LanesInMemory(of: pieces).advanced(by: Int(list.places[index])), step: Int(step), isOneStep: isOneStep)
      }
    }
    add(narrow, step: Self.narrowColumns, isOneStep: true)
    add(middling, step: Self.middlingColumns, isOneStep: true)
    add(wide, step: 4, isOneStep: false)
    count = 0
    narrow.count = 0
    middling.count = 0
    wide.count = 0
  }
}
