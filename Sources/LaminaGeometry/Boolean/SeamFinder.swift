import LaminaSupport

/// Tells, in a few nanoseconds for each edge, whether some edges lie on each other and run the same way.
package struct SeamFinder: ~Copyable {
  /// Other modules destroy the buffer that holds these, and fail to link if the type is hidden from them.
  package struct Edge: BitwiseCopyable {
    var line: UInt64
    /// How far along its line it starts.
    var place: Double
    var start, end: Point
  }

  /// For each edge, a hash of the directed line that it lies on.
  private var lines = Buffer<UInt64>()
  /// Bits for hashes that have been seen, and seen again.
  private var seen = Buffer<(once: UInt64, twice: UInt64)>()
  private var suspects = Buffer<Edge>()

  /// In pixels: how near two edges must lie, and for how long in all.
  private static var nearness: Double { 0.02 }
  private static var leastSeam: Double { 1 }

  var bytes: Int { 8 * lines.capacity + 16 * seen.capacity + MemoryLayout<Edge>.stride * suspects.capacity }

  mutating func hasSeam(_ polygons: borrowing Polygons, pixel: Double) -> Bool {
    findSuspects(polygons, pixel: pixel)
    var list = UnsafeMutableBufferPointer(start: suspects.start, count: suspects.count)
    list.sort { ($0.line, $0.place) < ($1.line, $1.place) }
    guard var farthest = list.first else { return false }
    var length = 0.0
    for edge in list.dropFirst() {
      let span = farthest.end - farthest.start
      let slack = Self.nearness * pixel * span.length
      let isOnIt =
        edge.line == farthest.line && abs(span.cross(edge.start - farthest.start)) <= slack
        && abs(span.cross(edge.end - farthest.start)) <= slack
      if isOnIt {
        length += max(min(span.dot(farthest.end - edge.start) / span.length, (edge.end - edge.start).length), 0)
      }
      if !isOnIt || span.dot(edge.end - farthest.end) > 0 { farthest = edge }
    }
    return length >= Self.leastSeam * pixel
  }

  /// Lists the edges whose line may be another's too.
  private mutating func findSuspects(_ polygons: borrowing Polygons, pixel: Double) {
    let count = polygons.points.count
    lines.resize(to: count)
    // About 64 bits for each edge.
    seen.reset(to: (0, 0), count: 1 << (Int.bitWidth - count.leadingZeroBitCount))
    let shift = UInt64(count.leadingZeroBitCount)
    @inline(__always) func slot(_ line: UInt64) -> (word: Int, bit: UInt64) {
      (Int(truncatingIfNeeded: line &>> shift), 1 &<< (line >> 32))
    }
    let origin = polygons.points[0]
    polygons.forEachEdge { index, start, end in
      lines[index] = Self.line(through: start - origin, along: end - start, perPixel: 1 / pixel)
      let (word, bit) = slot(lines[index])
      seen[word].twice |= seen[word].once & bit
      seen[word].once |= bit
    }
    suspects.removeAll()
    polygons.forEachEdge { index, start, end in
      guard case (let word, let bit) = slot(lines[index]), seen[word].twice & bit != 0 else { return }
      guard case let span = end - start, case let place = span.dot(start - origin) / span.length, place.isFinite else {
        return
      }
      suspects.append(Edge(line: lines[index], place: place, start: start, end: end))
    }
  }

  /// Hashes a line's direction in 256ths and its offset in 16ths of a pixel.
  @inline(__always) private static func line(through point: Point, along span: Point, perPixel: Double) -> UInt64 {
    // The sum rounds to a whole number. The odd fraction keeps round values away from where that rounding changes.
    @inline(__always) func bin(_ value: Double) -> UInt64 { ((value + 0.137) + 0x1.8p52).bitPattern }
    let direction = span * (1 / (abs(span.x) + abs(span.y)))
    let bins =
      bin(direction.x * 256) &+ bin(direction.y * 256) << 10 &+ bin(direction.cross(point) * 16 * perPixel) << 20
    return bins &* 0x9E37_79B9_7F4A_7C15
  }
}

extension Polygons {
  /// Each edge is known by the index of its end.
  @inline(__always) fileprivate func forEachEdge(_ body: (_ index: Int, _ start: Point, _ end: Point) -> Void) {
    var index = 0
    for polygon in ends.indices {
      var start = points[ends[polygon] &- 1]
      while index < ends[polygon] {
        body(index, start, points[index])
        start = points[index]
        index &+= 1
      }
    }
  }
}
