import LaminaKernelInterface

// How an edge becomes coverage.
//
// A pixel's signed area is a sum over the edges: each adds the area of the pixel that lies right of it, positive if it
// runs down. Take one scanline, in which an edge has the height h and spans the width w, and let r be how far a
// column's right side lies past the edge's leftmost point there.
//
//       0      w
//       ·.     ·           At distance t from the leftmost point, the part of the scanline's height that lies right
//       ·  ˙.  ·           of the edge is h·t/w while t < w, and h after that. Its integral up to r is the area
//   ────·────˙.·──|──      S(r) = h·min(r, w)² / 2w + h·max(r − w, 0),
//                 r        and one column holds S(r) − S(r − 1).
//
// With c = min(r, w), and c′ the same for the column before, that is
//
//   (c − c′)(c + c′) · h/2w  +  h · min(max(r, 0) − c, 1).
//
// h/w is the same in every scanline, so h/2w is one constant of the edge, `curvature`. Nothing here branches on the
// slope, so the 8 lanes of a vector can be 8 scanlines. The cells take only the change from one column to the next:
// beyond the edge it is zero, so the work ends where the edge does, and `Coverage` sums it up again. Areas are whole
// numbers, and the last cell takes whatever is missing from h. So a closed outline sums to exactly zero outside,
// however each part was rounded.

/// Adds the area that lies right of each edge of an outline to the cells, 65536 for a whole pixel.
@inline(never) func addEdges(of outline: Outline, on target: Target, scratch: CoverageScratch) {
  let origin = SIMD2(Float(outline.left &* 8), Float(target.sheet.top))
  let top = Float(target.blocks.top &* 8)
  let bottom = Float(target.blocks.bottom &* 8)
  let blocks = Int(outline.right &- outline.left) &+ 1
  for index in span(0, Int(outline.chainCount)) {
    let chain = outline.chains[index]
    guard chain.bottom - origin.y > top, chain.top - origin.y < bottom else { continue }
    for point in span(Int(chain.first), Int(chain.last)) {
      let edge = Edge(from: outline.points[point] - origin, to: outline.points[point &+ 1] - origin)
      let upper = greater(edge.top, top)
      let lower = lesser(edge.bottom, bottom)
      guard lower - upper > 1e-6 else { continue }
      var strip = Int(upper) >> 3
      // A steep, short edge takes the same few columns in every strip, which are known before any division ends.
      let isNarrow = edge.right - edge.left < 4
      repeat {
        let y = Float(strip &* 8)
        let columns = isNarrow ? (edge.left, edge.right) : edge.columns(from: y, to: y + 8)
        edge.add(
          atY: y, first: Int(columns.0), last: Int(columns.1), cells: scratch.cells + strip &* blocks &* 8,
          marks: scratch.marks + strip &* blocks)
        strip &+= 1
      } while Float(strip &* 8) < lower
    }
  }
}

// One instruction each, where `min` and `max` take three for the sake of NaN.
@inline(__always) private func lesser(_ a: Float, _ b: Float) -> Float { a < b ? a : b }
@inline(__always) private func greater(_ a: Float, _ b: Float) -> Float { a > b ? a : b }

private struct Edge {
  let start, end: SIMD2<Float>
  let top, bottom, left, right, slope: Float
  /// How fast the area grows, with the square of the distance, while the edge crosses a scanline.
  let curvature: Float

  @inline(__always) private static var unit: Float { 65536 }

  @inline(__always) init(from start: SIMD2<Float>, to end: SIMD2<Float>) {
    self.start = start
    self.end = end
    top = lesser(start.y, end.y)
    bottom = greater(start.y, end.y)
    left = lesser(start.x, end.x)
    right = greater(start.x, end.x)
    slope = (end.x - start.x) / (end.y - start.y)
    curvature = (end.y - start.y) * (Self.unit / 2) / greater(right - left, 1e-9)
  }

  @inline(__always) func columns(from upper: Float, to lower: Float) -> (Float, Float) {
    let a = start.x + (upper - start.y) * slope
    let b = start.x + (lower - start.y) * slope
    return (lesser(greater(lesser(a, b), left), right), greater(lesser(greater(a, b), right), left))
  }

  @inline(__always) func add(
    atY y: Float, first: Int, last: Int, cells: UnsafeMutablePointer<Ints>, marks: UnsafeMutablePointer<UInt8>
  ) {
    // Where the edge enters and leaves each of the 8 scanlines. Those that it misses get no height and no width.
    let scanlines = Floats.ramp + y
    let fromStart = start.y - scanlines
    let entry = fromStart.clamped(0, 1)
    let exit = (end.y - scanlines).clamped(0, 1)
    let height = (exit * Self.unit).truncated &- (entry * Self.unit).truncated
    let run = (exit - entry) * slope
    let width = run.magnitude
    let scale = Floats(height)

    // In each scanline, the area right of the edge grows as a parabola while the edge lasts, and then evenly.
    var reach = (fromStart - entry) * slope + (Float(first) - start.x) - run.atMost(0)
    var crossed = Floats.zero
    var covered = Ints.zero
    var column = first
    repeat {
      marks[column >> 3] = 1
      // Most edges end within four columns, so this loop is well predicted. Columns past the end add zero.
      for offset in 0..<4 {
        reach = reach + 1
        let ahead = reach.atLeast(0)
        let next = ahead.atMost(width)
        let total = ((next - crossed) * (next + crossed) * curvature + (ahead - next).atMost(1) * scale).truncated
        cells[column &+ offset] &+= total &- covered
        crossed = next
        covered = total
      }
      column &+= 4
    } while column <= last
    cells[column] &+= height &- covered
    marks[last >> 3] = 1
    marks[(last &+ 2) >> 3] = 1
  }
}
