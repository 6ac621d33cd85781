import CCPU
import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// The coverage of small glyphs, kept from frame to frame by one thread.
///
/// A mask is for one glyph, one size and one place within the pixel, in 256ths of a pixel: as fine as a byte of coverage
/// can tell. A glyph is drawn from such a mask whether or not it was there already, so no pixel depends on the cache.
///
/// Masks add up, so where glyphs overlap, the later one has a mask of only what it adds to the earlier.
struct GlyphCache: ~Copyable {
  struct Tools {
    let kernels: any Kernels
    let scratch: CoverageScratch
  }

  private struct Key: Equatable, BitwiseCopyable {
    /// The identity of the outline. Zero in a free slot.
    var outline: UInt = 0
    /// The number of its setting, and then a byte each for its place across and down.
    var variant: UInt = 0
  }

  /// All that a mask depends on, besides its glyph and its place.
  private struct Setting: Hashable {
    struct Neighbour: Hashable {
      let outline: ObjectIdentifier
      /// In steps, from the glyph's own origin.
      let offset: SIMD2<Int32>
    }

    /// From ems to pixels.
    let scale: Transform2D
    /// The earlier glyphs that may overlap it.
    var neighbours: [Neighbour] = []
  }

  /// A glyph of a run, whose mask is yet to be looked up.
  private struct Wanted: BitwiseCopyable {
    let index: Int
    /// In steps.
    let origin: SIMD2<Int32>
    /// Its own among the run's.
    let firstOverlap, endOfOverlaps: Int
    var key = Key()

    var overlaps: Range<Int> { firstOverlap..<endOfOverlaps }
  }

  private struct Entry: BitwiseCopyable {
    var key = Key()
    /// Placed as if the glyph's origin lay in the pixel at (0, 0). Nil if the glyph has no ink.
    var mask: GlyphMask?
    /// What it counts as in the frame's budget.
    var edges = 0
  }

  /// A hash table that is at most a quarter full, so that a search seldom goes on. `Dictionary` takes longer to hash a key than a glyph takes to draw.
  private var entries = Buffer(repeating: Entry(), count: 64)
  private var count = 0
  private var settings: [Setting: UInt] = [:]
  /// Holding an outline keeps its identity from passing to another.
  private var outlines: [ObjectIdentifier: GlyphRun.Outline] = [:]
  private var masks = Arena()
  private var shapes = GlyphFlattener()
  private var polygons = Polygons()
  private var placer = OutlinePlacer()

  private static var steps: Int { 256 }
  /// In pixels, with room for its place and for the points that flattening moves outward.
  private static var largestGlyph: Double { Double(GlyphMask.longestSide) - 4 }
  private static var glyphsPerLine: Int { 32 }
  private static var mostBytes: Int { 12 << 20 }
  /// A mask counts as the edges that would take as much memory, if those are more than its own.
  private static var bytesPerEdge: Int { 16 }

  var bytes: Int { masks.capacity + entries.capacity * MemoryLayout<Entry>.stride + shapes.bytes + placer.bytes }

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
    let numberAlone = number(of: Setting(scale: scale))
    let (glyphs, overlaps) = (run.glyphs, run.overlaps)
    var nextOverlap = 0
    let reach = interest.outset(by: Double(GlyphMask.longestSide))
    let placed = arena.allocate(glyphs.count, of: GlyphMask.self)
    let lineCount = glyphs.count.dividedRoundingUp(by: Self.glyphsPerLine)
    let lines = arena.allocate(lineCount, of: PlacedGlyphs.Line.self)
    let wanted = arena.allocate(min(glyphs.count, Self.glyphsPerLine), of: Wanted.self)
    func setting(of glyph: Wanted) -> Setting {
      let neighbours = overlaps[glyph.overlaps].map { glyphs[$0.earlier] }
      return Self.setting(at: glyph.origin, among: neighbours, transform, scale: scale)
    }

