import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// The coverage of small glyphs, kept from frame to frame by one thread.
///
/// A mask is for one glyph, one size and one place within the pixel, in 256ths of a pixel: as fine as a byte of coverage
/// can tell. A glyph is drawn from such a mask whether or not it was there already, so no pixel depends on the cache.
struct GlyphCache: ~Copyable {
  struct Tools {
    let kernels: any Kernels
    let scratch: CoverageScratch
  }

  private struct Key: Equatable, BitwiseCopyable {
    /// The identity of the outline. Zero in a free slot.
    var outline: UInt = 0
    /// The number of its size, and then a byte each for its place across and down.
    var variant: UInt = 0
  }

  private struct Entry: BitwiseCopyable {
    var key = Key()
    /// Placed as if the glyph's origin lay in the pixel at (0, 0). Nil if the glyph has no ink.
    var mask: GlyphMask?
    /// What it counts as in the frame's budget.
    var edges = 0
  }

  /// A hash table that is at most half full. `Dictionary` takes longer to hash a key than a glyph takes to draw.
  private var entries = Buffer(repeating: Entry(), count: 64)
  private var count = 0
  /// By the transform from ems to pixels.
  private var sizes: [Transform2D: UInt] = [:]
  /// Holding an outline keeps its identity from passing to another.
  private var outlines: [ObjectIdentifier: GlyphRun.Outline] = [:]
  private var masks = Arena()
  private var shapes = GlyphFlattener()
  private var polygons = Polygons()

  private static var steps: Int { 256 }
  /// In pixels, with room for its place and for the points that flattening moves outward.
  private static var largestGlyph: Double { Double(GlyphMask.longestSide) - 4 }
  private static var glyphsPerLine: Int { 32 }
  private static var mostBytes: Int { 8 << 20 }
  /// A mask counts as the edges that would take as much memory, if those are more than its own.
  private static var bytesPerEdge: Int { 16 }

  var bytes: Int { masks.capacity + entries.capacity * MemoryLayout<Entry>.stride + shapes.bytes }

  static func holds(_ run: GlyphRun, under transform: Transform2D) -> Bool {
    let box = run.glyphBox.applying(transform)
    return max(box.width, box.height) * abs(run.em) <= largestGlyph
  }

  /// Must not be called while a frame's steps point into the masks.
  mutating func trim() {
    if bytes > Self.mostBytes { self = GlyphCache() }
  }

  /// The masks of the glyphs that may touch `interest`.
  mutating func place(
    _ run: GlyphRun, under transform: Transform2D, interest: Box, budget: Budget, tools: Tools, arena: inout Arena
  ) throws -> PlacedGlyphs {
    let em = run.em
    let scale = Transform2D(
      a: transform.a * em, b: transform.b * em, c: transform.c * em, d: transform.d * em, tx: 0, ty: 0)
    let size = sizes[scale] ?? UInt(sizes.count)
    sizes[scale] = size
    let reach = interest.outset(by: Double(GlyphMask.longestSide))
    let placed = arena.allocate(run.glyphs.count, of: GlyphMask.self)
    let lineCount = run.glyphs.count.dividedRoundingUp(by: Self.glyphsPerLine)
    let lines = arena.allocate(lineCount, of: PlacedGlyphs.Line.self)

    for line in 0..<lineCount {
      let first = line * Self.glyphsPerLine
      var next = first
      var rows = (top: Int32.max, bottom: Int32.min)
      var edges = 0
      for index in first..<min(first + Self.glyphsPerLine, run.glyphs.count) {
        let origin = run.glyphs[index].origin.applying(transform)
        guard reach.contains(Box(min: origin, max: origin)) else { continue }
        let x = Self.step(nearest: origin.x)
        let y = Self.step(nearest: origin.y)
        let key = Key(
          outline: UInt(bitPattern: ObjectIdentifier(run.glyphs[index].outline)),
          variant: size << 16 | UInt(truncatingIfNeeded: (x & 0xFF) << 8 | y & 0xFF))
        var entry = entries[slot(for: key)]
        if entry.key != key { entry = add(key, outline: run.glyphs[index].outline, scale: scale, tools, arena: &arena) }
        edges &+= entry.edges
        guard var mask = entry.mask else { continue }
        mask.x &+= Int32(truncatingIfNeeded: x >> 8)
        mask.y &+= Int32(truncatingIfNeeded: y >> 8)
        rows = (min(rows.top, mask.y), max(rows.bottom, mask.y &+ mask.height))
        placed[next] = mask
        next &+= 1
      }
      try budget.spend(edges: edges)
      lines[line] = PlacedGlyphs.Line(
        masks: UnsafeBufferPointer(start: placed + first, count: next - first), top: rows.top, bottom: rows.bottom)
    }
    return PlacedGlyphs(lines: UnsafeBufferPointer(start: lines, count: lineCount))
  }

  /// Adding 2⁵² and half as much again leaves the nearest whole number in the low bits.
  @inline(__always) private static func step(nearest pixels: Double) -> Int32 {
    Int32(truncatingIfNeeded: (pixels * Double(steps) + 0x1.8p52).bitPattern)
  }

  /// Where the key is, or else a free slot.
  @inline(__always) private func slot(for key: Key) -> Int {
    let hash = (key.outline &* 31 &+ key.variant) &* 0x9E37_79B9_7F4A_7C15
    var slot = Int(hash >> 32) & (entries.count &- 1)
    while entries[slot].key != key, entries[slot].key.outline != 0 { slot = (slot &+ 1) & (entries.count &- 1) }
    return slot
  }

  @inline(never) private mutating func add(
    _ key: Key, outline: GlyphRun.Outline, scale: Transform2D, _ tools: Tools, arena: inout Arena
  ) -> Entry {
    outlines[ObjectIdentifier(outline)] = outline
    polygons.removeAll()
    shapes.add(outline, tolerance: Detail.pixelTolerance / scale.stretch.most, to: &polygons) {
      $0.applying(scale) + Point(Double(key.variant >> 8 & 0xFF), Double(key.variant & 0xFF)) * (1 / Double(Self.steps))
    }
    let mask = makeMask(tools, arena: &arena)
    let size = mask.map { $0.rowSize * Int($0.height) } ?? 0
    let entry = Entry(key: key, mask: mask, edges: max(polygons.points.count, size / Self.bytesPerEdge))

    count += 1
    if 2 * count > entries.count {
      let old = entries.indices.map { entries[$0] }
      entries.reset(to: Entry(), count: 2 * old.count)
      for kept in old where kept.key.outline != 0 { entries[slot(for: kept.key)] = kept }
    }
    entries[slot(for: key)] = entry
    return entry
  }

  private mutating func makeMask(_ tools: Tools, arena: inout Arena) -> GlyphMask? {
    let box = Box(around: UnsafeBufferPointer(start: polygons.points.start, count: polygons.points.count))
    let corner = Point(box.min.x.rounded(.down), box.min.y.rounded(.down))
    guard let shape = OutlineBuilder.outline(of: polygons, from: corner, side: GlyphMask.longestSide, arena: &arena)
    else {
      return nil
    }
    let size = GlyphMask.rowSize(width: shape.bounds.right) * Int(shape.bounds.bottom)
    let mask = GlyphMask(
      bytes: masks.allocate(size), x: Int32(corner.x), y: Int32(corner.y), width: shape.bounds.right,
      height: shape.bounds.bottom)
    mask.bytes.initialize(repeating: 0, count: size)
    tools.kernels.rasterize(shape.outline, to: mask, scratch: tools.scratch)
    return mask
  }
}
