import LaminaKernelInterface

extension KernelSet {
  package func fill(_ stencil: Stencil, with shader: Shader, on target: Target, scratch: CoverageScratch) {
    if case .glyphs(let glyphs) = stencil, case .color(let color) = shader {
      return fill(glyphs.pointee, with: color, on: target, scratch: scratch)
    }
    let coverage = Coverage(of: stencil, on: target, scratch: scratch)
    switch shader {
    case .color(let color):
      coverage.paint(color: color)
    case .fineColor:
      // Only exact mode has these, and it paints shards.
      break
    case .gradient(let gradient):
      coverage.paint(GradientPainter(shader: gradient.pointee))
    case .ramp(let ramp):
      coverage.paint(ramp)
    case .texture(let texture):
      let painter = TexturePainter(texture.pointee)
      coverage.paint(isOpaque: texture.pointee.sampler.isOpaque, opacity: texture.pointee.opacity) {
        painter.shade($0, to: $1)
      }
    case .sky(let faces):
      coverage.paint(isOpaque: faces[0].sampler.isOpaque, opacity: faces[0].opacity) {
        shadeSky(faces, in: $0, to: $1)
      }
    case .blur(let blur):
      coverage.paint(blur.pointee)
    case .sheet(let source, let opacity):
      coverage.paint(isOpaque: false, opacity: opacity) { block, rows in
        rows.updateSwaths { swath, _ in
          load(Wide.Pixels.self, at: source + (block.index &* 8 &+ swath &* Wide.rowsPerSwath))
        }
      }
    }
  }

  package func occlude(_ stencil: Stencil, on target: Target, scratch: CoverageScratch) {
    Coverage(of: stencil, on: target, scratch: scratch).forEachFullBlock {
      target.sheet.hiddenUntil[$0.index] = target.order
    }
  }

  package func clear(_ target: Target, to color: UInt32) {
    target.forEachBlock(FlatInk(color).cover)
  }
}

extension Coverage {
  @inline(__always) fileprivate func paint(color: UInt32) {
    let ink = FlatInk(color)
    if ink.isOpaque {
      forEachFullBlock(ink.cover)
      forEachPartialBlock { block, mask in
        block.rows.updateSwaths { ink.over($1, coverage: mask[$0], isKnownOpaque: true) }
      }
    } else {
      forEachFullBlock(ink.tint)
      forEachPartialBlock { block, mask in block.rows.updateSwaths { ink.over($1, coverage: mask[$0]) } }
    }
  }

  @inline(never) fileprivate func paint(_ ramp: UnsafePointer<Ramp>) {
    paint(isOpaque: ramp.pointee.isOpaque, opacity: 255) { RampPainter(ramp, x: $0.x, y: $0.y).shade(to: $1) }
  }

  @inline(never) fileprivate func paint(_ gradient: GradientPainter) {
    let gradient = gradient
    let coverage = self
    guard let legs = gradient.shader.legs?.pointee else {
      return coverage.paint(isOpaque: gradient.shader.isOpaque, opacity: 255) { gradient.shade($0, to: $1) }
    }
    @inline(__always) func paintFull(_ block: Block, _ shares: SteppedColors.Shares) {
      let colors = SteppedColors(shares, alpha: legs.alpha)
      if legs.alpha == 255 { colors.paint(block.rows, blends: false) } else { colors.paint(block.rows, blends: true) }
    }
    @inline(__always) func paintPartial(_ block: Block, _ mask: BlockMask, _ shares: SteppedColors.Shares) {
      SteppedColors(shares, alpha: legs.alpha).paint(block.rows, through: mask)
    }
    // The blocks in no one leg are left for the table.
    let rest = coverage.leavingBlocks(
      plan: { SteppedColors.shares(of: $0, in: gradient.shader, legs: legs) }, full: paintFull, partial: paintPartial)
    rest.paint(isOpaque: gradient.shader.isOpaque, opacity: 255) { gradient.shade($0, to: $1) }
  }

  /// `shade` writes a block's colours to 8 rows.
  @inline(__always) fileprivate func paint(
    isOpaque: Bool, opacity: UInt32, shade: (Block, UnsafeMutablePointer<Pixels>) -> Void
  ) {
    withUnsafeTemporaryAllocation(of: Pixels.self, capacity: 8) { buffer in
      let rows = buffer.baseAddress.unsafelyUnwrapped
      @inline(__always) func source(_ swath: Int) -> Wide.Pixels {
        opacity == 255
          ? rows[swath: swath]
          : rows[swath: swath].scaled(by: Wide.Shorts(repeating: UInt16(truncatingIfNeeded: opacity)))
      }
      forEachFullBlock { block in
        if isOpaque, opacity == 255 { return shade(block, block.rows) }
        shade(block, rows)
        block.rows.updateSwaths { source($0).over($1) }
      }
      forEachPartialBlock { block, mask in
        shade(block, rows)
        block.rows.updateSwaths { source($0).scaled(by: mask[$0]).over($1) }
      }
    }
  }
}
