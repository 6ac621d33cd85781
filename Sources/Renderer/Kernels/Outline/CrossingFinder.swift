import LaminaKernelInterface
import LaminaSupport

/// Finds every crossing of two edges. Three sieves in floats each hand a list to the next: bundles whose boxes touch, an
/// edge and a bundle whose boxes touch, and two edges that come near. Only the last are tried in doubles.
struct CrossingFinder {
  private(set) var cuts: CutList
  /// Tests of eight things at once, which take a nanosecond or two each.
  private(set) var work = 0
  private let contours: Contours
  private let bundles: Bundles
  private let table = LaneTable.shared
  private let bundlePairs, edgesByBundles, edgePairs: Sieve

  @inline(__always) private static var workPerCrossing: Int { 16 }

  @inline(__always) init(in contours: Contours, bundles: Bundles, memory: inout Arena) {
    self.contours = contours
    self.bundles = bundles
    cuts = CutList(memory: &memory)
    bundlePairs = Sieve(memory: &memory)
    edgesByBundles = Sieve(memory: &memory)
    edgePairs = Sieve(memory: &memory)
  }

  /// Returns false if it gave up.
  @inline(never) mutating func find(mostCrossings: Int, mostWork: Int, memory: inout Arena) -> Bool {
    let bundles = bundles
    var sieve = bundlePairs
    for index in span(0, bundles.count) {
      sieve.add(bundles.all[index].ways == 0 ? 1 : 0, from: index, with: index)
      let box = bundles.box(at: index)
      let end = bundles.end(reaching: index)
      var other = index + (bundles.runsOn(from: index) ? 2 : 1)
      repeat {
        sieve.add(box.touches(bundles.boxes(from: other)), from: other, with: index)
        other += 8
        if sieve.count >= Sieve.capacity - 1 {
          sift(sieve.empty(by: table), memory: &memory)
          work += Sieve.capacity / 2
          guard cuts.count <= 2 * mostCrossings, work <= mostWork else { return false }
        }
      } while other < end
    }
    sift(sieve.empty(by: table), memory: &memory)
    return true
  }

  @inline(never) private mutating func sift(_ pairs: Sieve.Pairs, memory: inout Arena) {
    for first in stride(from: 0, to: pairs.count, by: Sieve.capacity) {
      let rows = edgesNearBundles(pairs, in: span(first, min(first + Sieve.capacity, pairs.count)))
      for first in stride(from: 0, to: rows.count, by: Sieve.capacity) {
        let candidates = edgesNearEdges(rows, in: span(first, min(first + Sieve.capacity, rows.count)))
        cuts.reserve(2 * candidates.count, memory: &memory)
        cut(candidates)
        work += Self.workPerCrossing * candidates.count
      }
      work += rows.count
    }
    work += pairs.count
  }

  /// Of each pair, the bundle with fewer edges near the other gives its edges.
  @inline(never) private func edgesNearBundles(_ pairs: Sieve.Pairs, in range: Range<Int>) -> Sieve.Pairs {
    let (bundles, contours) = (bundles, contours)
    var result = edgesByBundles
    @inline(__always) func edges(of index: Int, touching other: Int) -> UInt8 {
      let edges = Segments(at: Int(bundles.all[index].slot), of: contours)
      return bundles.all[index].edges & bundles.box(at: other).touches(edges.boxes)
    }
    for index in range {
      let (first, second) = pairs[index]
      let ofFirst = edges(of: first, touching: second)
      let ofSecond = edges(of: second, touching: first)
      // All ones if the second has fewer.
      let swaps = (ofSecond.nonzeroBitCount - ofFirst.nonzeroBitCount) >> 63
      let change = (first ^ second) & swaps
      result.add(
        ofFirst ^ (ofFirst ^ ofSecond) & UInt8(truncatingIfNeeded: swaps), from: Int(bundles.all[first ^ change].slot),
        with: second ^ change)
    }
    return result.empty(by: table)
  }

