import LaminaKernelInterface
import LaminaSupport

// Summed signed area is a pixel's coverage only if the winding number is 0 or 1 all over it. So an outline that may
// overlap itself is untangled: its edges are cut where they cross, and only the pieces that part inside from outside are
// kept, all turned one way.

extension KernelSet {
  package func outline(of polygons: PolygonList, within limits: Sides, memory: inout Arena) -> OutlineDraft? {
    let contours = Contours(polygons, memory: &memory)
    let box = contours.box
    guard (contours.sum.x + contours.sum.y).isFinite, box.left >= limits.left, box.top >= limits.top,
      box.right <= limits.right, box.bottom <= limits.bottom
    else { return nil }
    var draft = OutlineDraft(box: box, isEvenOdd: polygons.isEvenOdd)
    let centre = contours.sum / Double(polygons.points.count)
    if !polygons.mayOverlap || contours.count == 0
      || contours.isStarShaped(about: SIMD2(Float(centre.x), Float(centre.y)))
    {
      draft.take(contours, memory: &memory) { _ in 1 }
    } else if !draft.untangle(contours, memory: &memory) {
      draft.take(contours, memory: &memory) { _ in 1 }
      draft.isTangled = true
    }
    return draft
  }
}

extension OutlineDraft {
  /// They take about 100 bytes each while they are sorted.
  @inline(__always) private static var mostCrossings: Int { 1 << 20 }
  /// The search may take as long as scanning the outline would, and some hundredths of a second in any case.
  @inline(__always) private static var leastWork: Int { 32 << 20 }

  /// Returns false if the outline is too tangled.
  @inline(never) fileprivate mutating func untangle(_ upright: Contours, memory: inout Arena) -> Bool {
    var contours = upright
    contours.numberCorners(memory: &memory)
    var bundles = Bundles(of: contours, memory: &memory)
    let mostWork = Self.leastWork + Int(bundles.height) * Scanlines.perRow
    let isTransposed = bundles.count >= Bundles.leastSorted && bundles.areSparserAcross(in: contours.box)
    if isTransposed {
      contours.transpose()
      bundles.transpose()
    }
    if bundles.count >= Bundles.leastSorted { bundles.sortByTop(in: contours.box, memory: &memory) }

    var finder = CrossingFinder(in: contours, bundles: bundles, memory: &memory)
    let hasAll = finder.find(mostCrossings: Self.mostCrossings, mostWork: mostWork, memory: &memory)
    work = finder.work
    guard hasAll else { return false }
    var cuts = finder.cuts
    if cuts.count == 0, contours.count == 1 {
      take(upright, memory: &memory) { _ in 1 }
      return true
    }

    let windings = StartWindings(of: contours, bundles: bundles, mostWork: mostWork, memory: &memory)
    work += windings.work
    guard windings.work <= mostWork else { return false }
    if cuts.count == 0 {
      take(upright, memory: &memory) { [isEvenOdd] in Border.turn(left: Int(windings.values[$0]), isEvenOdd: isEvenOdd)
      }
      return true
    }

    cuts.sort(slotCount: contours.slotCount, memory: &memory)
    guard
      let border = Border(of: contours, cuts: cuts, windings: windings.values, isEvenOdd: isEvenOdd, memory: &memory)
    else { return false }
    let (xs, ys) = isTransposed ? (border.ys, border.xs) : (border.xs, border.ys)
    var chains = ChainList(ys: ys, pointCount: border.count, contourCount: contours.count, memory: &memory)
    for contour in span(0, contours.count) {
      chains.add(border.spans[contour]) { load(Ints.self, at: border.turns + $0) }
    }
    take(xs: xs, ys: ys, count: border.count + 8, chains: chains)
    return true
  }

  /// Whole contours, each with one of `Border`'s turns.
  @inline(__always) fileprivate mutating func take(_ contours: Contours, memory: inout Arena, turn: (Int) -> Int32) {
    var chains = ChainList(
      ys: contours.ys, pointCount: contours.slotCount, contourCount: contours.count, memory: &memory)
    for contour in span(0, contours.count) {
      let turns = Ints(repeating: turn(contour))
      chains.add(contours.spans[contour]) { _ in turns }
    }
    take(xs: contours.xs, ys: contours.ys, count: contours.slotCount, chains: chains)
  }

  @inline(__always) private mutating func take(
    xs: UnsafePointer<Float>, ys: UnsafePointer<Float>, count: Int, chains: ChainList
  ) {
    self.xs = UnsafeBufferPointer(start: xs, count: count)
    self.ys = UnsafeBufferPointer(start: ys, count: count)
    self.chains = UnsafeBufferPointer(start: chains.all, count: chains.count)
  }
}
