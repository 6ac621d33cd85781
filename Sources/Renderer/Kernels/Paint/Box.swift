import LaminaKernelInterface

extension KernelSet {
  /// A pixel's share of an upright box is its column's share times its row's, so no edge is walked.
  package func fill(_ box: Sides, with color: UInt32, on target: Target) {
    let ink = Ink(color)
    @inline(__always) func shares(from lower: Float, to upper: Float, at start: Int) -> Floats {
      let pixels = Floats.ramp + Float(start)
      return (upper - pixels).clamped(0, 1) - (lower - pixels).clamped(0, 1)
    }
    for strip in span(target.blocks.top, target.blocks.bottom) {
      let down = shares(from: box.top, to: box.bottom, at: target.sheet.top &+ strip &* 8)
      let isWhole = (down < 1).bits == 0
      let touched = (down > 0).bits
      let rows = span(touched.trailingZeroBitCount, 8 &- touched.leadingZeroBitCount)
      withLanes(of: down) { down in
        for x in span(target.blocks.left, target.blocks.right) {
          let block = Block(x: x, strip: strip, of: target.sheet)
          guard target.sheet.hiddenUntil[block.index] <= target.order else { continue }
          let across = shares(from: box.left, to: box.right, at: block.x) * 255
          if !isWhole {
            for row in rows {
              block.rows[row] = ink.over(block.rows[row], coverage: Shorts(levels: across * down[\.self, row]))
            }
          } else if (across < 255).bits != 0 {
            let coverage = Shorts(levels: across)
            for row in 0..<8 { block.rows[row] = ink.over(block.rows[row], coverage: coverage) }
          } else if ink.isOpaque {
            ink.cover(block)
          } else {
            ink.tint(block)
          }
        }
      }
    }
  }
}