    for line in 0..<lineCount {
      let first = line * Self.glyphsPerLine
      // The table is seldom in the cache, so a line's keys are made first, while their entries are fetched.
      var wantedCount = 0
      for index in first..<min(first + Self.glyphsPerLine, glyphs.count) {
        let firstOverlap = nextOverlap
        while nextOverlap < overlaps.count, overlaps[nextOverlap].later == index { nextOverlap += 1 }
        let origin = glyphs[index].origin.applying(transform)
        guard reach.contains(Box(min: origin, max: origin)) else { continue }
        var glyph = Wanted(
          index: index, origin: SIMD2(Self.step(nearest: origin.x), Self.step(nearest: origin.y)),
          firstOverlap: firstOverlap, endOfOverlaps: nextOverlap)
        glyph.key = Key(
          outline: UInt(bitPattern: ObjectIdentifier(glyphs[index].outline)),
          variant: (glyph.overlaps.isEmpty ? numberAlone : number(of: setting(of: glyph))) << 16
            | UInt(truncatingIfNeeded: (glyph.origin.x & 0xFF) << 8 | glyph.origin.y & 0xFF))
        let entry = entries.start + firstSlot(for: glyph.key)
        lamina_prefetch(entry)
        lamina_prefetch(entry + 1)
        wanted[wantedCount] = glyph
        wantedCount &+= 1
      }

      var next = first
      var rows = (top: Int32.max, bottom: Int32.min)
      var edges = 0
      for glyph in UnsafeBufferPointer(start: wanted, count: wantedCount) {
        var entry = entries[slot(for: glyph.key)]
        if _slowPath(entry.key != glyph.key) {
          for index in overlaps[glyph.overlaps].map(\.earlier) + [glyph.index] { keep(glyphs[index].outline) }
          entry = add(glyph.key, outline: glyphs[glyph.index].outline, in: setting(of: glyph), tools, arena: &arena)
        }
        edges &+= entry.edges
        guard var mask = entry.mask else { continue }
        mask.x &+= glyph.origin.x >> 8
        mask.y &+= glyph.origin.y >> 8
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

  /// `origin` is in steps.
  private static func setting(
    at origin: SIMD2<Int32>, among neighbours: [GlyphRun.Glyph], _ transform: Transform2D, scale: Transform2D
  ) -> Setting {
    Setting(
      scale: scale,
      neighbours: neighbours.map { glyph in
        let place = glyph.origin.applying(transform)
        let offset = SIMD2(step(nearest: place.x), step(nearest: place.y)) &- origin
        return Setting.Neighbour(outline: ObjectIdentifier(glyph.outline), offset: offset)
      })
  }

  private mutating func number(of setting: Setting) -> UInt {
    if let known = settings[setting] { return known }
    settings[setting] = UInt(settings.count)
    return UInt(settings.count - 1)
  }

  private mutating func keep(_ outline: GlyphRun.Outline) { outlines[ObjectIdentifier(outline)] = outline }

  /// Adding 2⁵² and half as much again leaves the nearest whole number in the low bits.
  @inline(__always) private static func step(nearest pixels: Double) -> Int32 {
    Int32(truncatingIfNeeded: (pixels * Double(steps) + 0x1.8p52).bitPattern)
  }

  @inline(__always) private func firstSlot(for key: Key) -> Int {
    let hash = (key.outline &* 31 &+ key.variant) &* 0x9E37_79B9_7F4A_7C15
    return Int(hash >> 32) & (entries.count &- 1)
  }

  /// Where the key is, or else a free slot.
  @inline(__always) private func slot(for key: Key) -> Int {
    var slot = firstSlot(for: key)
    while entries[slot].key != key, entries[slot].key.outline != 0 { slot = (slot &+ 1) & (entries.count &- 1) }
    return slot
  }

  @inline(never) private mutating func add(
    _ key: Key, outline: GlyphRun.Outline, in setting: Setting, _ tools: Tools, arena: inout Arena
  ) -> Entry {
    let place = SIMD2(Int32(key.variant >> 8 & 0xFF), Int32(key.variant & 0xFF))
    polygons.removeAll()
    addPolygons(of: outline, at: place, scale: setting.scale)
    let mask = blankMask()
    if let mask {
      let ownPolygons = polygons.ends.count
      addPolygons(ofNeighboursIn: setting, around: place)
      rasterize(to: mask, tools, arena: &arena)
      if !setting.neighbours.isEmpty {
        polygons.removeFirst(ownPolygons)
        subtractPolygons(from: mask, tools, arena: &arena)
      }
    }
    let size = mask.map { $0.rowSize * Int($0.height) } ?? 0
    let entry = Entry(key: key, mask: mask, edges: max(polygons.points.count, size / Self.bytesPerEdge))

    count += 1
    if 4 * count > entries.count {
      let old = entries.indices.map { entries[$0] }
      entries.reset(to: Entry(), count: 2 * old.count)
      for kept in old where kept.key.outline != 0 { entries[slot(for: kept.key)] = kept }
    }
    entries[slot(for: key)] = entry
    return entry
  }

  /// `place` is in steps.
  private mutating func addPolygons(of outline: GlyphRun.Outline, at place: SIMD2<Int32>, scale: Transform2D) {
    let origin = Point(Double(place.x), Double(place.y)) * (1 / Double(Self.steps))
    shapes.add(outline, detail: Detail(pixel: 1 / scale.stretch.most), to: &polygons) {
      $0.applying(scale) + origin
    }
  }

  private mutating func addPolygons(ofNeighboursIn setting: Setting, around place: SIMD2<Int32>) {
    for neighbour in setting.neighbours {
      guard let outline = outlines[neighbour.outline] else { continue }
      addPolygons(of: outline, at: place &+ neighbour.offset, scale: setting.scale)
    }
  }

  /// Around the polygons. Nil if they have no ink.
  private mutating func blankMask() -> GlyphMask? {
    let box = Box(around: UnsafeBufferPointer(start: polygons.points.start, count: polygons.points.count)).integral
    guard box.hasArea, max(box.width, box.height) <= Double(GlyphMask.longestSide) else { return nil }
    let size = GlyphMask.rowSize(width: Int32(box.width)) * Int(box.height)
    let mask = GlyphMask(
      bytes: masks.allocate(size), x: Int32(box.min.x), y: Int32(box.min.y), width: Int32(box.width),
      height: Int32(box.height))
    mask.bytes.initialize(repeating: 0, count: size)
    return mask
  }

  private mutating func rasterize(to mask: GlyphMask, _ tools: Tools, arena: inout Arena) {
    let canvas = PixelBounds(left: 0, top: 0, right: mask.width, bottom: mask.height)
    let corner = Point(Double(mask.x), Double(mask.y))
    guard let shape = placer.place(polygons, from: corner, canvas: canvas, kernels: tools.kernels, arena: &arena) else {
      return
    }
    tools.kernels.rasterize(shape.outline, to: mask, scratch: tools.scratch)
  }

  private mutating func subtractPolygons(from mask: GlyphMask, _ tools: Tools, arena: inout Arena) {
    let size = mask.rowSize * Int(mask.height)
    var taken = mask
    taken.bytes = arena.allocate(size)
    taken.bytes.initialize(repeating: 0, count: size)
    rasterize(to: taken, tools, arena: &arena)
    for index in 0..<size {
      // A mask is zero beyond its width.
      let isWithin = index % mask.rowSize < mask.width
      mask.bytes[index] = isWithin ? mask.bytes[index] - min(taken.bytes[index], mask.bytes[index]) : 0
    }
  }
}
