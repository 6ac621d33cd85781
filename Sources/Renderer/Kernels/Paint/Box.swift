import LaminaKernelInterface

extension KernelSet {
  /// A pixel's share of an upright box is its column's share times its row's, so no edge is walked.
  package func fill(_ box: Sides, with color: UInt32, on target: Target) {
    let ink = FlatInk(color)
    @inline(__always) func shares(from lower: Float, to upper: Float, at start: Int) -> Floats {
      let pixels = Floats.ramp + Float(start)
      return (upper - pixels).clamped(0, 1) - (lower - pixels).clamped(0, 1)
    }
    for strip in span(target.blocks.top, target.blocks.bottom) {
      let down = shares(from: box.top, to: box.bottom, at: target.sheet.top &+ strip &* 8)
      let isWhole = (down < 1).bits == 0
      let touched = (down > 0).bits
      let swaths = span(
        touched.trailingZeroBitCount / Wide.rowsPerSwath,
        Wide.swathsPerBlock &- touched.leadingZeroBitCount / Wide.rowsPerSwath)
      withLanes(of: down) { down in
        for x in span(target.blocks.left, target.blocks.right) {
          let block = Block(x: x, strip: strip, of: target.sheet)
          guard target.sheet.hiddenUntil[block.index] <= target.order else { continue }
          let across = shares(from: box.left, to: box.right, at: block.x) * 255
          if !isWhole {
            for swath in swaths {
              let levels = Wide.repeating(across) * Wide.joining(rowsOf: swath) { Floats(repeating: down[\.self, $0]) }
              block.rows[swath: swath] = ink.over(block.rows[swath: swath], coverage: Wide.coverage(levels: levels))
            }
          } else if (across < 255).bits != 0 {
            let coverage = Wide.coverage(levels: Wide.repeating(across))
            block.rows.updateSwaths { ink.over($1, coverage: coverage) }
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
