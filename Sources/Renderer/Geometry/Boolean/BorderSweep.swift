import LaminaSupport

/// Finds the border of a set that is made from two groups of polygons, by a sweep from top to bottom.
///
/// The usual sweep rounds each crossing, which bends edges, which makes new crossings. Here no edge ever moves. The plane
/// is taken as the rows of a very fine grid, and in each row the edges have an exact order. Only rows in which that order
/// changes are visited. An edge belongs to the border for as long as the set is on just one side of it, and `BorderLinker`
/// joins the loose ends in a row by level lines. So the result is closed whatever the input, and two edges trade places
/// at most once.
struct BorderSweep: ~Copyable {
  /// Of the first group and of the second.
  typealias Windings = SIMD2<Int32>

  private struct Entry: BitwiseCopyable {
    let edge: GridEdge
    let turn: Windings
    /// Right of the edge.
    var windings = Windings.zero
    /// Right of the edge. Among edges on one line it changes only at the last, so they leave no slit.
    var isInside = false
    var isActive = false
    var isStale = false
    /// The stretch of the border that it is drawing.
    var stretch: BorderLinker.Stretch?
  }

  private var entries = Buffer<Entry>()
  private var active: SkipList
  private var crossings = CrossingQueue()
  private var linker = BorderLinker()
  /// The edges beside which something has changed in this row.
  private var stale: [Int] = []
  private var row = 0
  private let contains: (Windings) -> Bool

  /// How many steps are taken between two reports.
  private static var stepsPerReport: Int { 1024 }

  init(_ first: [[GridPoint]], _ second: [[GridPoint]], contains: @escaping (Windings) -> Bool) {
    for (polygons, unit) in [(first, Windings(1, 0)), (second, Windings(0, 1))] {
      for polygon in polygons {
        for (start, end) in zip(polygon, polygon.dropFirst() + polygon.prefix(1)) where start.y != end.y {
          let falls = start.y < end.y
          let edge = GridEdge(top: falls ? start : end, bottom: falls ? end : start)
          entries.append(Entry(edge: edge, turn: falls ? unit : 0 &- unit))
        }
      }
    }
    active = SkipList(itemCount: entries.count)
    self.contains = contains
  }

  /// Polygons that do not cross, with the set on their right. `report` is told of the steps taken, and may throw to stop.
  consuming func border<Failure>(report: (_ steps: Int) throws(Failure) -> Void) throws(Failure) -> [[GridPoint]] {
    var starts = entries.indices.map { (row: entries[$0].edge.top.y, edge: $0) }.sorted { $0.row < $1.row }[...]
    var ends = entries.indices.map { (row: entries[$0].edge.bottom.y, edge: $0) }.sorted { $0.row < $1.row }[...]
    var steps = 0
    func count(_ more: Int) throws(Failure) {
      steps += more
      guard steps >= Self.stepsPerReport else { return }
      try report(steps)
      steps = 0
    }
    while let nextEnd = ends.first?.row {
      row = min(nextEnd, starts.first?.row ?? .max, crossings.nextRow)
      while ends.first?.row == row { remove(ends.removeFirst().edge) }
      while let crossing = crossings.take(inRow: row) {
        exchange(Int(crossing.left), Int(crossing.right))
        try count(1)
      }
      while starts.first?.row == row { insert(starts.removeFirst().edge) }
      try count(updateStaleEdges())
      linker.joinEnds()
    }
    try report(steps)
    return linker.polygons()
  }

  private static func precedes(_ a: Int, _ b: Int, in entries: borrowing Buffer<Entry>, at row: Int) -> Bool {
    entries[a].edge.isLeft(of: entries[b].edge, at: row) ?? (a < b)
  }

  private mutating func insert(_ edge: Int) {
    active.insert(edge) { Self.precedes($0, edge, in: entries, at: row) }
    entries[edge].isActive = true
    meet(active.item(before: edge), edge)
    meet(edge, active.item(after: edge))
  }

  private mutating func remove(_ edge: Int) {
    let left = active.item(before: edge)
    let right = active.item(after: edge)
    active.remove(edge)
    entries[edge].isActive = false
    endStretch(of: edge)
    meet(left, right)
  }

  private mutating func exchange(_ left: Int, _ right: Int) {
    guard entries[left].isActive, active.item(after: left) == right else { return }
    active.exchange(left, right)
    meet(active.item(before: right), right)
    meet(left, active.item(after: left))
  }

  /// Two edges have become neighbours.
  private mutating func meet(_ left: Int?, _ right: Int?) {
    if let left { markStale(left) }
    if let right { markStale(right) }
    // An edge that ends in this row is about to go.
    guard let left, let right, min(entries[left].edge.bottom.y, entries[right].edge.bottom.y) > row,
      let crossingRow = entries[left].edge.row(ofPassing: entries[right].edge, from: row)
    else { return }
    crossings.add(CrossingQueue.Crossing(row: crossingRow, left: Int32(left), right: Int32(right)))
  }

  private mutating func markStale(_ edge: Int) {
    if !entries[edge].isStale { stale.append(edge) }
    entries[edge].isStale = true
  }

  /// Works rightward from each change, for as far as it matters. Returns how many edges that took.
  private mutating func updateStaleEdges() -> Int {
    stale.removeAll { !entries[$0].isActive }
    stale.sort { Self.precedes($0, $1, in: entries, at: row) }
    var count = 0
    for first in stale where entries[first].isStale {
      var next: Int? = first
      while let edge = next {
        next = update(edge) ? active.item(after: edge) : nil
        count += 1
      }
    }
    stale.removeAll(keepingCapacity: true)
    return count
  }

  /// Returns whether anything has changed for the next edge.
  private mutating func update(_ edge: Int) -> Bool {
    let left = active.item(before: edge)
    let wasInside = left.map { entries[$0].isInside } ?? false
    let windings = (left.map { entries[$0].windings } ?? .zero) &+ entries[edge].turn
    let isFollowed = active.item(after: edge).map { entries[edge].edge.follows(entries[$0].edge) } ?? false
    let isInside = isFollowed ? wasInside : contains(windings)
    let hasChanged = windings != entries[edge].windings || isInside != entries[edge].isInside
    entries[edge].windings = windings
    entries[edge].isInside = isInside
    entries[edge].isStale = false

    let rises = isInside == wasInside ? nil : isInside
    if rises != entries[edge].stretch?.rises {
      endStretch(of: edge)
      if let rises { entries[edge].stretch = linker.begin(at: entries[edge].edge.point(at: row), rises: rises) }
    }
    return hasChanged
  }

  private mutating func endStretch(of edge: Int) {
    if let stretch = entries[edge].stretch.take() { linker.end(stretch, at: entries[edge].edge.point(at: row)) }
  }
}
