import LaminaKernelInterface
import LaminaSupport

/// Sorts the faces of a 3D space into the tiles of one band, and finds the tiles that need no samples.
final class TileBinner {
  struct TileState: BitwiseCopyable {
    enum Kind: BitwiseCopyable {
      /// Edges or crossing planes decide from sample to sample.
      case sampled
      /// Whole planes, sorted from back to front.
      case stacked
      /// Nothing, or one whole plane, which is put on the target as soon as it is drawn.
      case done
    }

    /// Nil if the tile is hidden.
    var target: Target?
    var kind = Kind.done
    var first = 0, count = 0
    /// At least the number of pixels that translucent primitives touch, summed over them.
    var translucentArea = 0
    /// Whether a plane in it has a blend mode or an operator.
    var mixes = false
  }

  /// The entries of `patches` that belong to one plane.
  struct PatchRun: BitwiseCopyable {
    var picture: StepList
    var bounds: PixelBounds
    var first, end: Int
  }

  private(set) var tiles = Buffer<TileState>()
  /// A patch that shows has been given memory for its pixels.
  private(set) var patches = Buffer<(tile: Int, patch: UnsafeMutablePointer<PlanePatch>)>()
  private(set) var patchRuns = Buffer<PatchRun>()
  private var entries = Buffer<(tile: Int, primitive: SpacePrimitive)>()
  private var sorted = Buffer<SpacePrimitive>()
  private var edges = Buffer<SIMD4<Double>>()
  /// For each tile of a row: whether an edge passes through it, and how the winding number changes on entering it.
  private var crossings = Buffer<(isCut: Bool, winding: Int)>()
  private var arena = Arena()
  private var left = 0
  private var columns = 0
  private var top = 0

  private static var rows: Int { Grid.bandHeight / Grid.tileHeight }

  var bytes: Int { arena.capacity + entries.count * Self.bytesPerEntry }

  /// With its copy in `sorted`, and the room that its tile's scratch keeps for it.
  private static var bytesPerEntry: Int { 80 }
  private static var bytesPerPatch: Int { 4 * Grid.tilePixels }
  private static var bytesPerFragment: Int { 32 }

  func corner(ofTile index: Int) -> (x: Int, y: Int) {
    ((left + index % columns) * Grid.tileWidth, top + index / columns * Grid.tileHeight)
  }

  func primitives(ofTile index: Int) -> UnsafeBufferPointer<SpacePrimitive> {
    UnsafeBufferPointer(start: sorted.start + tiles[index].first, count: tiles[index].count)
  }

  /// Gives up, and returns false, before the band would take more than `mostBytes`.
  func bin(_ faces: UnsafeBufferPointer<PreparedFace>, on target: Target, mostBytes: Int) -> Bool {
    layOutTiles(on: target)
    let mostEntries = mostBytes / Self.bytesPerEntry
    for face in faces where target.part(within: face.bounds, order: 0) != nil {
      guard entries.count <= mostEntries else { return false }
      switch face.shape {
      case .plane(let patch, let edges, let picture):
        let first = patches.count
        for row in 0..<Self.rows { addPlane(patch, outline: edges, bounds: face.bounds, row: row) }
        patchRuns.append(PatchRun(picture: picture, bounds: face.bounds, first: first, end: patches.count))
      case .mesh(let mesh, let batches, let bounds):
        for batch in batches where batch.bottom > top && batch.top < top + Grid.bandHeight {
          for facet in batch.first..<batch.end { addFacet(facet, of: mesh, bounds: bounds[Int(facet)]) }
          guard entries.count <= mostEntries else { return false }
        }
      }
    }
    sortByTile()
    var patchBytes = 0
    for index in tiles.indices where tiles[index].count > 0 {
      settle(index)
      if tiles[index].kind != .done {
        for case .plane in primitives(ofTile: index) { patchBytes += Self.bytesPerPatch }
      }
      guard patchBytes + tiles[index].translucentArea * Self.bytesPerFragment <= mostBytes else { return false }
    }
    return true
  }

  private func layOutTiles(on target: Target) {
    left = target.blocks.left * 8 / Grid.tileWidth
    top = target.sheet.top
    columns = (target.blocks.right * 8).dividedRoundingUp(by: Grid.tileWidth) - left
    arena.reset()
    tiles.removeAll()
    patches.removeAll()
    patchRuns.removeAll()
    entries.removeAll()
    for index in 0..<columns * Self.rows {
      let (x, y) = corner(ofTile: index)
      let bounds = PixelBounds(
        left: Int32(x), top: Int32(y), right: Int32(x + Grid.tileWidth), bottom: Int32(y + Grid.tileHeight))
      tiles.append(
        TileState(target: target.part(within: bounds, order: target.order).flatMap { $0.isVisible ? $0 : nil }))
    }
  }

