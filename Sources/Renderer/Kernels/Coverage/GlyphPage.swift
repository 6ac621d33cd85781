import LaminaKernelInterface

/// A band's coverage as plain rows of bytes, to which the masks of glyphs are added. It borrows the cells and their
/// marks, and leaves them zero.
struct GlyphPage {
  private let target: Target
  private let bytes, marks: UnsafeMutablePointer<UInt8>
  /// With a margin on each side, so that a mask is never cut.
  private let firstBlock, blocksWide: Int

  @inline(__always) private static var margin: Int { GlyphMask.longestSide / 8 + 2 }
  @inline(__always) private var rowSize: Int { blocksWide &* 8 }

  @inline(__always) init(on target: Target, scratch: CoverageScratch) {
    self.target = target
    bytes = UnsafeMutableRawPointer(scratch.cells).assumingMemoryBound(to: UInt8.self)
    marks = scratch.marks
    firstBlock = target.blocks.left &- Self.margin
    blocksWide = target.blocks.right &+ Self.margin &- firstBlock
  }

  @inline(never) func add(_ glyphs: PlacedGlyphs) {
    let page = self
    let top = target.sheet.top &+ target.blocks.top &* 8
    let bottom = target.sheet.top &+ target.blocks.bottom &* 8
    for index in span(0, glyphs.lines.count) {
      let line = glyphs.lines[index]
      guard line.bottom > top, line.top < bottom else { continue }
      for glyph in span(0, line.masks.count) { page.add(line.masks[glyph], from: top, to: bottom) }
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
      // The ink of 16 columns lies in at most three blocks.
      let first = (left &+ column) >> 3
      let last = (left &+ min(column &+ 16, Int(mask.width)) &- 1) >> 3
      var strip = firstRow >> 3
      let lastStrip = (lower &- 1 &- target.sheet.top) >> 3
      repeat {
        for row in 0..<2 {
          let marks = marks + min(strip &+ row, lastStrip) &* blocksWide
          marks[first] = 1
          marks[(first &+ last) >> 1] = 1
          marks[last] = 1
        }
        strip &+= 2
      } while strip <= lastStrip
      column &+= 16
    } while column < mask.width
  }

  /// Gives the 8 rows of each block that has ink.
  @inline(__always) func takeBlocks(_ body: (_ x: Int, _ strip: Int, _ rows: SIMD16<Int32>) -> Void) {
    for strip in span(target.blocks.top, target.blocks.bottom) {
      for block in span(0, blocksWide) where marks[strip &* blocksWide &+ block] != 0 {
        marks[strip &* blocksWide &+ block] = 0
        @inline(__always) func take(_ row: Int) -> UInt64 {
          let place = bytes + (strip &* 8 &+ row) &* rowSize + block &* 8
          defer { store(0 as UInt64, at: place) }
          return load(UInt64.self, at: place)
        }
        let rows = SIMD8(take(0), take(1), take(2), take(3), take(4), take(5), take(6), take(7))
        body(firstBlock &+ block, strip, unsafeBitCast(rows, to: SIMD16<Int32>.self))
      }
    }
  }
}

extension KernelSet {
  package func rasterize(_ outline: UnsafePointer<Outline>, to mask: GlyphMask, scratch: CoverageScratch) {
    let blocksWide = Int(mask.width &+ 7) >> 3
    var nothingHidden = SIMD32<Int32>.zero
    withUnsafeMutableBytes(of: &nothingHidden) { hidden in
      let hiddenUntil = hidden.baseAddress.unsafelyUnwrapped.assumingMemoryBound(to: Int32.self)
      var top = 0
      while top < mask.height {
        // No pixel is painted, so any memory will do for them.
        let rows = UnsafeMutableRawPointer(scratch.cells).assumingMemoryBound(to: Pixels.self)
        let sheet = Sheet(rows: rows, hiddenUntil: hiddenUntil, blocksWide: blocksWide, top: top)
        let strips = min((Int(mask.height) &- top &+ 7) >> 3, Grid.stripsPerBand)
        let target = Target(sheet: sheet, blocks: Blocks(left: 0, top: 0, right: blocksWide, bottom: strips), order: 0)
        let coverage = Coverage(of: .outline(outline), on: target, scratch: scratch)
        @inline(__always) func copy(_ block: Block, _ bytes: (_ row: Int) -> UInt64) {
          for row in span(0, min(Int(mask.height) &- block.y, 8)) {
            store(bytes(row), at: mask.bytes + (block.y &+ row) &* mask.rowSize + block.x)
          }
        }
        coverage.forEachFullBlock { copy($0) { _ in .max } }
        coverage.forEachPartialBlock { block, partial in copy(block) { load(UInt64.self, at: partial.bytes + 8 &* $0) }
        }
        top &+= Grid.bandHeight
      }
    }
  }
}
