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
    (Samples(Floats(6, 13, 2, 9, 15, 4, 11, 0), Floats(7, 14, 3, 10, 5, 12, 1, 8)) + 0.5137) * Float(1.0 / 16)
  }

  @inline(__always) static var offsetsY: Samples {
    (Samples.ramp + 0.4919) * Float(1.0 / 16)
  }

  private struct Line {
    let start, slope: Float

    @inline(__always) init(top: SIMD2<Double>, bottom: SIMD2<Double>) {
      let slope = (bottom.x - top.x) / (bottom.y - top.y)
      start = Float(top.x - top.y * slope)
      self.slope = Float(slope)
    }

    /// For each sample, the x from which on the pixels have it right of the line.
    @inline(__always) func crossings(_ ys: Samples) -> Samples { xs(at: ys) - offsetsX }
    @inline(__always) func xs(at ys: Samples) -> Samples { ys * slope + start }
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
    var a = triangle.0.lowHalf - origin
    var b = triangle.1.lowHalf - origin
    var c = triangle.2.lowHalf - origin
    if b.y < a.y { (a, b) = (b, a) }
    if c.y < b.y { (b, c) = (c, b) }
    if b.y < a.y { (a, b) = (b, a) }
    let long = Line(top: a, bottom: c)
    let upper = Line(top: a, bottom: b)
    let lower = Line(top: b, bottom: c)
    let top = Float(a.y)
    let middle = Float(b.y)
    let bottom = Float(c.y)
    @inline(__always) func sides(at ys: Samples, _ place: (Line, Samples) -> Samples) -> (left: Samples, right: Samples)
    {
      let one = place(long, ys)
      let other = (ys < Samples(repeating: middle)).choose(place(upper, ys), else: place(lower, ys))
      let inside = Self.between(top, bottom, ys)
      return (
        inside.choose(one.zip(other) { $0.atMost($1) }, else: Samples(repeating: 1e9)),
        inside.choose(one.zip(other) { $0.atLeast($1) }, else: Samples(repeating: -1e9))
      )
    }

    // The columns of all 16 rows are found at once, so that no loop below waits for its bounds.
    let above = sides(at: Samples.ramp) { $0.xs(at: $1) }
    let below = sides(at: Samples.ramp + 1) { $0.xs(at: $1) }
    var least = above.left.zip(below.left) { $0.atMost($1) }
    var most = above.right.zip(below.right) { $0.atLeast($1) }
    @inline(__always) func include(_ corner: SIMD2<Double>) {
      let x = Float(corner.x)
      let y = Samples(repeating: Float(corner.y))
      let holds = (Samples.ramp <= y) & (y <= Samples.ramp + 1)
      least = holds.choose(least.map { $0.atMost(x) }, else: least)
      most = holds.choose(most.map { $0.atLeast(x) }, else: most)
    }
    include(a)
    include(b)
    include(c)
    withUnsafeTemporaryAllocation(of: Ints.self, capacity: 4) { buffer in
      let width = Float(Grid.tileWidth)
      buffer[0] = least.low.clamped(0, width).truncated
      buffer[1] = least.high.clamped(0, width).truncated
      buffer[2] = (most.low + 1).clamped(0, width).truncated
      buffer[3] = (most.high + 1).clamped(0, width).truncated
      let columns = UnsafeRawPointer(buffer.baseAddress.unsafelyUnwrapped)
      for y in Self.rows(from: top, to: bottom) {
        let (left, right) = sides(at: Self.offsetsY + Float(y)) { $0.crossings($1) }
        for x in span(Int(load(Int32.self, at: columns + 4 &* y)), Int(load(Int32.self, at: columns + 64 + 4 &* y))) {
          let xs = Samples(repeating: Float(x))
          plot(x, y, (left <= xs) & (xs < right))
        }
      }
    }
  }

  @inline(__always) func walk(plane: PlanePatch, _ plot: (_ x: Int, _ y: Int, SampleSet) -> Void) {
    withUnsafeTemporaryAllocation(of: SampleInts.self, capacity: 32) { buffer in
      let cells = buffer.baseAddress.unsafelyUnwrapped
      for x in 0..<Grid.tileWidth { cells[x] = SampleInts(repeating: 0) }
      for y in 0..<Grid.tileHeight {
        if let edges = plane.edges { addWindings(of: edges, row: y, to: cells) }
        var winding = SampleInts(repeating: plane.edges == nil ? 1 : 0)
        for x in 0..<Grid.tileWidth {
          winding = SampleInts(winding.low &+ cells[x].low, winding.high &+ cells[x].high)
          plot(x, y, winding.test { $0 & (plane.isEvenOdd ? 1 : -1) != 0 })
        }
      }
    }
  }

  /// Sets each cell to how the winding number of each sample changes at that pixel.
  @inline(never) private func addWindings(
    of edges: UnsafeBufferPointer<SIMD4<Double>>, row: Int, to cells: UnsafeMutablePointer<SampleInts>
  ) {
    for x in 0..<Grid.tileWidth { cells[x] = SampleInts(repeating: 0) }
    let ys = Self.offsetsY + Float(row)
    for index in span(0, edges.count) {
      let start = edges[index].lowHalf - origin
      let end = edges[index].highHalf - origin
      let (top, bottom) = start.y < end.y ? (start, end) : (end, start)
      var remaining = Self.between(Float(top.y), Float(bottom.y), ys).bits
      guard remaining != 0, min(start.x, end.x) < Double(Grid.tileWidth) + 1 else { continue }
      let crossings = Line(top: top, bottom: bottom).crossings(ys)
      while remaining != 0 {
        let sample = remaining.trailingZeroBitCount & 15
        remaining &= remaining &- 1
        let before = crossings[sample].index(0, Grid.tileWidth)
        let x = Float(before) < crossings[sample] ? before &+ 1 : before
        let cell = UnsafeMutableRawPointer(cells + x) + 4 &* sample
        if x < Grid.tileWidth { store(load(Int32.self, at: cell) &+ (start.y < end.y ? 1 : -1), at: cell) }
      }
    }
  }
}
