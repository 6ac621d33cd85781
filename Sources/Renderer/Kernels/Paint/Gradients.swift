import LaminaKernelInterface

/// Shades blocks from a gradient in two passes: where each pixel lies in the table, and then its colour.
struct GradientPainter {
  let shader: GradientShader

  @inline(__always) func shade(_ block: Block, to rows: UnsafeMutablePointer<Pixels>) {
    writeIndices(of: block, to: rows)
    #if AVX512
      if _fastPath(lookUpNearby(in: rows)) { return }
    #endif
    for row in 0..<8 { rows[row] = colors(at: rows + row) }
  }

  @inline(__always) private func writeIndices(of block: Block, to rows: UnsafeMutablePointer<Pixels>) {
    // The usual cases get loops with no branch in them.
    guard shader.mapping.isAffine, shader.wrap == .clamp else { return writeAnyIndices(of: block, to: rows) }
    let coordinates = Coordinates(shader.mapping, in: block, wrap: (.clamp, .clamp))
    @inline(__always) func write(_ position: (_ u: Wide.Floats, _ v: Wide.Floats) -> Wide.Floats) {
      rows.updateSwaths { swath, _ in
        let (u, v) = coordinates[swath: swath]
        let place = position(u, v).clamped(0, 1) * Float(shader.colors.count &- 2)
        return unsafeBitCast((place + 0.5).truncated, to: Wide.Pixels.self)
      }
    }
    switch shader.form {
    case .linear: write { u, _ in u }
    case .radial: write { ($0 * $0 + $1 * $1).root }
    case .conic, .focal: writeAnyIndices(of: block, to: rows)
    }
  }

  #if AVX512
    /// A table has at most two entries a pixel, unless it is short. So two vectors of it nearly always hold all of a block's
    /// colours, and one shuffle takes the place of 16 loads. Returns false, with nothing done, if they do not.
    @inline(__always) private func lookUpNearby(in rows: UnsafeMutablePointer<Pixels>) -> Bool {
      let middle = Int(rows[3][3] &+ rows[4][4]) >> 1
      let first = min(max(middle &- 15, 0), shader.colors.count &- 32)
      @inline(__always) func offsets(_ swath: Int) -> Wide.Ints {
        unsafeBitCast(rows[swath: swath], to: Wide.Ints.self) &- Wide.Ints(repeating: Int32(truncatingIfNeeded: first))
      }
      guard (offsets(0) | offsets(1) | offsets(2) | offsets(3)).areAll(belowUnsigned: 32) else { return false }
      let near = shader.colors.baseAddress.unsafelyUnwrapped + first
      let low = load(Wide.Ints.self, at: near)
      let high = load(Wide.Ints.self, at: near + 16)
      rows.updateSwaths { swath, _ in unsafeBitCast(offsets(swath).picking(from: low, high), to: Wide.Pixels.self) }
      return true
    }
  #endif

  /// Reading the indices back from memory is faster than taking them out of a vector, or than the gather instruction.
  @inline(__always) private func colors(at indices: UnsafeRawPointer) -> Pixels {
    let table = shader.colors.baseAddress.unsafelyUnwrapped
    @inline(__always) func pair(_ pair: Int) -> UInt64 { load(UInt64.self, at: indices + 8 &* pair) }
    @inline(__always) func low(_ index: Int) -> UInt32 { table[Int(pair(index) & 0xFFFF_FFFF)] }
    @inline(__always) func high(_ index: Int) -> UInt32 { table[Int(pair(index) >> 32)] }
    return Pixels(low(0), high(0), low(1), high(1), low(2), high(2), low(3), high(3))
  }

  @inline(never) private func writeAnyIndices(of block: Block, to rows: UnsafeMutablePointer<Pixels>) {
    let coordinates = Coordinates(shader.mapping, in: block, wrap: (.clamp, .clamp))
    for row in 0..<8 {
      let position = shader.form.position(of: coordinates[row])
      var indices = (position.wrapped(shader.wrap) * Float(shader.colors.count &- 2) + 0.5).truncated
      if case .focal = shader.form {
        let clear = Ints(repeating: Int32(truncatingIfNeeded: shader.colors.count &- 1))
        indices = position.isOnGradient.choose(indices, else: clear)
      }
      store(indices, at: rows + row)
    }
  }
}
