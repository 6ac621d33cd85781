import CCPU
import LaminaKernelInterface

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
