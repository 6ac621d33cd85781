/// Straight lines through recorded points. It is level beyond its ends.
struct RecordedCurve: Sendable {
  private let points: [(x: Double, y: Double)]

  /// In rising order.
  init(_ points: KeyValuePairs<Double, Double>) { self.points = points.map { ($0, $1) } }

  subscript(x: Double) -> Double {
    guard let next = points.firstIndex(where: { $0.x > x }) else { return points[points.count - 1].y }
    guard next > 0 else { return points[0].y }
    let (start, end) = (points[next - 1], points[next])
    return start.y + (end.y - start.y) * (x - start.x) / (end.x - start.x)
  }
}
