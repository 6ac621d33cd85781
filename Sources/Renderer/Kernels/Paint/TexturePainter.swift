import LaminaKernelInterface

/// Shades blocks from a texture.
struct TexturePainter {
  private let shader: TextureShader
  /// Without perspective, every pixel has the same footprint.
  private let footprint: Footprint
  private let followsAxes: Bool

  @inline(__always) init(_ shader: TextureShader) {
    let perX = shader.mapping.perX
    let perY = shader.mapping.perY
    self.shader = shader
    if shader.sampler.filter == .best, shader.mapping.isAffine {
      footprint = Footprint(
        perX: (Floats(repeating: Float(perX.u)), Floats(repeating: Float(perX.v))),
        perY: (Floats(repeating: Float(perY.u)), Floats(repeating: Float(perY.v))), sampler: shader.sampler)
    } else {
      footprint = Footprint()
    }
    followsAxes = shader.mapping.isAffine && perX.v == 0 && perY.u == 0
  }

  @inline(never) func shade(_ block: Block, to rows: UnsafeMutablePointer<Pixels>) {
    let sampler = shader.sampler
    let coordinates = Coordinates(shader.mapping, in: block, wrap: (sampler.wrapU, sampler.wrapV))
    let footprint = sampler.filter == .best && !coordinates.isAffine ? footprint(at: coordinates) : footprint
    if sampler.filter == .nearest || footprint.taps.major > 1 {
      for row in 0..<8 { rows[row] = sampler.read(u: coordinates[row].u, v: coordinates[row].v, footprint: footprint) }
    } else if followsAxes {
      shadeUpright(sampler.levels[footprint.level], at: coordinates, to: rows)
    } else {
      shadeTurned(sampler.levels[footprint.level], at: coordinates, to: rows)
    }
  }

  /// Reading the indices back from memory is quicker than taking them out of a vector lane by lane.
  @inline(__always) private func shadeTurned(
    _ level: TextureLevel, at coordinates: Coordinates, to rows: UnsafeMutablePointer<Pixels>
  ) {
    withUnsafeTemporaryAllocation(of: TextureLevel.Taps.self, capacity: 8) { buffer in
      let taps = buffer.baseAddress.unsafelyUnwrapped
      let wrapU = shader.sampler.wrapU
      let wrapV = shader.sampler.wrapV
      for row in 0..<8 {
        let (u, v) = coordinates[row]
        taps[row] = level.taps(u: u.wrapped(wrapU), v: v.wrapped(wrapV))
      }
      level.read(taps, to: rows)
    }
  }

  @inline(__always) private func footprint(at coordinates: Coordinates) -> Footprint {
    let ((u, v), scale) = (coordinates[4], coordinates.inverseW(row: 4))
    @inline(__always) func step(_ per: (u: Double, v: Double, w: Double)) -> (u: Floats, v: Floats) {
      ((Float(per.u) - u * Float(per.w)) * scale, (Float(per.v) - v * Float(per.w)) * scale)
    }
    return Footprint(perX: step(shader.mapping.perX), perY: step(shader.mapping.perY), sampler: shader.sampler)
  }

  /// Every row reads the same columns, so a row of texels is mixed across once for all the rows that use it.
  @inline(__always) private func shadeUpright(
    _ level: TextureLevel, at coordinates: Coordinates, to rows: UnsafeMutablePointer<Pixels>
  ) {
    let (u, top) = coordinates[0]
    let v = top + Floats.ramp * Float(shader.mapping.perY.v)
    let x = TextureLevel.split(u.wrapped(shader.sampler.wrapU), size: level.width)
    let y = TextureLevel.split(v.wrapped(shader.sampler.wrapV), size: level.height)
    let start = x.index[0]
    if ((x.weight | y.weight | (x.index &- Floats.ramp.truncated &- start)) == 0).bits == 0xFF {
      for row in 0..<8 {
        let offset: Int = Int(y.index[row]) &* level.stride &+ Int(start)
        rows[row] = load(Pixels.self, at: level.texels + offset)
      }
      return
    }
    @inline(__always) func line(_ index: Int32) -> Channels {
      TextureLevel.across(level.texels + Int(index) &* level.stride, weight: Shorts(perPixel: x.weight)) {
        Int(x.index[$0])
      }
    }
    var current: Int32 = -2
    var upper = Channels(.zero)
    var lower = Channels(.zero)
    for row in 0..<8 {
      if y.index[row] != current {
        upper = y.index[row] == current &+ 1 ? lower : line(y.index[row])
        current = y.index[row]
        lower = line(current &+ 1)
      }
      rows[row] = upper.roundedMix(with: lower, Shorts(repeating: UInt16(truncatingIfNeeded: y.weight[row]))).pixels
    }
  }
}

extension TextureLevel {
  @inline(never) fileprivate func read(_ taps: UnsafePointer<Taps>, to rows: UnsafeMutablePointer<Pixels>) {
    let level = self
    for row in 0..<8 {
      rows[row] =
        level.bilinear(taps[row]) { Int(load(UInt32.self, at: UnsafeRawPointer(taps + row) + 4 &* $0)) }.pixels
    }
  }
}
