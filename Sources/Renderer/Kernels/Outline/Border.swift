import LaminaKernelInterface
import LaminaSupport

/// Walks along the contours, and keeps the pieces that part inside from outside, all turned one way. The winding number
/// changes by one at each cut.
struct Border {
  private(set) var xs, ys: UnsafeMutablePointer<Float>
  /// For the edge that leaves each point: 1, -1 if it counts as running the other way, or 0 if it parts nothing.
  let turns: UnsafeMutablePointer<Int32>
  /// The points of each contour.
  let spans: UnsafeMutablePointer<Contours.Span>
  private(set) var count = 0

  /// 1 or -1 where the rule tells the two sides of an edge apart, given the winding number on its left.
  @inline(__always) static func turn(left winding: Int, isEvenOdd: Bool) -> Int32 {
    let bits = isEvenOdd ? 1 : -1
    return (winding & bits != 0 ? 1 : 0) - ((winding - 1) & bits != 0 ? 1 : 0)
  }

  /// Nil if a walk ends with another winding number than it began with, so that a crossing has been misjudged.
  @inline(never) init?(
    of contours: Contours, cuts: CutList, windings: UnsafePointer<Int32>, isEvenOdd: Bool, memory: inout Arena
  ) {
    let capacity = contours.slotCount + cuts.count + 16
    let xs = memory.allocate(capacity, of: Float.self)
    let ys = memory.allocate(capacity, of: Float.self)
    let turns = memory.allocate(capacity, of: Int32.self)
    spans = memory.allocate(contours.count)
    var count = 0
    /// It writes whole vectors. What follows writes over the excess, or over all if the piece parts nothing.
    @inline(__always) func copy(_ slots: Range<Int>, turn: Int32) {
      var done = 0
      repeat {
        store(load(Floats.self, at: contours.xs + slots.lowerBound + done), at: xs + count + done)
        store(load(Floats.self, at: contours.ys + slots.lowerBound + done), at: ys + count + done)
        store(Ints(repeating: turn), at: turns + count + done)
        done += 8
      } while done < slots.count
      count += slots.count * Int(turn & 1)
    }

    var cut = cuts.all
    for contour in span(0, contours.count) {
      let end = Int(contours.spans[contour].end)
      var next = Int(contours.spans[contour].first)
      var winding = Int(windings[contour])
      var turn = Self.turn(left: winding, isEvenOdd: isEvenOdd)
      spans[contour].first = Int32(truncatingIfNeeded: count)
      while cut < cuts.all + cuts.count, cut.pointee.slot < end {
        copy(span(next, cut.pointee.slot + 1), turn: turn)
        next = cut.pointee.slot + 1
        winding += cut.pointee.change
        let before = turn
        turn = Self.turn(left: winding, isEvenOdd: isEvenOdd)
        xs[count] = cut.pointee.point.x
        ys[count] = cut.pointee.point.y
        turns[count] = turn
        count += Int((before | turn) & 1)
        cut += 1
      }
      guard winding == Int(windings[contour]) else { return nil }
      copy(span(next, end + 1), turn: turn)
      spans[contour].end = Int32(truncatingIfNeeded: count - 1)
    }
    store(Floats(repeating: contours.xs[0]), at: xs + count)
    store(Floats(repeating: contours.ys[0]), at: ys + count)
    self.xs = xs
    self.ys = ys
    self.turns = turns
    self.count = count
  }
}
