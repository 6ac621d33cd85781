import LaminaKernelInterface

// A pixel's share of an upright box is its column's share times its row's, so no edge is walked.
extension KernelSet {
  package func fill(_ box: Sides, with color: UInt32, on target: Target) {
    let sides = Floats(box.left, box.top, box.right, box.bottom, 0, 0, 0, 0)
    let whole = sides.truncated
    guard (Floats(whole) < sides).bits != 0 else { return fillWholePixels(within: whole, with: color, on: target) }
    let ink = FlatInk(color)
    for strip in span(target.blocks.top, target.blocks.bottom) {
      BoxStrip(strip, of: box, on: target).forEachBlock { strip, block, across in strip.paint(block, across, with: ink)
      }
    }
  }

  package func fill(_ box: RoundSides, with color: UInt32, on target: Target) {
    let ink = FlatInk(color)
    let columns = CornerAxis(from: box.sides.left, to: box.sides.right, radius: box.radiusX)
    let rows = CornerAxis(from: box.sides.top, to: box.sides.bottom, radius: box.radiusY)
    for index in span(target.blocks.top, target.blocks.bottom) {
      let strip = BoxStrip(index, of: box.sides, on: target)
      guard rows.hasCorner(inBlockAt: strip.y) else {
        strip.forEachBlock { strip, block, across in strip.paint(block, across, with: ink) }
        continue
      }
      withLanes(of: rows.borders(ofBlockAt: strip.y)) { borders in
        strip.forEachBlock { strip, block, across in
          guard columns.hasCorner(inBlockAt: block.x) else { return strip.paint(block, across, with: ink) }
          var cut = CornerCut(columns: columns.borders(ofBlockAt: block.x), rows: borders)
          let scale = box.radiusX * box.radiusY * 255
          block.rows.updateSwaths { swath, pixels in
            let levels = Wide.joining(rowsOf: swath) { row in
              (across * strip.down[\.self, row] - cut.next(row: row) * scale).clamped(0, 255)
            }
            return ink.over(pixels, coverage: Wide.coverage(levels: levels))
          }
        }
      }
    }
  }
}

/// The sides are the first four lanes, from the left. With no pixel partly covered, a block's rows all get one colour.
@inline(__always) private func fillWholePixels(within sides: Ints, with color: UInt32, on target: Target) {
  let ink = FlatInk(color)
  let (left, right) = (Int(sides[0]), Int(sides[2]))
  for strip in span(target.blocks.top, target.blocks.bottom) {
    let y = target.sheet.top &+ strip &* 8
    let rows = span(max(Int(sides[1]) &- y, 0), min(Int(sides[3]) &- y, 8))
    for x in span(target.blocks.left, target.blocks.right) {
      let block = Block(x: x, strip: strip, of: target.sheet)
      guard target.sheet.hiddenUntil[block.index] <= target.order else { continue }
      if rows.count == 8, block.x >= left, block.x &+ 8 <= right {
        if ink.isOpaque { ink.cover(block) } else { ink.tint(block) }
        continue
      }
      let columns = Ints(pixelsOfRow: 0) &+ Ints(repeating: Int32(truncatingIfNeeded: block.x))
      let colors = (columns < sides[2]).choose(Ints(repeating: Int32(bitPattern: color)), else: .zero)
      let source = Channels(unsafeBitCast((columns < sides[0]).choose(.zero, else: colors), to: Pixels.self))
      let kept = Shorts(repeating: 255) &- source.alpha
      for row in rows { block.rows[row] = source.pixels &+ Channels(block.rows[row]).scaled(by: kept).pixels }
    }
  }
}

/// The part of a box that lies in one strip.
private struct BoxStrip {
  /// With each row's share.
  struct Rows {
    let down: LanesInMemory<Floats>
    let isWhole: Bool
    let swaths: Range<Int>

    /// `across` is each column's share, out of 255.
    @inline(__always) func paint(_ block: Block, _ across: Floats, with ink: FlatInk) {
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

  private let index: Int
  private let box: Sides
  private let target: Target

  @inline(__always) init(_ index: Int, of box: Sides, on target: Target) {
    self.index = index
    self.box = box
    self.target = target
  }

  @inline(__always) var y: Int { target.sheet.top &+ index &* 8 }

  @inline(__always) private func shares(from lower: Float, to upper: Float, at start: Int) -> Floats {
    let pixels = Floats.ramp + Float(start)
    return (upper - pixels).clamped(0, 1) - (lower - pixels).clamped(0, 1)
  }

  @inline(__always) func forEachBlock(_ body: (Rows, Block, _ across: Floats) -> Void) {
    let down = shares(from: box.top, to: box.bottom, at: y)
    let touched = (down > 0).bits
    let swaths = span(
      touched.trailingZeroBitCount / Wide.rowsPerSwath,
      Wide.swathsPerBlock &- touched.leadingZeroBitCount / Wide.rowsPerSwath)
    withLanes(of: down) { lanes in
      let rows = Rows(down: lanes, isWhole: (down < 1).bits == 0, swaths: swaths)
      for x in span(target.blocks.left, target.blocks.right) {
        let block = Block(x: x, strip: index, of: target.sheet)
        guard target.sheet.hiddenUntil[block.index] <= target.order else { continue }
        body(rows, block, shares(from: box.left, to: box.right, at: block.x) * 255)
      }
    }
  }
}
