import LaminaKernelInterface
import LaminaSupport

/// Closed polygons in pixels. Each lies in a run of slots: its corners, and then its first corner again until its edges
/// fill whole vectors. The edge of a slot runs to the next slot.
struct Contours {
  /// The slots of one polygon. That at `end` holds the first corner again.
  struct Span: BitwiseCopyable {
    var first, end: Int32
  }

  private(set) var xs, ys: UnsafeMutablePointer<Float>
  let spans: UnsafeMutablePointer<Span>
  private var nextCorners: UnsafePointer<Int32>?
  private(set) var count = 0
  private(set) var slotCount = 0
  private(set) var box = Sides(left: .infinity, top: .infinity, right: -.infinity, bottom: -.infinity)
  /// Of all corners. It is not a number if any of them is not.
  private(set) var sum = SIMD2<Double>.zero

  @inline(__always) init(_ polygons: PolygonList, memory: inout Arena) {
    let capacity = polygons.points.count + 8 * polygons.ends.count + 16
    xs = memory.allocate(capacity)
    ys = memory.allocate(capacity)
    spans = memory.allocate(polygons.ends.count)
    var start = 0
    for index in span(0, polygons.ends.count) {
      add(span(start, polygons.ends[index]), of: polygons)
      start = polygons.ends[index]
    }
    measure()
  }

  /// A corner that repeats the one before is left out, since an edge of no length has no sides.
  @inline(__always) private mutating func add(_ corners: Range<Int>, of polygons: PolygonList) {
    let first = slotCount
    var slot = first
    var previous = SIMD2<Float>(repeating: .nan)
    var total = SIMD2<Double>.zero
    for index in corners {
      let exact = polygons.pixel(index)
      let point = SIMD2(Float(exact.x), Float(exact.y))
      total += exact
      guard unsafeBitCast(point, to: UInt64.self) != unsafeBitCast(previous, to: UInt64.self) else { continue }
      xs[slot] = point.x
      ys[slot] = point.y
      slot += 1
      previous = point
    }
    sum += total
    if xs[first] == previous.x, ys[first] == previous.y { slot -= 1 }
    guard slot - first > 2 else { return }
    for vector in 0..<2 {
      store(Floats(repeating: xs[first]), at: xs + slot + 8 * vector)
      store(Floats(repeating: ys[first]), at: ys + slot + 8 * vector)
    }
    spans[count] = Span(first: Int32(truncatingIfNeeded: first), end: Int32(truncatingIfNeeded: slot))
    count += 1
    slotCount = first + (slot - first + 7) & ~7 + 1
  }

  @inline(__always) private mutating func measure() {
    guard count > 0 else { return }
    // A polygon that was left out may have written here.
    store(Floats(repeating: xs[slotCount - 1]), at: xs + slotCount)
    store(Floats(repeating: ys[slotCount - 1]), at: ys + slotCount)
    var least = (x: load(Floats.self, at: xs), y: load(Floats.self, at: ys))
    var most = least
    for slot in stride(from: 8, to: slotCount - 1, by: 8) {
      let x = load(Floats.self, at: xs + slot)
      let y = load(Floats.self, at: ys + slot)
      least = (least.x.atMost(x), least.y.atMost(y))
      most = (most.x.atLeast(x), most.y.atLeast(y))
    }
    box = Sides(left: least.x.least, top: least.y.least, right: most.x.most, bottom: most.y.most)
  }

  /// Must come before `corner(after:)`.
  @inline(__always) mutating func numberCorners(memory: inout Arena) {
    let next = memory.allocate(slotCount + 8, of: Int32.self)
    for slot in stride(from: 0, to: slotCount, by: 8) {
      store(Ints(1, 2, 3, 4, 5, 6, 7, 8) &+ Ints(repeating: Int32(truncatingIfNeeded: slot)), at: next + slot)
    }
    for index in span(0, count) { next[Int(spans[index].end) - 1] = spans[index].first }
    nextCorners = UnsafePointer(next)
  }

  /// The slot of the corner at which an edge ends, which for a polygon's last edge is its first.
  @inline(__always) func corner(after slot: Int) -> Int { Int(nextCorners.unsafelyUnwrapped[slot]) }

  /// Swaps x and y.
  @inline(__always) mutating func transpose() {
    (xs, ys) = (ys, xs)
    box = Sides(left: box.top, top: box.left, right: box.bottom, bottom: box.right)
  }

  /// Whether there is one polygon, which goes once round a point and never turns back as seen from it. Such a one cannot
  /// overlap itself, and most small shapes are such.
  @inline(__always) func isStarShaped(about centre: SIMD2<Float>) -> Bool {
    guard count == 1 else { return false }
    var turns = (left: 0, right: 0)
    var rounds = 0
    for slot in stride(from: 0, to: slotCount - 1, by: 8) {
      let edges = Segments(at: slot, of: self).moved(by: centre)
      let turn: Floats = edges.startX * edges.endY - edges.startY * edges.endX
      turns.left += (turn > 0).bits.nonzeroBitCount
      turns.right += (turn < 0).bits.nonzeroBitCount
      rounds += ((edges.startY <= .zero) & (edges.endY > 0)).bits.nonzeroBitCount
    }
    return rounds == 1 && max(turns.left, turns.right) == Int(spans[0].end)
  }
}

/// Eight edges in a row.
struct Segments {
  var startX, startY, endX, endY: Floats

  @inline(__always) init(at slot: Int, xs: UnsafePointer<Float>, ys: UnsafePointer<Float>) {
    startX = load(Floats.self, at: xs + slot)
    startY = load(Floats.self, at: ys + slot)
    endX = load(Floats.self, at: xs + slot + 1)
    endY = load(Floats.self, at: ys + slot + 1)
  }

  @inline(__always) init(at slot: Int, of contours: Contours) { self.init(at: slot, xs: contours.xs, ys: contours.ys) }

  @inline(__always) var left: Floats { startX.atMost(endX) }
  @inline(__always) var right: Floats { startX.atLeast(endX) }
  @inline(__always) var top: Floats { startY.atMost(endY) }
  @inline(__always) var bottom: Floats { startY.atLeast(endY) }

  @inline(__always) var boxes: Boxes { Boxes(left: left, top: top, right: right, bottom: bottom) }

  /// As seen from another origin.
  @inline(__always) func moved(by origin: SIMD2<Float>) -> Segments {
    var moved = self
    moved.startX = startX - origin.x
    moved.startY = startY - origin.y
    moved.endX = endX - origin.x
    moved.endY = endY - origin.y
    return moved
  }

  /// With some of them running the other way.
  @inline(__always) func reversing(_ lanes: Lanes) -> Segments {
    var turned = self
    turned.startX = lanes.choose(endX, else: startX)
    turned.startY = lanes.choose(endY, else: startY)
    turned.endX = lanes.choose(startX, else: endX)
    turned.endY = lanes.choose(startY, else: endY)
    return turned
  }
}
