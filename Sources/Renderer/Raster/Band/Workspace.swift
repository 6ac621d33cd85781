import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// One thread's memory.
final class Workspace: @unchecked Sendable {
  /// Holds the frame's steps.
  var arena = Arena()
  /// Owns what the steps point into.
  var retained: [AnyObject] = []
  var outlines = OutlineBuilder()
  var glyphs = GlyphCache()
  /// By the identity of their paths.
  var clips: [Int: (PreparedClip, PlacedOutline?)] = [:]
  /// Why painting has stopped. The painter passes over the rest of its band, and then throws this.
  var failure: (any Error)?

  private(set) var blocksWide: Int = 0
  private(set) var coverage: CoverageScratch?
  /// Holds the sheets and the coverage scratch.
  private var bandMemory = Arena()
  private var spareSheets: [Sheet] = []
  var spareBinners: [TileBinner] = []
  var tiles = TileMemory()
  /// Made when it is first needed.
  var exact: ExactPainter?

  /// Forgets a frame, and keeps the memory.
  func empty() {
    arena.reset()
    retained = []
    outlines.forgetGlyphs()
    glyphs.trim()
    if !clips.isEmpty { clips = [:] }
  }

  var bytes: Int {
    let own = arena.capacity + bandMemory.capacity + tiles.bytes + outlines.bytes + (exact?.bytes ?? 0)
    return spareBinners.reduce(own) { $0 + $1.bytes }
  }

  func setUp(width: Int) {
    let blocksWide = width.dividedRoundingUp(by: Grid.tileWidth) * Grid.tileWidth / 8
    guard blocksWide != self.blocksWide else { return }
    self.blocksWide = blocksWide
    spareSheets = []
    bandMemory.reset()
    let capacity = CoverageScratch.blockCapacity(blocksWide: blocksWide)
    let scratch = CoverageScratch(
      cells: bandMemory.allocate(capacity * 8), marks: bandMemory.allocate(capacity),
      fullBlocks: bandMemory.allocate(capacity), partialBlocks: bandMemory.allocate(capacity),
      masks: bandMemory.allocate(capacity), queue: bandMemory.allocate(CoverageScratch.queueVectors))
    scratch.cells.initialize(repeating: .zero, count: capacity * 8)
    scratch.marks.initialize(repeating: 0, count: capacity)
    coverage = scratch
  }

  /// Lends a sheet, whose pixels and visibility hold anything.
  @inline(__always) func withSheet(top: Int, _ body: (Sheet) -> Void) {
    let blocks = blocksWide * Grid.stripsPerBand
    var sheet =
      spareSheets.popLast()
      ?? Sheet(
        rows: bandMemory.allocate(blocks * 8), hiddenUntil: bandMemory.allocate(blocks), blocksWide: blocksWide, top: 0)
    sheet.top = top
    body(sheet)
    spareSheets.append(sheet)
  }
}

/// The memory behind a `TileScratch`.
struct TileMemory: ~Copyable {
  private var arena = Arena()
  private var current: (scratch: TileScratch, primitives: Int, fragments: Int)?

  var bytes: Int { arena.capacity }

  mutating func scratch(primitives: Int, translucentFragments: Int) -> TileScratch {
    let fragments = 16 * Grid.tilePixels + translucentFragments + 8
    if let current, current.primitives >= primitives, current.fragments >= fragments { return current.scratch }
    let room = (
      primitives: max(2 * primitives, current?.primitives ?? 256),
      fragments: max(2 * fragments, current?.fragments ?? 0)
    )
    arena = Arena()
    let scratch = TileScratch(
      pixels: arena.allocate(Grid.tilePixels), depths: arena.allocate(Grid.tilePixels),
      owners: arena.allocate(Grid.tilePixels), fragments: arena.allocate(room.fragments),
      indices: arena.allocate(room.fragments),
      gradients: arena.allocate(Attribute.gradientsPerTriangle * min(room.primitives, room.fragments)),
      planes: arena.allocate(room.primitives))
    current = (scratch, room.primitives, room.fragments)
    return scratch
  }
}