  /// Two edges cross if, across each, their middles are no farther apart than the other reaches.
  @inline(never) private func edgesNearEdges(_ rows: Sieve.Pairs, in range: Range<Int>) -> Sieve.Pairs {
    let (bundles, contours) = (bundles, contours)
    var result = edgePairs
    for index in range {
      let (edge, other) = rows[index]
      let bundle = bundles.all[other]
      let start = (x: Floats(repeating: contours.xs[edge]), y: Floats(repeating: contours.ys[edge]))
      let end = (x: Floats(repeating: contours.xs[edge + 1]), y: Floats(repeating: contours.ys[edge + 1]))
      let others = Segments(at: Int(bundle.slot), of: contours)
      let own: (x: Floats, y: Floats) = (end.x - start.x, end.y - start.y)
      let theirs: (x: Floats, y: Floats) = (others.endX - others.startX, others.endY - others.startY)
      let apart: (x: Floats, y: Floats) = (
        (others.startX - start.x) + (others.endX - end.x), (others.startY - start.y) + (others.endY - end.y)
      )
      @inline(__always) func cross(_ a: (x: Floats, y: Floats), _ b: (x: Floats, y: Floats)) -> Floats {
        (a.x * b.y - a.y * b.x).magnitude
      }
      // What rounding and moving the corners can change.
      let size: Floats = own.x.magnitude + own.y.magnitude + bundle.size
      let reach: Floats = cross(own, theirs) + size * (size * Float(1e-6) + 5 * Corner.jitter)
      let near = (cross(own, apart).atLeast(cross(theirs, apart)) <= reach).bits
      let wanted = bundle.edges & Self.partners(ofLane: edge - Int(bundle.slot))
      result.add(near & wanted, from: Int(bundle.slot), with: edge)
    }
    return result.empty(by: table)
  }

  /// The lanes of a bundle that an edge is tried against, given its place from the bundle's start. It meets its neighbours
  /// anyway, and within its own bundle the earlier edges have tried it.
  @inline(__always) private static func partners(ofLane lane: Int) -> UInt8 {
    let beyondNext = UInt(bitPattern: lane + 1) <= 8 ? 0xFF &<< (lane + 2) : 0xFF
    return UInt8(truncatingIfNeeded: beyondNext & (lane == 8 ? 0x7F : 0xFF))
  }

  @inline(never) private mutating func cut(_ candidates: Sieve.Pairs) {
    let contours = contours
    var cuts = cuts
    for index in span(0, candidates.count) {
      let (first, second) = candidates[index]
      let slots = (afterFirst: contours.corner(after: first), afterSecond: contours.corner(after: second))
      guard slots.afterFirst != second, slots.afterSecond != first else { continue }
      let a = Corner(first, of: contours)
      let b = Corner(slots.afterFirst, of: contours)
      let c = Corner(second, of: contours)
      let d = Corner(slots.afterSecond, of: contours)
      let starts = SIMD2(a.side(from: c, to: d), c.side(from: a, to: b))
      let ends = SIMD2(b.side(from: c, to: d), d.side(from: a, to: b))
      guard (starts.x > 0) != (ends.x > 0), (starts.y > 0) != (ends.y > 0) else { continue }
      let shares = starts / (starts - ends)
      let exact = a.point + (b.point - a.point) * shares.x
      let point = SIMD2(
        Self.confined(Float(exact.x), toEdges: first, second, along: contours.xs),
        Self.confined(Float(exact.y), toEdges: first, second, along: contours.ys))
      cuts.append(Cut(slot: first, share: shares.x, goesLeft: ends.x > 0, point: point))
      cuts.append(Cut(slot: second, share: shares.y, goesLeft: ends.y > 0, point: point))
    }
    self.cuts = cuts
  }

  /// Undoes the moving of the corners as far as it matters: an upright or a level edge stays so.
  @inline(__always) private static func confined(
    _ value: Float, toEdges first: Int, _ second: Int, along axis: UnsafePointer<Float>
  ) -> Float {
    @inline(__always) func lesser(_ a: Float, _ b: Float) -> Float { a < b ? a : b }
    @inline(__always) func greater(_ a: Float, _ b: Float) -> Float { a > b ? a : b }
    let least = greater(lesser(axis[first], axis[first + 1]), lesser(axis[second], axis[second + 1]))
    let most = lesser(greater(axis[first], axis[first + 1]), greater(axis[second], axis[second + 1]))
    return lesser(greater(value, least), most)
  }
}
