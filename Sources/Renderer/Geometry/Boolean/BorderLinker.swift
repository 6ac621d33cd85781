/// Joins the stretches of a border into polygons, a row at a time.
struct BorderLinker {
  /// A part of one edge. It rises where the set lies to its right on the page, and falls otherwise.
  struct Stretch: BitwiseCopyable {
    fileprivate let index: Int
    let rises: Bool
  }

  private struct Link {
    var start, end: GridPoint
    var next = 0
  }

  private struct LooseEnd {
    let x: Int
    let stretch: Stretch
    /// Whether the border comes to the row here, and does not leave it.
    let arrives: Bool
  }

  private var links: [Link] = []
  private var looseEnds: [LooseEnd] = []
  private var waiting: [LooseEnd] = []

  mutating func begin(at top: GridPoint, rises: Bool) -> Stretch {
    let stretch = Stretch(index: links.count, rises: rises)
    links.append(Link(start: top, end: top))
    looseEnds.append(LooseEnd(x: top.x, stretch: stretch, arrives: rises))
    return stretch
  }

  mutating func end(_ stretch: Stretch, at bottom: GridPoint) {
    if stretch.rises { links[stretch.index].start = bottom } else { links[stretch.index].end = bottom }
    looseEnds.append(LooseEnd(x: bottom.x, stretch: stretch, arrives: !stretch.rises))
  }

  /// As many arrive in a row as leave it, and they pair off like brackets. Where two shapes touch at a corner, taking the
  /// falling stretch first keeps them apart.
  mutating func joinEnds() {
    looseEnds.sort { $0.x != $1.x ? $0.x < $1.x : !$0.stretch.rises && $1.stretch.rises }
    for end in looseEnds {
      guard let other = waiting.last, other.arrives != end.arrives else {
        waiting.append(end)
        continue
      }
      waiting.removeLast()
      links[(end.arrives ? end : other).stretch.index].next = (end.arrives ? other : end).stretch.index
    }
    assert(waiting.isEmpty)
    looseEnds.removeAll(keepingCapacity: true)
  }

  func polygons() -> [[GridPoint]] {
    var isTaken = [Bool](repeating: false, count: links.count)
    return links.indices.compactMap { first in
      var corners: [GridPoint] = []
      var index = first
      while !isTaken[index] {
        isTaken[index] = true
        Self.add(links[index].start, to: &corners)
        Self.add(links[index].end, to: &corners)
        index = links[index].next
      }
      return Self.closed(corners)
    }
  }

  private static func add(_ point: GridPoint, to corners: inout [GridPoint]) {
    guard point != corners.last else { return }
    while corners.count > 1, isNeedless(corners[corners.count - 1], between: corners[corners.count - 2], point) {
      corners.removeLast()
    }
    if point != corners.last { corners.append(point) }
  }

  /// Nil if nothing is enclosed.
  private static func closed(_ corners: [GridPoint]) -> [GridPoint]? {
    var first = 0
    var last = corners.count - 1
    while last - first >= 2 {
      if isNeedless(corners[last], between: corners[last - 1], corners[first]) {
        last -= 1
      } else if isNeedless(corners[first], between: corners[last], corners[first + 1]) {
        first += 1
      } else {
        return Array(corners[first...last])
      }
    }
    return nil
  }

  /// Whether three points are on one line but for snapping. That holds for the middle of a straight side, for one end of
  /// the tiny step at a crossing, and for the tip of a slit.
  private static func isNeedless(_ middle: GridPoint, between start: GridPoint, _ end: GridPoint) -> Bool {
    let before = Point(Double(middle.x - start.x), Double(middle.y - start.y))
    let after = Point(Double(end.x - middle.x), Double(end.y - middle.y))
    return abs(before.cross(after)) <= GridEdge.snappingError * max(before.length, after.length)
  }
}
