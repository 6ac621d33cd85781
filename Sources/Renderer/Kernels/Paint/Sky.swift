import LaminaKernelInterface

@inline(never) func shadeSky(
  _ faces: UnsafePointer<TextureShader>, in block: Block, to rows: UnsafeMutablePointer<Pixels>
) {
  @inline(__always) func nearestFaces(x: Floats, y: Floats) -> Ints {
    var best = Floats(repeating: -.infinity)
    var result = Ints.zero
    for face in 0..<6 {
      let mapping = faces[face].mapping
      let w = x * Float(mapping.perX.w) + y * Float(mapping.perY.w) + Float(mapping.origin.w)
      result = (best < w).choose(Ints(repeating: Int32(truncatingIfNeeded: face)), else: result)
      best = best.atLeast(w)
    }
    return result
  }

  // Each face shows in a convex region, so one that has a block's corners has all of it.
  let left = Float(block.x) + 0.5
  let top = Float(block.y) + 0.5
  let corners = nearestFaces(x: Floats(0, 7, 0, 7, 0, 7, 0, 7) + left, y: Floats(0, 0, 7, 7, 0, 0, 7, 7) + top)
  if (corners == corners[0]).bits == 0xFF { return TexturePainter(faces[Int(corners[0])]).shade(block, to: rows) }

  withUnsafeTemporaryAllocation(of: Pixels.self, capacity: 8) { buffer in
    for face in 0..<6 {
      var isShaded = false
      for row in 0..<8 {
        let owners = nearestFaces(x: Floats.ramp + left, y: Floats(repeating: top + Float(row)))
        let lanes = owners == Int32(truncatingIfNeeded: face)
        guard lanes.bits != 0 else { continue }
        if !isShaded { TexturePainter(faces[face]).shade(block, to: buffer.baseAddress.unsafelyUnwrapped) }
        isShaded = true
        let chosen = lanes.choose(
          unsafeBitCast(buffer[row], to: Ints.self), else: unsafeBitCast(rows[row], to: Ints.self))
        rows[row] = unsafeBitCast(chosen, to: Pixels.self)
      }
    }
  }
}
