import LaminaKernelInterface

extension KernelSet {
  package func fill(_ stencil: Stencil, with shader: Shader, on target: Target, scratch: CoverageScratch) {
    let coverage = Coverage(of: stencil, on: target, scratch: scratch)
    switch shader {
    case .color(let color):
      coverage.paint(color: color)
    case .fineColor(let color):
      coverage.paint(fineColor: color.pointee)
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
        for row in 0..<8 { rows[row] = source[block.index &* 8 &+ row] }
      }
    }
  }

  package func occlude(_ stencil: Stencil, on target: Target, scratch: CoverageScratch) {
    Coverage(of: stencil, on: target, scratch: scratch).forEachFullBlock {
      target.sheet.hiddenUntil[$0.index] = target.order
    }
  }

  package func clear(_ target: Target, to color: UInt32) {
    target.updateRows { _, _ in Pixels(repeating: color) }
  }
}

extension Coverage {
  @inline(__always) fileprivate func paint(color: UInt32) {
    let ink = Ink(color)
    if ink.isOpaque {
      forEachFullBlock(ink.cover)
    } else {
      forEachFullBlock(ink.tint)
    }
    forEachPartialBlock { block, mask in
      for row in 0..<8 { block.rows[row] = ink.over(block.rows[row], coverage: mask[row]) }
    }
  }

  @inline(never) fileprivate func paint(fineColor: SIMD4<Float>) {
    paint(color: Colors(repeating: fineColor).pixels[0])
  }

  @inline(never) fileprivate func paint(_ ramp: UnsafePointer<Ramp>) {
    paint(isOpaque: ramp.pointee.isOpaque, opacity: 255) { RampPainter(ramp, x: $0.x, y: $0.y).shade(to: $1) }
  }

  @inline(never) fileprivate func paint(_ gradient: GradientPainter) {
    let gradient = gradient
    let coverage = self
    withUnsafeTemporaryAllocation(of: Pixels.self, capacity: 8) { buffer in
      let indices = buffer.baseAddress.unsafelyUnwrapped
      coverage.forEachFullBlock { block in
        gradient.writeIndices(of: block, to: indices)
        if gradient.shader.isOpaque {
          for row in 0..<8 { block.rows[row] = gradient.colors(at: indices + row) }
        } else {
          for row in 0..<8 { block.rows[row] = Channels(gradient.colors(at: indices + row)).over(block.rows[row]) }
        }
      }
      coverage.forEachPartialBlock { block, mask in
        gradient.writeIndices(of: block, to: indices)
        for row in 0..<8 {
          block.rows[row] = Channels(gradient.colors(at: indices + row)).scaled(by: mask[row]).over(block.rows[row])
        }
      }
    }
  }

  /// `shade` writes a block's colours to 8 rows.
  @inline(__always) fileprivate func paint(
    isOpaque: Bool, opacity: UInt32, shade: (Block, UnsafeMutablePointer<Pixels>) -> Void
  ) {
    withUnsafeTemporaryAllocation(of: Pixels.self, capacity: 8) { buffer in
      let rows = buffer.baseAddress.unsafelyUnwrapped
      @inline(__always) func source(_ row: Int) -> Channels {
        opacity == 255 ? Channels(rows[row]) : Channels(rows[row]).scaled(by: Shorts(opacity: opacity))
      }
      forEachFullBlock { block in
        if isOpaque, opacity == 255 { return shade(block, block.rows) }
        shade(block, rows)
        for row in 0..<8 { block.rows[row] = source(row).over(block.rows[row]) }
      }
      forEachPartialBlock { block, mask in
        shade(block, rows)
        for row in 0..<8 { block.rows[row] = source(row).scaled(by: mask[row]).over(block.rows[row]) }
      }
    }
  }
}