  @inline(__always) private func add(_ primitive: SpacePrimitive, toTile index: Int, translucentArea: Int) {
    entries.append((index, primitive))
    tiles[index].count &+= 1
    tiles[index].translucentArea &+= translucentArea
  }

  @inline(__always) private func addFacet(_ facet: Int32, of mesh: UnsafePointer<TriangleMesh>, bounds: FacetBounds) {
    let upper = Int(bounds.top) &- top
    let lower = Int(bounds.bottom) &- top
    guard lower > 0, upper < Grid.bandHeight else { return }
    let first = max(Int(bounds.left) / Grid.tileWidth &- left, 0)
    let end = min((Int(bounds.right) &- 1) / Grid.tileWidth &- left &+ 1, columns)
    guard first < end else { return }
    let area =
      mesh.pointee.material.isOpaque ? 0 : min(Int(bounds.right - bounds.left) + 2, 32) * min(lower - upper + 2, 16)
    for row in max(upper, 0) / Grid.tileHeight...(min(lower, Grid.bandHeight) &- 1) / Grid.tileHeight {
      for index in row &* columns &+ first..<row &* columns &+ end where tiles[index].target != nil {
        add(.triangle(mesh, facet: facet), toTile: index, translucentArea: area)
      }
    }
  }

  private func addPlane(_ plane: PlanePatch, outline: UnsafeBufferPointer<SIMD4<Double>>, bounds: PixelBounds, row: Int)
  {
    let y = top + row * Grid.tileHeight
    guard bounds.bottom > y, bounds.top < y + Grid.tileHeight else { return }
    findCrossings(of: outline, upper: Double(y), lower: Double(y + Grid.tileHeight))
    let nearby = UnsafeBufferPointer(start: arena.copy(edges), count: edges.count)
    var winding = 0
    for column in 0..<columns {
      let index = row * columns + column
      let x = (left + column) * Grid.tileWidth
      winding += crossings[column].winding
      let isInside = plane.isEvenOdd ? winding & 1 != 0 : winding != 0
      guard crossings[column].isCut || isInside, tiles[index].target != nil, bounds.right > x,
        bounds.left < x + Grid.tileWidth
      else { continue }
      let patch = arena.store(plane)
      patch.pointee.edges = crossings[column].isCut ? nearby : nil
      patches.append((index, patch))
      if plane.mixing != nil { tiles[index].mixes = true }
      add(.plane(patch), toTile: index, translucentArea: plane.isOpaque ? 0 : Grid.tilePixels)
    }
  }

  private func findCrossings(of outline: UnsafeBufferPointer<SIMD4<Double>>, upper: Double, lower: Double) {
    edges.removeAll()
    // A spare entry takes what falls to the right of the band's tiles.
    crossings.reset(to: (false, 0), count: columns + 1)
    let middle = (upper + lower) / 2
    func column(_ x: Double) -> Int { (x / Double(Grid.tileWidth) - Double(left - 1)).integer(0, columns + 1) - 1 }
    for edge in outline where max(edge.y, edge.w) > upper && min(edge.y, edge.w) < lower {
      edges.append(edge)
      func x(at y: Double) -> Double { mix(edge.x, edge.z, ((y - edge.y) / (edge.w - edge.y)).clamped(0, 1)) }
      let (a, b) = edge.y == edge.w ? (edge.x, edge.z) : (x(at: upper), x(at: lower))
      for cut in stride(from: max(column(min(a, b)), 0), through: column(max(a, b)), by: 1) {
        crossings[cut].isCut = true
      }
      if (edge.y <= middle) != (edge.w <= middle) {
        crossings[max(column(x(at: middle)), 0)].winding += edge.y < edge.w ? 1 : -1
      }
    }
  }

  private func sortByTile() {
    var total = 0
    for index in tiles.indices {
      tiles[index].first = total
      total += tiles[index].count
      tiles[index].count = 0
    }
    sorted.resize(to: total)
    for index in entries.indices {
      let (tile, primitive) = entries[index]
      sorted[tiles[tile].first &+ tiles[tile].count] = primitive
      tiles[tile].count &+= 1
    }
  }

  private func settle(_ index: Int) {
    let (x, y) = corner(ofTile: index)
    var stack = PlaneStack(
      primitives: UnsafeMutableBufferPointer(start: sorted.start + tiles[index].first, count: tiles[index].count),
      x: Double(x), y: Double(y))
    stack.dropHiddenPlanes()
    tiles[index].count = stack.primitives.count
    let isAlone = stack.primitives.count == 1 && stack.primitives[0].mixing == nil
    tiles[index].kind = stack.sortIfSimple() ? (isAlone ? .done : .stacked) : .sampled
    for case .plane(let patch) in stack.primitives {
      patch.pointee.pixels = arena.allocate(tiles[index].kind == .done ? 0 : Grid.tilePixels)
    }
  }
}
