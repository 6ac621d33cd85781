import LaminaKernelInterface
import LaminaSupport

/// The coverage of an outline with too many crossings to untangle, in time that does not depend on their number.
///
/// Each row of pixels is cut into slabs, and a line through the middle of a slab stands for it. Along a line, edges are
/// dropped into 64 bins a pixel, which puts them in order with no sorting. A slab also ends at each level edge, so ruled
/// lines keep their exact weight.
struct Scanlines: ~Copyable {
  @inline(__always) static var perRow: Int { 32 }

  private let outline: Outline
  private let width: Int
  private var memory = Arena()
  /// The edges that reach the row, measured from its top left, eight at a time.
  private var crossers: UnsafeMutablePointer<Crossers>
  private var crosserCount = 0
  /// A bit for each step of the row at which a slab ends.
  private let slabEnds: UnsafeMutablePointer<UInt64>
  /// For each bin, how the winding number changes; and for each pixel, a bit for each of its bins that has been used.
  private let changes: UnsafeMutablePointer<Int32>
  private let used: UnsafeMutablePointer<UInt64>
  private let areas: UnsafeMutablePointer<Int32>

  private struct Crossers: BitwiseCopyable {
    var startX, startY, endY, slope: Floats
  }

  /// Steps times bins is the area of a pixel.
  @inline(__always) private static var steps: Int { 1024 }
  @inline(__always) private static var bins: Int { 64 }
  @inline(__always) private static var mostLevelEdges: Int { 96 }

  @inline(never) static func add(_ outline: Outline, to cells: Cells, origin: SIMD2<Float>) {
    var scanlines = Scanlines(of: outline)
    for row in span(Int(cells.top), Int(cells.bottom)) { scanlines.add(row: row, to: cells, origin: origin) }
  }

  @inline(__always) private init(of outline: Outline) {
    self.outline = outline
    width = 8 * Int(outline.right - outline.left)
    crossers = memory.allocate(2 * Int(outline.chainCount) + 1)
    slabEnds = memory.allocate(Self.steps / 64)
    changes = memory.allocate(width * Self.bins)
    used = memory.allocate(width)
    areas = memory.allocate(width)
    for bin in span(0, width * Self.bins) { changes[bin] = 0 }
    for pixel in span(0, width) {
      used[pixel] = 0
      areas[pixel] = 0
    }
  }

  @inline(__always) private mutating func add(row: Int, to cells: Cells, origin: SIMD2<Float>) {
    let pixels = gather(origin: origin + SIMD2(0, Float(row)))
    guard !pixels.isEmpty else { return }
    var top = 0
    var slab = 0
    for word in 0..<Self.steps / 64 {
      while slabEnds[word] != 0 {
        let bottom = 64 * word + slabEnds[word].trailingZeroBitCount + 1
        slabEnds[word] &= slabEnds[word] - 1
        // Each line has its bins a little farther along, so that an upright edge is not rounded one way in all.
        let stagger = (Float(slab * 13 % Self.perRow) + 0.5) / Float(Self.perRow)
        dropEdges(at: Float(top + bottom) / Float(2 * Self.steps), stagger: stagger)
        sweep(pixels, height: Int32(truncatingIfNeeded: bottom - top))
        top = bottom
        slab += 1
      }
    }
    cells.add(areas: areas, in: pixels, row: row)
  }

