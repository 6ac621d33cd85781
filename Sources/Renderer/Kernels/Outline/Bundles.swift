import LaminaKernelInterface
import LaminaSupport

/// The edges of contours in bundles of eight in a row, with a box around each bundle.
struct Bundles {
  struct Bundle: BitwiseCopyable {
    var slot: Int32
    var contour: Int32
    /// The width plus the height of its box.
    var size: Float
    /// A bit for each of its slots that has an edge.
    var edges: UInt8
    /// A bit for each of right, left, down and up, if all its edges run that way. Then they cannot cross each other.
    var ways: UInt8

    @inline(__always) static var none: Bundle { Bundle(slot: 0, contour: 0, size: 0, edges: 0, ways: 0) }
  }

  private(set) var all: UnsafeMutablePointer<Bundle>
  /// Wide enough for corners that have moved. A vector of empty boxes follows the last.
  private(set) var lefts, tops, rights, bottoms: UnsafeMutablePointer<Float>
  private(set) var count = 0
  /// The sum of the edges' heights.
  private(set) var height: Float = 0
  /// By their tops, if they have been put in that order.
  private var buckets: Buckets?

  /// With fewer, trying every pair is quicker than sorting.
  @inline(__always) static var leastSorted: Int { 256 }
  @inline(__always) static var margin: Float { 2 * Corner.jitter }

  @inline(__always) init(of contours: Contours, memory: inout Arena) {
    let capacity = contours.slotCount / 8 + 8
    all = memory.allocate(capacity)
    lefts = memory.allocate(4 * capacity)
    tops = lefts + capacity
    rights = tops + capacity
    bottoms = rights + capacity
    var heights = Floats.zero
    for contour in span(0, contours.count) {
      let end = Int(contours.spans[contour].end)
      for slot in stride(from: Int(contours.spans[contour].first), to: end, by: 8) {
        let edges = Segments(at: slot, of: contours)
        add(edges, at: slot, count: min(end - slot, 8), contour: contour)
        heights = heights + (edges.endY - edges.startY).magnitude
      }
    }
    height = heights.total
    all[count] = .none
    store(Floats(repeating: .infinity), at: lefts + count)
    store(Floats(repeating: .infinity), at: tops + count)
    store(Floats(repeating: -.infinity), at: rights + count)
    store(Floats(repeating: -.infinity), at: bottoms + count)
  }

  @inline(__always) private mutating func add(_ edges: Segments, at slot: Int, count edgeCount: Int, contour: Int) {
    let box = Floats.least(of: edges.left, edges.top, 0 - edges.right, 0 - edges.bottom) - Self.margin
    lefts[count] = box[0]
    tops[count] = box[1]
    rights[count] = -box[2]
    bottoms[count] = -box[3]
    let spare = UInt8(truncatingIfNeeded: 0xFF &<< edgeCount)
    @inline(__always) func ways(_ steps: Floats) -> UInt8 {
      ((steps > Self.margin).bits | spare == 0xFF ? 1 : 0) | ((steps < -Self.margin).bits | spare == 0xFF ? 2 : 0)
    }
    all[count] = Bundle(
      slot: Int32(truncatingIfNeeded: slot), contour: Int32(truncatingIfNeeded: contour),
      size: -(box[0] + box[2]) - (box[1] + box[3]), edges: ~spare,
      ways: ways(edges.endX - edges.startX) | ways(edges.endY - edges.startY) << 2)
    count += 1
  }

  /// Whether fewer boxes lie over each other along x than along y, as in a chart.
  @inline(never) func areSparserAcross(in box: Sides) -> Bool {
    var extents = SIMD2<Float>.zero
    for index in span(0, count) { extents += SIMD2(rights[index] - lefts[index], bottoms[index] - tops[index]) + 1 }
    return extents.x * (box.bottom - box.top + 1) < extents.y * (box.right - box.left + 1)
  }

  /// Swaps x and y.
  @inline(__always) mutating func transpose() {
    (lefts, tops) = (tops, lefts)
    (rights, bottoms) = (bottoms, rights)
  }

  @inline(never) mutating func sortByTop(in box: Sides, memory: inout Arena) {
    let buckets = Buckets(of: tops, count: count, from: box.top, to: box.bottom, memory: &memory)
    lefts = buckets.ordered(lefts, filler: .infinity, memory: &memory)
    tops = buckets.ordered(tops, filler: .infinity, memory: &memory)
    rights = buckets.ordered(rights, filler: -.infinity, memory: &memory)
    bottoms = buckets.ordered(bottoms, filler: -.infinity, memory: &memory)
    let sorted = memory.allocate(count + 1, of: Bundle.self)
    sorted[count] = .none
    for place in span(0, count) { sorted[place] = all[Int(buckets.order[place])] }
    all = sorted
    self.buckets = buckets
  }

  /// The bundles from this one on all lie below that at `index`.
  @inline(__always) func end(reaching index: Int) -> Int { buckets?.end(of: bottoms[index]) ?? count }

  /// Whether the next bundle goes on from this one in the same way, so that they touch but cannot cross.
  @inline(__always) func runsOn(from index: Int) -> Bool {
    let (own, next) = (all[index], all[index + 1])
    return own.ways & next.ways & (own.slot + 8 == next.slot ? 0xFF : 0) != 0
  }

  /// In every lane.
  @inline(__always) func box(at index: Int) -> Boxes {
    Boxes(
      left: Floats(repeating: lefts[index]), top: Floats(repeating: tops[index]),
      right: Floats(repeating: rights[index]),
      bottom: Floats(repeating: bottoms[index]))
  }

  @inline(__always) func boxes(from index: Int) -> Boxes {
    Boxes(
      left: load(Floats.self, at: lefts + index), top: load(Floats.self, at: tops + index),
      right: load(Floats.self, at: rights + index), bottom: load(Floats.self, at: bottoms + index))
  }
}

/// Eight boxes.
struct Boxes {
  var left, top, right, bottom: Floats

  @inline(__always) func touches(_ others: Boxes) -> UInt8 {
    ((others.left <= right) & (left <= others.right) & (others.top <= bottom) & (top <= others.bottom)).bits
  }
}
