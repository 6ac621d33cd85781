/// Bounds as two corners. Unlike a `Rect`, it can be empty or endless, and keeps a near side exact beside a far one.
@usableFromInline package struct Box: Equatable, Sendable, BitwiseCopyable {
  @usableFromInline package var min: Point
  @usableFromInline package var max: Point

  @inlinable package init(min: Point, max: Point) {
    self.min = min
    self.max = max
  }

  @inlinable package init(_ rect: Rect) {
    self.init(min: Point(rect.minX, rect.minY), max: Point(rect.maxX, rect.maxY))
  }

  @inlinable package init(around points: some Sequence<Point>) {
    self = .empty
    for point in points { include(point) }
  }

  @inlinable package static var empty: Box { Box(min: Point(.infinity, .infinity), max: Point(-.infinity, -.infinity)) }
  @inlinable package static var everything: Box { Box(min: Point(-1e100, -1e100), max: Point(1e100, 1e100)) }

  @inlinable package var isEmpty: Bool { !(min.x <= max.x && min.y <= max.y) }
  @inlinable package var hasArea: Bool { min.x < max.x && min.y < max.y }
  @inlinable package var width: Double { max.x - min.x }
  @inlinable package var height: Double { max.y - min.y }
  package var rect: Rect { isEmpty ? .zero : Rect(origin: min, size: Size(width: width, height: height)) }
  package var corners: [Point] { [min, Point(max.x, min.y), max, Point(min.x, max.y)] }

  @inlinable package mutating func include(_ point: Point) {
    min = Point(point.x < min.x ? point.x : min.x, point.y < min.y ? point.y : min.y)
    max = Point(point.x > max.x ? point.x : max.x, point.y > max.y ? point.y : max.y)
  }

  package func union(_ other: Box) -> Box {
    guard !other.isEmpty else { return self }
    var result = isEmpty ? .empty : self
    result.include(other.min)
    result.include(other.max)
    return result
  }

  package func intersection(_ other: Box) -> Box {
    Box(
      min: Point(Swift.max(min.x, other.min.x), Swift.max(min.y, other.min.y)),
      max: Point(Swift.min(max.x, other.max.x), Swift.min(max.y, other.max.y)))
  }

  @inlinable package func intersects(_ other: Box) -> Bool {
    min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y
  }

  @inlinable package func contains(_ other: Box) -> Bool {
    min.x <= other.min.x && other.max.x <= max.x && min.y <= other.min.y && other.max.y <= max.y
  }

  @inlinable package func outset(by margin: Double) -> Box {
    Box(min: min - Point(margin, margin), max: max + Point(margin, margin))
  }

  /// The smallest box around this one that has whole coordinates. A hair's overhang from rounding does not count.
  package var integral: Box {
    Box(
      min: Point((min.x + 1e-6).rounded(.down), (min.y + 1e-6).rounded(.down)),
      max: Point((max.x - 1e-6).rounded(.up), (max.y - 1e-6).rounded(.up)))
  }

  @inlinable package func applying(_ transform: Transform2D) -> Box {
    guard !isEmpty else { return .empty }
    var result = Box.empty
    result.include(min.applying(transform))
    result.include(max.applying(transform))
    result.include(Point(max.x, min.y).applying(transform))
    result.include(Point(min.x, max.y).applying(transform))
    return result
  }
}
