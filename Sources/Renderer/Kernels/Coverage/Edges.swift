import CCPU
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
  let cells = Cells(of: outline, on: target, scratch: scratch)
  let origin = SIMD2(Float(outline.left &* 8), Float(target.sheet.top))
  guard !outline.isTangled else { return Scanlines.add(outline, to: cells, origin: origin) }
  var queue = PieceQueue(for: cells, scratch: scratch)
  outline.forEachChain(from: cells.top, to: cells.bottom, below: origin.y) { chain in
    outline.forEachVector(of: chain) { segments, counted in
      let edges = Edges(segments.moved(by: origin))
      let upper = edges.top.atLeast(cells.top)
      let lower = edges.bottom.atMost(cells.bottom)
      let shown = (lower - upper > Edges.leastHeight).bits & counted
      guard shown != 0 else { return }
      // Which way an edge goes depends on that edge and its chain alone, and so no pixel depends on the target.
      let tiny = edges.areTiny.bits & counted
      let takesTiny = tiny.nonzeroBitCount >= 5
      if takesTiny { cells.add(tiny: edges, lanes: shown & tiny) }
      queue.add(edges, lanes: takesTiny ? shown & ~tiny : shown, from: upper, to: lower)
    }
  }
  queue.empty()
}

extension Outline {
  /// Visits the chains that reach some rows. They are sifted with no branch, and the next one's points are fetched ahead.
  @inline(__always) fileprivate func forEachChain(
    from top: Float, to bottom: Float, below origin: Float, _ body: (Chain) -> Void
  ) {
    for first in stride(from: 0, to: Int(chainCount), by: UInt64.bitWidth) {
      var wanted: UInt64 = 0
      for index in span(0, min(Int(chainCount) &- first, UInt64.bitWidth)) {
        let chain = chains[first &+ index]
        let reaches: UInt64 = (chain.bottom - origin > top ? 1 : 0) & (chain.top - origin < bottom ? 1 : 0)
        wanted |= reaches &<< UInt64(truncatingIfNeeded: index)
      }
      while wanted != 0 {
        let chain = chains[first &+ wanted.trailingZeroBitCount]
        wanted &= wanted &- 1
        let next = Int(wanted == 0 ? chain.first : chains[first &+ wanted.trailingZeroBitCount].first)
        for offset in 0..<2 {
          lamina_prefetch(xs + next + Chain.length &* offset)
          lamina_prefetch(ys + next + Chain.length &* offset)
        }
        body(chain)
      }
    }
  }

  /// Visits a chain's edges eight at a time, with a bit for each that counts.
  @inline(__always) func forEachVector(of chain: Chain, _ body: (Segments, _ counted: UInt8) -> Void) {
    var point = Int(chain.first)
    var shown = chain.shown
    var reversed = chain.reversed
    repeat {
      let edges = Segments(at: point, xs: xs, ys: ys).reversing(Lanes(bits: UInt8(truncatingIfNeeded: reversed)))
      body(edges, UInt8(truncatingIfNeeded: shown))
      point &+= 8
      shown >>= 8
      reversed >>= 8
    } while shown != 0
  }
}

/// Eight edges in a row. Whatever is worked out once for an edge is worked out for all of them together.
struct Edges {
  let startX, startY, endY: Floats
  let top, bottom, left, right, slope: Floats
  /// How fast the area grows, with the square of the distance, while the edge crosses a scanline.
  let curvature: Floats

  @inline(__always) static var unit: Float { 65536 }
  @inline(__always) static var leastHeight: Float { 1e-6 }
  @inline(__always) private static var leastWidth: Float { 1e-9 }

  @inline(__always) init(_ segments: Segments) {
    startX = segments.startX
    startY = segments.startY
    endY = segments.endY
    top = segments.top
    bottom = segments.bottom
    left = segments.left
    right = segments.right
    slope = (segments.endX - startX) / (endY - startY)
    curvature = (endY - startY) * (Self.unit / 2) / (right - left).atLeast(Self.leastWidth)
  }

  /// Those within two columns and two rows. No edge lies left of the origin.
  @inline(__always) var areTiny: Lanes { (right - Floats(left.truncated) < 2) & (bottom - top.floor < 2) }
}

/// What an edge does in one scanline, for 8 scanlines of one edge or for one scanline each of 8 edges.
struct Crossing {
  private let height: Ints
  private let width, scale, curvature: Floats
  private var reach: Floats
  private var crossed = Floats.zero
  private var covered = Ints.zero

  /// The ends are measured from the scanline's top, and `firstColumn` from the edge's start.
  @inline(__always) init(startY: Floats, endY: Floats, slope: Floats, curvature: Floats, firstColumn: Floats) {
    // Where the edge enters and leaves the scanline. If it misses it, it gets no height and no width.
    let entry = startY.clamped(0, 1)
    let exit = endY.clamped(0, 1)
    height = (exit * Edges.unit).truncated &- (entry * Edges.unit).truncated
    let run = (exit - entry) * slope
    width = run.magnitude
    scale = Floats(height)
    reach = (startY - entry) * slope + firstColumn - run.atMost(0)
    self.curvature = curvature
  }

  /// The change in the next column. The area right of the edge grows as a parabola while it lasts, and then evenly.
  @inline(__always) mutating func nextColumn() -> Ints {
    reach = reach + 1
    let ahead = reach.atLeast(0)
    let next = ahead.atMost(width)
    let total = ((next - crossed) * (next + crossed) * curvature + (ahead - next).atMost(1) * scale).truncated
    defer {
      crossed = next
      covered = total
    }
    return total &- covered
  }

  /// The change in the column after the edge's last.
  @inline(__always) var rest: Ints { height &- covered }
}
