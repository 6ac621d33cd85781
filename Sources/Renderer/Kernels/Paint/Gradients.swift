import LaminaKernelInterface

/// Shades blocks from a gradient in two passes: where each pixel lies in the table, and then its colour. Reading the
/// indices back from memory is faster than taking them out of a vector, or than the gather instruction.
struct GradientPainter {
  let shader: GradientShader

  @inline(__always) private func index(_ position: Floats, _ wrap: WrapMode) -> Ints {
    (position.wrapped(wrap) * Float(shader.colors.count &- 2) + 0.5).truncated
  }

  @inline(__always) func writeIndices(of block: Block, to rows: UnsafeMutablePointer<Pixels>) {
    // The usual cases get loops with no branch in them.
    guard shader.mapping.isAffine, shader.wrap == .clamp else { return writeAnyIndices(of: block, to: rows) }
    let coordinates = Coordinates(shader.mapping, in: block, wrap: (.clamp, .clamp))
    switch shader.form {
    case .linear: for row in 0..<8 { store(index(coordinates[row].u, .clamp), at: rows + row) }
    case .radial:
      for row in 0..<8 {
        store(index(GradientShader.Form.radial.position(of: coordinates[row]), .clamp), at: rows + row)
      }
    case .conic, .focal: writeAnyIndices(of: block, to: rows)
    }
  }

  @inline(__always) func colors(at indices: UnsafeRawPointer) -> Pixels {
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
      var indices = index(position, shader.wrap)
      if case .focal = shader.form {
        let clear = Ints(repeating: Int32(truncatingIfNeeded: shader.colors.count &- 1))
        indices = position.isOnGradient.choose(indices, else: clear)
      }
      store(indices, at: rows + row)
    }
  }
}
