import LaminaKernelInterface
import LaminaSupport

/// The winding number on the left of each contour's first edge, as it leaves its corner. A ray runs to the right from that
/// corner, and counts the edges that it meets.
struct StartWindings {
  let values: UnsafeMutablePointer<Int32>
  /// As the `CrossingFinder` counts it.
  private(set) var work = 0
  private let contours: Contours

  /// With fewer, trying every ray on every bundle is quicker than sorting.
  @inline(__always) private static var leastSorted: Int { 48 }
  @inline(__always) private static var workPerMeeting: Int { 8 }

  /// It gives up once `work` passes `mostWork`.
  @inline(never) init(of contours: Contours, bundles: Bundles, mostWork: Int, memory: inout Arena) {
    self.contours = contours
    let count = contours.count
    values = memory.allocate(count)
    var xs = memory.allocate(count + 8, of: Float.self)
    var ys = memory.allocate(count + 8, of: Float.self)
    // A contour that lies wholly to the right of a corner adds up to nothing, and is passed over.
    let lefts = memory.allocate(count, of: Float.self)
    for contour in span(0, count) {
      let first = Int(contours.spans[contour].first)
      xs[contour] = contours.xs[first]
      ys[contour] = contours.ys[first]
      lefts[contour] = .infinity
      values[contour] = rayStartsOnLeft(of: contours.spans[contour]) ? 0 : 1
    }
    store(Floats(repeating: .infinity), at: xs + count)
    store(Floats(repeating: .infinity), at: ys + count)
    for index in span(0, bundles.count) {
      let left = lefts + Int(bundles.all[index].contour)
      left.pointee = left.pointee < bundles.lefts[index] ? left.pointee : bundles.lefts[index]
    }
    var buckets: Buckets?
    if count >= Self.leastSorted {
      let sorted = Buckets(of: ys, count: count, from: contours.box.top, to: contours.box.bottom, memory: &memory)
      xs = sorted.ordered(xs, filler: .infinity, memory: &memory)
      ys = sorted.ordered(ys, filler: .infinity, memory: &memory)
      buckets = sorted
    }

    for index in span(0, bundles.count) where work <= mostWork {
      let bundle = bundles.all[index]
      let rays = span(buckets?.start(of: bundles.tops[index]) ?? 0, buckets?.end(of: bundles.bottoms[index]) ?? count)
      work += rays.count / 16
      var reach = bundles.box(at: index)
      reach.left = Floats(repeating: lefts[Int(bundle.contour)])
      for first in stride(from: rays.lowerBound, to: rays.upperBound, by: 8) {
        let x = load(Floats.self, at: xs + first)
        let y = load(Floats.self, at: ys + first)
        var met = reach.touches(Boxes(left: x, top: y, right: x, bottom: y))
        while met != 0 {
          let place = first + met.trailingZeroBitCount
          add(bundle, toRayOf: buckets.map { Int($0.order[place]) } ?? place)
          met &= met - 1
          work += Self.workPerMeeting
        }
      }
    }
  }

  /// The corner's own two edges part the directions into a left and a right side. The left sweeps anticlockwise from the
  /// edge that leaves to the one that arrives, so it holds the ray if it starts at the greater angle.
  @inline(__always) private func rayStartsOnLeft(of span: Contours.Span) -> Bool {
    let corner = Corner(Int(span.first), of: contours)
    let next = Corner(Int(span.first) + 1, of: contours)
    let previous = Corner(Int(span.end) - 1, of: contours)
    let nextIsBelow = next.point.y <= corner.point.y
    guard nextIsBelow == (previous.point.y <= corner.point.y) else { return nextIsBelow }
    return previous.side(from: corner, to: next) < 0
  }

  @inline(__always) private func add(_ bundle: Bundles.Bundle, toRayOf contour: Int) {
    let origin = Int(contours.spans[contour].first)
    let edges = Segments(at: Int(bundle.slot), of: contours).moved(by: SIMD2(contours.xs[origin], contours.ys[origin]))
    var level = ((edges.top < Bundles.margin) & (edges.bottom > -Bundles.margin)).bits & bundle.edges
    // Those that lie well to one side of the corner, and end well above and below it, need no doubles.
    let passes = ((edges.top < -Bundles.margin) & (edges.bottom > Bundles.margin)).bits & level
    let onRight = passes & (edges.left > Bundles.margin).bits
    let falling = (edges.endY < 0).bits
    values[contour] += Int32(truncatingIfNeeded: onRight.nonzeroBitCount - 2 * (onRight & falling).nonzeroBitCount)
    level &= ~onRight & ~(edges.right < -Bundles.margin).bits
    while level != 0 {
      let slot = Int(bundle.slot) + level.trailingZeroBitCount
      level &= level - 1
      let next = contours.corner(after: slot)
      guard slot != origin, next != origin else { continue }
      let corner = Corner(origin, of: contours)
      let start = Corner(slot, of: contours)
      let end = Corner(next, of: contours)
      let rise: Int32 = (end.point.y > corner.point.y ? 1 : 0) - (start.point.y > corner.point.y ? 1 : 0)
      let isOnLeft = corner.side(from: start, to: end) > 0
      values[contour] += isOnLeft == (rise > 0) ? rise : 0
    }
  }
}
