import LaminaGeometry

/// Closed polygons that are to become an outline.
@usableFromInline package struct PolygonList: BitwiseCopyable {
  @usableFromInline package let points: UnsafeBufferPointer<Point>
  /// The index after each polygon's last point.
  package let ends: UnsafeBufferPointer<Int>
  package let isEvenOdd: Bool
  /// If not, the polygons are taken as they are.
  package let mayOverlap: Bool
  @usableFromInline let perX, perY, origin: SIMD2<Double>

  /// `transform` takes them to pixels.
  package init(_ polygons: borrowing Polygons, transform: Transform2D, rule: FillRule, mayOverlap: Bool) {
    points = UnsafeBufferPointer(start: polygons.points.start, count: polygons.points.count)
    ends = UnsafeBufferPointer(start: polygons.ends.start, count: polygons.ends.count)
    isEvenOdd = rule == .evenOdd
    self.mayOverlap = mayOverlap
    perX = SIMD2(transform.a, transform.b)
    perY = SIMD2(transform.c, transform.d)
    origin = SIMD2(transform.tx, transform.ty)
  }

  @inlinable @inline(__always) package func pixel(_ index: Int) -> SIMD2<Double> {
    let point = points.baseAddress.unsafelyUnwrapped[index]
    return perX * point.x + perY * point.y + origin
  }
}

/// An outline in memory that the next one will take.
@usableFromInline package struct OutlineDraft: BitwiseCopyable {
  @usableFromInline package var xs = UnsafeBufferPointer<Float>(start: nil, count: 0)
  @usableFromInline package var ys = UnsafeBufferPointer<Float>(start: nil, count: 0)
  @usableFromInline package var chains = UnsafeBufferPointer<Outline.Chain>(start: nil, count: 0)
  @usableFromInline package let box: Sides
  @usableFromInline package let isEvenOdd: Bool
  @usableFromInline package var isTangled: Bool = false
  /// What untangling took, in steps of a nanosecond or two.
  package var work: Int = 0

  package init(box: Sides, isEvenOdd: Bool) {
    self.box = box
    self.isEvenOdd = isEvenOdd
  }
}
