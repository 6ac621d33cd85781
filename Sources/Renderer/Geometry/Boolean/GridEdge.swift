/// A side of a polygon that is not level. It is there from its top row to just before its bottom row.
struct GridEdge: BitwiseCopyable {
  let top, bottom: GridPoint
  private let slope: Double

  /// Doubles place an edge to within a thousandth of a step, so a wider gap needs no exact arithmetic.
  private static var sureGap: Double { 0.01 }
  /// Snapping parts two edges that were on one line by less than so many steps.
  static var snappingError: Double { 3 }

  init(top: GridPoint, bottom: GridPoint) {
    self.top = top
    self.bottom = bottom
    slope = Double(bottom.x - top.x) / Double(bottom.y - top.y)
  }

  private var run: Int128 { Int128(bottom.x - top.x) }
  private var rise: Int128 { Int128(bottom.y - top.y) }

  func x(at y: Int) -> Double { Double(top.x) + slope * Double(y - top.y) }

  func point(at y: Int) -> GridPoint { y == bottom.y ? bottom : GridPoint(x: Int(x(at: y) + 0.5), y: y) }

  /// How far this edge lies right of another in a row, times both their rises.
  private func lead(over other: GridEdge, at y: Int) -> Int128 {
    (Int128(top.x - other.top.x) &* rise &+ run &* Int128(y - top.y)) &* other.rise
      &- other.run &* Int128(y - other.top.y) &* rise
  }

  /// How much the lead grows with each row.
  private func gain(on other: GridEdge) -> Int128 { run &* other.rise &- other.run &* rise }

  /// Whether it lies left of another just below a row. Nil if they are on one line.
  func isLeft(of other: GridEdge, at y: Int) -> Bool? {
    let gap = other.x(at: y) - x(at: y)
    if abs(gap) > Self.sureGap { return gap > 0 }
    let lead = lead(over: other, at: y)
    let sign = lead != 0 ? lead : gain(on: other)
    return sign == 0 ? nil : sign < 0
  }

  /// The first row from `y` on in which it lies right of the edge that has been on its right.
  func row(ofPassing other: GridEdge, from y: Int) -> Int? {
    let lastRow = min(bottom.y, other.bottom.y) - 1
    guard isLeft(of: other, at: lastRow) == false else { return nil }
    let lead = lead(over: other, at: y)
    guard lead < 0 else { return y }
    let gain = gain(on: other)
    return y + Int((gain - 1 - lead) / gain)
  }

  /// Whether the two are one line but for snapping, in the rows that they share.
  func follows(_ other: GridEdge) -> Bool {
    let slack = Self.snappingError * (1 + max(abs(slope), abs(other.slope)))
    func isNear(at y: Int) -> Bool { abs(x(at: y) - other.x(at: y)) <= slack }
    return isNear(at: max(top.y, other.top.y)) && isNear(at: min(bottom.y, other.bottom.y))
  }
}
