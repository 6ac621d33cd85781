import LaminaKernelInterface

// A set of a batch's shards is a bit for each: a byte for each vector of eight.
extension UInt64 {
  /// Visits the vectors that have any shard in the set.
  @inline(__always) func forEachVector(_ body: (_ vector: Int, _ bits: UInt8) -> Void) {
    var rest = self
    while rest != 0 {
      let shift = rest.trailingZeroBitCount & 56
      body(shift >> 3, UInt8(truncatingIfNeeded: rest &>> UInt64(shift)))
      rest &= ~(0xFF &<< UInt64(shift))
    }
  }

  @inline(__always) func forEachShard(_ body: (Int) -> Void) {
    var rest = self
    while rest != 0 {
      body(rest.trailingZeroBitCount)
      rest &= rest &- 1
    }
  }
}

extension UnsafeMutablePointer<Shards> {
  /// Makes each shard a whole pixel.
  @inline(__always) func layOutPixels() {
    for row in 0..<8 {
      self[row].area = .one
      self[row].pixel = Ints(pixelsOfRow: row)
      self[row].top = Floats(repeating: Float(row))
      self[row].bottom = Floats(repeating: Float(row &+ 1))
      self[row].topLeft = .ramp
      self[row].bottomLeft = .ramp
      self[row].topRight = Floats.ramp + 1
      self[row].bottomRight = Floats.ramp + 1
    }
  }

  /// Makes the shards 8×8 parts of one shard of another batch.
  @inline(never) func layOut(partsOf shard: Int, in whole: UnsafeMutablePointer<Shards>) {
    @inline(__always) func level(_ share: Float) -> (y: Floats, left: Floats, right: Floats) {
      @inline(__always) func between(_ upper: Float, _ lower: Float) -> Float { upper + (lower - upper) * share }
      let left = between(whole[\.topLeft, shard], whole[\.bottomLeft, shard])
      let step = (between(whole[\.topRight, shard], whole[\.bottomRight, shard]) - left) / 8
      let y = between(whole[\.top, shard], whole[\.bottom, shard])
      return (Floats(repeating: y), Floats.ramp * step + left, (Floats.ramp + 1) * step + left)
    }
    var total = Floats.zero
    for row in 0..<8 {
      (self[row].top, self[row].topLeft, self[row].topRight) = level(Float(row) / 8)
      (self[row].bottom, self[row].bottomLeft, self[row].bottomRight) = level(Float(row &+ 1) / 8)
      self[row].area = (self[row].topWidth + self[row].bottomWidth).atLeast(Shards.leastWidth)
      self[row].pixel = Ints(repeating: whole[\.pixel, shard])
      total = total + self[row].area
    }
    let scale = whole[\.area, shard] / total.total
    for row in 0..<8 { self[row].area = self[row].area * scale }
  }
}

extension Shards {
  @inline(__always) fileprivate static var leastWidth: Float { 1e-9 }
  @inline(__always) fileprivate var topWidth: Floats { (topRight - topLeft).atLeast(0) }
  @inline(__always) fileprivate var bottomWidth: Floats { (bottomRight - bottomLeft).atLeast(0) }

  @inline(__always) mutating func shadeAtCentresOfPixels() {
    x = Floats(pixel & 7) + 0.5
    y = Floats(pixel >> 3) + 0.5
  }

  /// What is linear has its mean at the centroid.
  @inline(__always) mutating func shadeAtCentroids() {
    let upper = topWidth + Self.leastWidth
    let lower = bottomWidth + Self.leastWidth
    shade(across: Floats(repeating: 0.5), down: (upper + lower * 2) / ((upper + lower) * 3))
  }

  /// No two of a batch's points then share a row or a column, so an upright line is placed 8 times as finely.
  @inline(__always) mutating func shadeStaggered(row: Int) {
    shade(across: Floats(repeating: (Float(row) + 0.5) / 8), down: (Floats.ramp + 0.5) * 0.125)
  }

  @inline(__always) private mutating func shade(across: Floats, down: Floats) {
    let left: Floats = topLeft + (bottomLeft - topLeft) * down
    let right: Floats = topRight + (bottomRight - topRight) * down
    x = left + (right - left) * across
    y = top + (bottom - top) * down
  }
}
