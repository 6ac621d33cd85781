import LaminaSupport

/// A point in whole steps of a `SnapGrid`.
struct GridPoint: Hashable, BitwiseCopyable {
  var x, y: Int
}

/// Whole numbers for coordinates, so that which side of an edge a point lies on has an exact answer.
struct SnapGrid {
  /// A power of two, so that round coordinates stay round.
  private let step: Double
  private let origin: GridPoint

  /// A product of three coordinates must fit an `Int128`.
  private static let bits = 40

  /// Nil if the box has no area, or is not finite.
  init?(around box: Box) {
    let magnitude = max(abs(box.min.x), abs(box.max.x), abs(box.min.y), abs(box.max.y))
    guard box.hasArea, magnitude.isFinite else { return nil }
    let halfExtent = max(box.max.x / 2 - box.min.x / 2, box.max.y / 2 - box.min.y / 2, .leastNonzeroMagnitude)
    step = max(Double(sign: .plus, exponent: halfExtent.exponent + 2 - Self.bits, significand: 1), magnitude.ulp)
    origin = GridPoint(x: Int((box.min.x / step).rounded()), y: Int((box.min.y / step).rounded()))
  }

  func snap(_ point: Point) -> GridPoint {
    func steps(_ value: Double, from origin: Int) -> Int {
      (value / step).rounded().integer(origin, origin + 1 << Self.bits) - origin
    }
    return GridPoint(x: steps(point.x, from: origin.x), y: steps(point.y, from: origin.y))
  }

  func point(at place: GridPoint) -> Point {
    Point(Double(place.x + origin.x) * step, Double(place.y + origin.y) * step)
  }
}
