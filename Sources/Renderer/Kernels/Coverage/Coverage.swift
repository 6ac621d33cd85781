import CCPU
import LaminaKernelInterface

/// The exact area that an outline covers of each pixel, as lists of full and partly covered blocks.
///
/// The lanes of a vector are 8 scanlines. An edge adds to the cells of the columns that it crosses, and a running sum
/// from left to right gives the coverage, so the work is in proportion to the outline's length and not to its area.
struct Coverage {
  let scratch: CoverageScratch
  let target: Target
  var fullCount: Int = 0
  var partialCount: Int = 0

  @inline(__always) init(of stencil: Stencil, on target: Target, scratch: CoverageScratch) {
    self.scratch = scratch
    self.target = target
    switch stencil {
    case .outline(let outline):
      addEdges(of: outline.pointee, on: target, scratch: scratch)
      for strip in span(target.blocks.top, target.blocks.bottom) { sweep(strip, of: outline.pointee) }
    case .glyphs(let glyphs):
      let page = GlyphPage(on: target, scratch: scratch)
      page.add(glyphs.pointee)
      page.takeBlocks { x, strip, rows, isEmpty in addPartial(rows: rows, isEmpty: isEmpty, x: x, strip: strip) }
    case .everything:
      for strip in span(target.blocks.top, target.blocks.bottom) {
        addFull(from: target.blocks.left, to: target.blocks.right, strip: strip)
      }
    }
  }

  /// Sums the cells of a strip, and leaves them zero.
  @inline(__always) private mutating func sweep(_ strip: Int, of outline: Outline) {
    let (left, count) = (Int(outline.left), Int(outline.right &- outline.left))
    let marks = scratch.marks + strip &* (count &+ 1)
    let cells = scratch.cells + strip &* (count &+ 1) &* 8
    var sum = Ints.zero
    var block = 0
    marks[count] = 1
    while block < count {
      if marks[block] != 0 {
        marks[block] = 0
        @inline(__always) func next(_ column: Int) -> Ints {
          sum &+= cells[block &* 8 &+ column]
          cells[block &* 8 &+ column] = .zero
          return Self.area(sum)
        }
        let leftHalf = Self.bytes(next(0), next(1), next(2), next(3))
        addPartial(leftHalf, Self.bytes(next(4), next(5), next(6), next(7)), x: left &+ block, strip: strip)
        block &+= 1
        continue
      }
      let start = left &+ block
      repeat { block &+= 1 } while marks[block] == 0
      let area = Self.area(sum)
      let bytes = Self.bytes(area, area, area, area)
      if (bytes == -1).bits == 0xFF {
        addFull(from: max(start, target.blocks.left), to: min(left &+ block, target.blocks.right), strip: strip)
      } else if (bytes == 0).bits != 0xFF {
        for x in span(start, left &+ block) { addPartial(bytes, bytes, x: x, strip: strip) }
      }
    }
    marks[count] = 0
  }

  /// A border may run either way round.
  @inline(__always) private static func area(_ sum: Ints) -> Ints { sum.magnitude.atMost(0xFFFF) }

  /// Four columns of areas as one byte each in every scanline's lane.
  @inline(__always) private static func bytes(_ a: Ints, _ b: Ints, _ c: Ints, _ d: Ints) -> Ints {
    @inline(__always) func scaled(_ low: Ints, _ high: Ints) -> Shorts {
      unsafeBitCast(low | high << 16, to: Shorts.self).timesFraction(0xFF01) &+ Shorts(repeating: 128)
    }
    return unsafeBitCast(scaled(a, c) >> 8 | scaled(b, d) & 0xFF00, to: Ints.self)
  }

  @inline(__always) private func isVisible(x: Int, strip: Int) -> Bool {
    target.sheet.hiddenUntil[strip &* target.sheet.blocksWide &+ x] <= target.order
  }

  @inline(__always) private mutating func addFull(from start: Int, to end: Int, strip: Int) {
    for x in span(start, end) {
      scratch.fullBlocks[fullCount] = SIMD2(UInt16(truncatingIfNeeded: x), UInt16(truncatingIfNeeded: strip))
      fullCount &+= isVisible(x: x, strip: strip) ? 1 : 0
    }
  }

  @inline(__always) private mutating func addPartial(_ a: Ints, _ b: Ints, x: Int, strip: Int) {
    let rows = SIMD16<Int32>(
      a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3], a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7])
    addPartial(rows: rows, isEmpty: ((a | b) == 0).bits == 0xFF, x: x, strip: strip)
  }

  @inline(__always) private mutating func addPartial(rows: SIMD16<Int32>, isEmpty: Bool, x: Int, strip: Int) {
    guard x >= target.blocks.left, x < target.blocks.right else { return }
    store(rows, at: scratch.masks + partialCount)
    scratch.partialBlocks[partialCount] = SIMD2(UInt16(truncatingIfNeeded: x), UInt16(truncatingIfNeeded: strip))
    // A band is too large for the nearest cache, and the rest of the sweep hides the wait.
    let pixels = Block(x: x, strip: strip, of: target.sheet).rows
    for line in 0..<4 { lamina_prefetch(pixels + 2 &* line) }
    partialCount &+= (isVisible(x: x, strip: strip) ? 1 : 0) & (isEmpty ? 0 : 1)
  }

  @inline(__always) func forEachFullBlock(_ body: (Block) -> Void) {
    for index in span(0, fullCount) { body(Block(scratch.fullBlocks[index], of: target.sheet)) }
  }

  @inline(__always) func forEachPartialBlock(_ body: (Block, BlockMask) -> Void) {
    for index in span(0, partialCount) {
      body(Block(scratch.partialBlocks[index], of: target.sheet), BlockMask(bytes: scratch.masks + index))
    }
  }
}

struct BlockMask {
  let bytes: UnsafeRawPointer

  @inline(__always) subscript(swath: Int) -> Wide.Shorts {
    Wide.Shorts(perPixel: Wide.Ints(bytes: load(Wide.Bytes.self, at: bytes + swath &* Wide.lanes)))
  }
}