  /// Returns the pixels that the row's edges may touch.
  @inline(never) private mutating func gather(origin: SIMD2<Float>) -> Range<Int> {
    for word in 0..<Self.steps / 64 { slabEnds[word] = 1 << 31 | 1 << 63 }
    var levelEdges = 0
    var extent = (left: Floats(repeating: .infinity), right: Floats(repeating: -.infinity))
    let lanes = UnsafeMutableRawPointer(crossers).assumingMemoryBound(to: Float.self)
    var count = 0
    for index in span(0, Int(outline.chainCount)) {
      let chain = outline.chains[index]
      guard chain.bottom > origin.y, chain.top < origin.y + 1 else { continue }
      outline.forEachVector(of: chain) { whole, shown in
        let edges = whole.moved(by: origin)
        let reaches = (edges.bottom > 0) & (edges.top < 1) & Lanes(bits: shown)
        extent = (
          reaches.choose(extent.left.atMost(edges.left), else: extent.left),
          reaches.choose(extent.right.atLeast(edges.right), else: extent.right)
        )
        let isLevel = ((edges.bottom - edges.top) * Float(Self.steps) < 1) & (edges.right - edges.left > 1)
        var level = (reaches & isLevel).bits
        while level != 0, levelEdges < Self.mostLevelEdges {
          let step = (edges.top[level.trailingZeroBitCount] * Float(Self.steps) - 0.5).index(0, Self.steps - 1)
          levelEdges += Int(truncatingIfNeeded: ~slabEnds[step / 64] &>> UInt64(step % 64) & 1)
          slabEnds[step / 64] |= 1 &<< UInt64(step % 64)
          level &= level - 1
        }
        let slope: Floats = (edges.endX - edges.startX) / (edges.endY - edges.startY)
        withLanes(of: Crossers(startX: edges.startX, startY: edges.startY, endY: edges.endY, slope: slope)) { own in
          var rest = reaches.bits
          while rest != 0 {
            let lane = rest.trailingZeroBitCount
            let place = lanes + count / 8 * 32 + count % 8
            place[0] = own[\.startX, lane]
            place[8] = own[\.startY, lane]
            place[16] = own[\.endY, lane]
            place[24] = own[\.slope, lane]
            count += 1
            rest &= rest - 1
          }
        }
      }
    }
    crosserCount = (count + 7) / 8
    // The spare lanes cross no line.
    for spare in span(count, 8 * crosserCount) {
      for field in 0..<4 { lanes[spare / 8 * 32 + spare % 8 + 8 * field] = -1 }
    }
    return count == 0 ? 0..<0 : span((extent.left.least - 1).index(0, width), (extent.right.most + 2).index(0, width))
  }

  @inline(never) private func dropEdges(at y: Float, stagger: Float) {
    struct Drops: BitwiseCopyable { var bin, change: Ints }
    let changes = changes
    let used = used
    let lastBin = Float((width - 1) * Self.bins)
    for index in span(0, crosserCount) {
      let edges = crossers[index]
      let startsAbove = edges.startY <= Floats(repeating: y)
      var met = startsAbove.bits ^ (edges.endY <= Floats(repeating: y)).bits
      let x: Floats = edges.startX + (y - edges.startY) * edges.slope
      let drops = Drops(
        bin: (x * Float(Self.bins) + stagger).clamped(0, lastBin).truncated,
        change: startsAbove.choose(Ints(repeating: 1), else: Ints(repeating: -1)))
      withLanes(of: drops) { drops in
        while met != 0 {
          let bin = Int(drops[\.bin, met.trailingZeroBitCount])
          changes[bin] &+= drops[\.change, met.trailingZeroBitCount]
          used[bin >> 6] |= 1 &<< UInt64(truncatingIfNeeded: bin)
          met &= met - 1
        }
      }
    }
  }

  /// Adds what is inside along the line to the areas, and leaves the bins empty.
  @inline(never) private func sweep(_ pixels: Range<Int>, height: Int32) {
    let changes = changes
    let used = used
    let areas = areas
    let rule: Int32 = outline.isEvenOdd ? 1 : -1
    var winding: Int32 = 0
    var inside = 0
    for pixel in pixels {
      var length = inside * Self.bins
      var rest = used[pixel]
      used[pixel] = 0
      while rest != 0 {
        let bin = rest.trailingZeroBitCount
        winding &+= changes[pixel * Self.bins + bin]
        changes[pixel * Self.bins + bin] = 0
        let now = winding & rule != 0 ? 1 : 0
        length += (now - inside) * (Self.bins - bin)
        inside = now
        rest &= rest - 1
      }
      areas[pixel] += Int32(truncatingIfNeeded: length) * height
    }
  }
}
