import LaminaKernelInterface

/// Walks the scanlines of a tile and reports which samples of each pixel a primitive covers.
///
/// A pixel has 16 scanlines with one sample each. A sample belongs to the primitive whose left edge is at or before it
/// and whose right edge is after it. An edge is always computed from its top end, so two primitives that share one
/// share its every rounding, and no sample has two owners or none.
struct SampleWalker {
  let origin: SIMD2<Double>

  // The small shifts keep samples off the lines through round coordinates, where rounding would decide.
  @inline(__always) static var offsetsX: Samples {
    (Samples(6, 13, 2, 9, 15, 4, 11, 0, 7, 14, 3, 10, 5, 12, 1, 8) + 0.5137) * Float(1.0 / 16)
  }

  @inline(__always) static var offsetsY: Samples {
    (Samples(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) + 0.4919) * Float(1.0 / 16)
  }

  private struct Line {
    let start, slope: Float

    @inline(__always) init(top: SIMD2<Double>, bottom: SIMD2<Double>) {
      let slope = (bottom.x - top.x) / (bottom.y - top.y)
      (start, self.slope) = (Float(top.x - top.y * slope), Float(slope))
    }

    /// For each sample, the x from which on the pixels have it right of the line.
    @inline(__always) func crossings(_ ys: Samples) -> Samples { ys * slope + start - offsetsX }
  }

  @inline(__always) private static func rows(from top: Float, to bottom: Float) -> Range<Int> {
    span(top.index(0, Grid.tileHeight), (bottom + 1).index(0, Grid.tileHeight))
  }

  @inline(__always) private static func between(_ top: Float, _ bottom: Float, _ ys: Samples) -> SampleSet {
    (Samples(repeating: top) <= ys) & (ys < Samples(repeating: bottom))
  }

  @inline(__always) func walk(
    triangle: (SIMD4<Double>, SIMD4<Double>, SIMD4<Double>), _ plot: (_ x: Int, _ y: Int, SampleSet) -> Void
  ) {
    var (a, b, c) = (triangle.0.lowHalf - origin, triangle.1.lowHalf - origin, triangle.2.lowHalf - origin)
    if b.y < a.y { (a, b) = (b, a) }
    if c.y < b.y { (b, c) = (c, b) }
    if b.y < a.y { (a, b) = (b, a) }
    let (long, upper, lower) = (Line(top: a, bottom: c), Line(top: a, bottom: b), Line(top: b, bottom: c))
    let (top, middle, bottom) = (Float(a.y), Float(b.y), Float(c.y))
    for y in Self.rows(from: top, to: bottom) {
      let ys = Self.offsetsY + Float(y)
      let one = long.crossings(ys)
      let other = (ys < Samples(repeating: middle)).choose(upper.crossings(ys), else: lower.crossings(ys))
      let inside = Self.between(top, bottom, ys)
      let left = inside.choose((one < other).choose(one, else: other), else: Samples(repeating: 1e9))
      let right = inside.choose((one < other).choose(other, else: one), else: Samples(repeating: -1e9))
      let first = (left.halves.low.atMost(left.halves.high).least + 0.999).index(0, Grid.tileWidth)
      let end = (right.halves.low.atLeast(right.halves.high).most + 1).index(0, Grid.tileWidth)
      for x in span(first, end) {
        let xs = Samples(repeating: Float(x))
        plot(x, y, (left <= xs) & (xs < right))
      }
    }
  }

  @inline(__always) func walk(plane: PlanePatch, _ plot: (_ x: Int, _ y: Int, SampleSet) -> Void) {
    withUnsafeTemporaryAllocation(of: SIMD16<Int16>.self, capacity: 32) { buffer in
      let cells = buffer.baseAddress.unsafelyUnwrapped
      for y in 0..<Grid.tileHeight {
        guard let edges = plane.edges else {
          for x in 0..<Grid.tileWidth { plot(x, y, SampleSet(bits: .max)) }
          continue
        }
        addWindings(of: edges, row: y, to: cells)
        var winding = SIMD16<Int16>.zero
        for x in 0..<Grid.tileWidth {
          winding &+= cells[x]
          plot(x, y, SampleSet(where: winding, haveAnyOf: plane.isEvenOdd ? 1 : -1))
        }
      }
    }
  }

  /// Sets each cell to how the winding number of each sample changes at that pixel.
  @inline(never) private func addWindings(
    of edges: UnsafeBufferPointer<SIMD4<Double>>, row: Int, to cells: UnsafeMutablePointer<SIMD16<Int16>>
  ) {
    for x in 0..<Grid.tileWidth { cells[x] = .zero }
    let ys = Self.offsetsY + Float(row)
    for index in span(0, edges.count) {
      let (start, end) = (edges[index].lowHalf - origin, edges[index].highHalf - origin)
      let (top, bottom) = start.y < end.y ? (start, end) : (end, start)
      var remaining = Self.between(Float(top.y), Float(bottom.y), ys).bits
      guard remaining != 0, min(start.x, end.x) < Double(Grid.tileWidth) + 1 else { continue }
      let crossings = Line(top: top, bottom: bottom).crossings(ys)
      while remaining != 0 {
        let sample = remaining.trailingZeroBitCount & 15
        remaining &= remaining &- 1
        let before = crossings[sample].index(0, Grid.tileWidth)
        let x = Float(before) < crossings[sample] ? before &+ 1 : before
        if x < Grid.tileWidth { cells[x][sample] &+= start.y < end.y ? 1 : -1 }
      }
    }
  }
}
