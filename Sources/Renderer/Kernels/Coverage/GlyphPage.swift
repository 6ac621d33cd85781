import CCPU
import LaminaKernelInterface

/// A band's coverage as plain rows of bytes, to which the masks of glyphs are added. It borrows the cells, and
/// leaves them zero.
struct GlyphPage {
  private let target: Target
  private let bytes: UnsafeMutablePointer<UInt8>
  /// With a margin on each side, so that a mask is never cut.
  private let firstBlock, blocksWide: Int

  @inline(__always) private static var margin: Int { GlyphMask.longestSide / 8 + 2 }
  @inline(__always) private var rowSize: Int { blocksWide &* 8 }

  @inline(__always) init(on target: Target, scratch: CoverageScratch) {
    self.target = target
    bytes = UnsafeMutableRawPointer(scratch.cells).assumingMemoryBound(to: UInt8.self)
    firstBlock = target.blocks.left &- Self.margin
    blocksWide = (target.blocks.right &+ Self.margin &- firstBlock &+ 3) & ~3
  }

  /// Returns the rows of the sheet that may now have ink.
  @inline(never) @discardableResult func add(_ glyphs: PlacedGlyphs) -> Range<Int> {
    let page = self
    var inked = (top: Int.max, bottom: Int.min)
    let top = target.sheet.top &+ target.blocks.top &* 8
    let bottom = target.sheet.top &+ target.blocks.bottom &* 8
    for index in span(0, glyphs.lines.count) {
      let line = glyphs.lines[index]
      guard line.bottom > top, line.top < bottom else { continue }
      inked = (min(inked.top, Int(line.top)), max(inked.bottom, Int(line.bottom)))
      for glyph in span(0, line.masks.count) {
        for offset in 0..<3 { lamina_prefetch(line.masks[glyph].bytes + 64 &* offset) }
      }
      // Neighbours share bytes, and a load would wait for a store that it only partly overlaps.
      for first in 0..<4 {
        for glyph in stride(from: first, to: line.masks.count, by: 4) {
          page.add(line.masks[glyph], from: top, to: bottom)
        }
      }
    }
    guard inked.top < inked.bottom else { return span(0, 0) }
    return span(max(inked.top, top) &- target.sheet.top, min(inked.bottom, bottom) &- target.sheet.top)
  }

  /// Paints some rows in one colour, with no list of blocks. A line of text fills only a part of its strips.
  @inline(__always) func paint(_ rows: Range<Int>, with ink: FlatInk, isKnownOpaque: Bool) {
    for strip in span(rows.lowerBound >> 3, (rows.upperBound &+ 7) >> 3) {
      let swaths = span(
        max(rows.lowerBound &- strip &* 8, 0) / Wide.rowsPerSwath,
        (min(rows.upperBound &- strip &* 8, 8) &+ Wide.rowsPerSwath &- 1) / Wide.rowsPerSwath)
      takeGroups(in: strip) { first, corner, _ in
        for x in span(max(first, target.blocks.left), min(first &+ 4, target.blocks.right)) {
          let block = Block(x: x, strip: strip, of: target.sheet)
          guard target.sheet.hiddenUntil[block.index] <= target.order else { continue }
          for swath in swaths {
            let coverage = Wide.joining(shortsOf: swath) { row in
              Shorts(perPixel: Ints(bytes: load(SIMD8<UInt8>.self, at: corner + row &* rowSize + (x &- first) &* 8)))
            }
            block.rows[swath: swath] = ink.over(
              block.rows[swath: swath], coverage: coverage, isKnownOpaque: isKnownOpaque)
          }
        }
      }
    }
  }

  @inline(__always) private func add(_ mask: GlyphMask, from top: Int, to bottom: Int) {
    let upper = max(Int(mask.y), top)
    let lower = min(Int(mask.y &+ mask.height), bottom)
    let right = Int(mask.x &+ mask.width)
    guard upper < lower, right > target.blocks.left &* 8, mask.x < target.blocks.right &* 8 else { return }
    let firstRow = upper &- target.sheet.top
    let left = Int(mask.x) &- firstBlock &* 8
    var column = 0
    repeat {
      var source = mask.bytes + (upper &- Int(mask.y)) &* mask.rowSize + column
      var result = bytes + firstRow &* rowSize + left + column
      for _ in span(upper, lower) {
        store(load(SIMD16<UInt8>.self, at: result).adding(load(SIMD16<UInt8>.self, at: source)), at: result)
        source += mask.rowSize
        result += rowSize
      }
      column &+= 16
    } while column < mask.width
  }

  /// Visits a strip's blocks four at a time, so that a row is one vector, and then clears them. Those with no ink are
  /// passed over. `inked` has two bits for each block.
  @inline(__always) private func takeGroups(
    in strip: Int, _ body: (_ firstBlock: Int, _ corner: UnsafeMutablePointer<UInt8>, _ inked: UInt8) -> Void
  ) {
    for group in span(0, blocksWide >> 2) {
      let corner = bytes + strip &* 8 &* rowSize + group &* 32
      var any = Ints.zero
      for row in 0..<8 { any = any | load(Ints.self, at: corner + row &* rowSize) }
      let inked = (any != 0).bits
      guard inked != 0 else { continue }
      body(firstBlock &+ 4 &* group, corner, inked)
      for row in 0..<8 { store(Ints.zero, at: corner + row &* rowSize) }
    }
  }

  /// Gives the 8 rows of each block near ink.
  @inline(__always) func takeBlocks(_ body: (_ x: Int, _ strip: Int, _ rows: SIMD16<Int32>, _ isEmpty: Bool) -> Void) {
    for strip in span(target.blocks.top, target.blocks.bottom) {
      takeGroups(in: strip) { first, corner, inked in
        @inline(__always) func row(_ row: Int) -> Ints { load(Ints.self, at: corner + row &* rowSize) }
        let rows = (row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7))
        @inline(__always) func take(_ block: Int) {
          @inline(__always) func part(_ row: Ints) -> UInt64 { unsafeBitCast(row, to: SIMD4<UInt64>.self)[block] }
          let own = SIMD8(
            part(rows.0), part(rows.1), part(rows.2), part(rows.3), part(rows.4), part(rows.5), part(rows.6),
            part(rows.7))
          body(
            first &+ block, strip, unsafeBitCast(own, to: SIMD16<Int32>.self),
            inked >> (2 &* block) & 3 == 0)
        }
        take(0)
        take(1)
        take(2)
        take(3)
      }
    }
  }
}

extension KernelSet {
  @inline(never) func fill(_ glyphs: PlacedGlyphs, with color: UInt32, on target: Target, scratch: CoverageScratch) {
    let page = GlyphPage(on: target, scratch: scratch)
    let rows = page.add(glyphs)
    let ink = FlatInk(color)
    if ink.isOpaque {
      page.paint(rows, with: ink, isKnownOpaque: true)
    } else {
      page.paint(rows, with: ink, isKnownOpaque: false)
    }
  }
}
