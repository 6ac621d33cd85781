import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// Flattens or strokes a region in its own plane, to a tolerance in pixels, and takes the result to the picture.
struct OutlineBuilder: ~Copyable {
  struct Result {
    var outline: UnsafePointer<Outline>
    var bounds: PixelBounds
    var pointCount: Int
  }

  private var flattener = Flattener()
  private var glyphs = GlyphFlattener()
  private var stroker = Stroker()
  private var mender = SeamMender()
  private var clipped = Polygons()

  var bytes: Int {
    16 * (flattener.polygons.points.capacity + stroker.polygons.points.capacity + clipped.points.capacity)
      + glyphs.bytes + mender.bytes
  }

  private static var chainLength: Int { 16 }

  mutating func forgetGlyphs() { glyphs.removeAll() }

  /// `transform` stands in for the region's own. Nil if nothing of the region lies in `interest`.
  mutating func build(
    _ region: Region, under transform: ProjectionTransform, canvas: PixelBounds, interest: Box,
    antialias: Antialiasing, budget: Budget, arena: inout Arena
  ) throws -> Result? {
    guard
      let detail = Self.detail(
        for: region.box, under: transform, tolerance: antialias.pixelTolerance, in: canvas.box, interest: interest)
    else { return nil }
    let mostPoints = budget.limits.edges / 4
    switch region.style {
    case .fill(let rule):
      flattener.polygons.mostPoints = mostPoints
      switch region.shape {
      case .path(let path): flattener.flatten(path, detail: detail)
      case .box(let box): flattener.flatten(box, detail: detail)
      case .glyphs(let run) where detail.box == .everything:
        glyphs.flatten(run, tolerance: detail.tolerance, into: &flattener.polygons)
      case .glyphs(let run): flattener.flatten(run.path, detail: detail)
      }
      try budget.spend(edgesOf: flattener.polygons)
      if flattener.polygons.ends.count > 1, antialias == .area, case .path(let path) = region.shape {
        let pixel = detail.tolerance / antialias.pixelTolerance
        try mender.mend(&flattener.polygons, of: path, rule: rule, pixel: pixel) { try budget.checkForStop() }
      }
      return Self.place(flattener.polygons, transform, rule, canvas: canvas, clipped: &clipped, arena: &arena)
    case .stroke(let style):
      stroker.polygons.mostPoints = mostPoints
      stroker.stroke(
        try budget.dash(region.shape.path, style), style: style, detail: detail, sparingCrossings: antialias == .exact)
      try budget.spend(edgesOf: stroker.polygons)
      return Self.place(stroker.polygons, transform, .nonZero, canvas: canvas, clipped: &clipped, arena: &arena)
    }
  }

  /// Polygons in pixels, as they lie in a square whose top left is at `corner`.
  static func outline(of polygons: borrowing Polygons, from corner: Point, side: Int, arena: inout Arena) -> Result? {
    let square = PixelBounds(left: 0, top: 0, right: Int32(side), bottom: Int32(side))
    let (outline, box) = store(polygons, Transform2D(translation: -corner), .nonZero, arena: &arena)
    guard square.box.contains(box) else { return nil }
    return finish(outline, box: box, pointCount: polygons.points.count, canvas: square, arena: &arena)
  }

  /// Nil if nothing in the box shows. The detail does not depend on the interest, and so no pixel does.
  private static func detail(
    for box: Box, under transform: ProjectionTransform, tolerance: Double, in viewport: Box, interest: Box
  ) -> Detail? {
    if let affine = transform.affine, case let bounds = box.applying(affine) {
      // A flattened curve may lie a little outside the true one.
      guard bounds.outset(by: 1).intersects(interest) else { return nil }
      if viewport.outset(by: 1000).contains(bounds) {
        return bounds.intersects(viewport) ? Detail(tolerance: tolerance / affine.stretch.most) : nil
      }
    }
    return transform.visiblePart(of: box, in: viewport.outset(by: 1)).map {
      Detail(tolerance: tolerance / $0.scale, box: $0.box)
    }
  }

  private static func place(
    _ polygons: borrowing Polygons, _ transform: ProjectionTransform, _ rule: FillRule, canvas: PixelBounds,
    clipped: inout Polygons, arena: inout Arena
  ) -> Result? {
    let viewport = canvas.box
    if let affine = transform.affine, case (let outline, let box) = store(polygons, affine, rule, arena: &arena),
      viewport.outset(by: Double(Outline.margin)).contains(box)
    {
      return finish(outline, box: box, pointCount: polygons.points.count, canvas: canvas, arena: &arena)
    }
    // Clipping in `Double` comes before any conversion that could overflow.
    let space = transform.inSpace
    clipped.removeAll()
    for polygon in polygons.arrays {
      let corners = polygon.map { space.apply(to: $0.homogeneous) }
      for point in Clipping.project(corners, into: viewport.outset(by: 8)) { clipped.points.append(point) }
      clipped.close()
    }
    let (outline, box) = store(clipped, .identity, rule, arena: &arena)
    return finish(outline, box: box, pointCount: clipped.points.count, canvas: canvas, arena: &arena)
  }

  /// The box is endless if any point is not a number.
  @inline(__always) private static func store(
    _ polygons: borrowing Polygons, _ transform: Transform2D, _ rule: FillRule, arena: inout Arena
  ) -> (Outline, Box) {
    let points = arena.allocate(polygons.points.count + polygons.ends.count + Outline.slack, of: SIMD2<Float>.self)
    let chains = arena.allocate(polygons.points.count / chainLength + polygons.ends.count, of: Outline.Chain.self)
    var least = SIMD2<Float>(repeating: .infinity)
    var most = SIMD2<Float>(repeating: -.infinity)
    var start = 0
    var count = 0
    var chainCount = 0
    var sum = Float(0)
    @inline(__always) func pixel(_ index: Int) -> SIMD2<Float> {
      let point = polygons.points[index].applying(transform)
      return SIMD2(Float(point.x), Float(point.y))
    }
    for polygon in polygons.ends.indices {
      let end = polygons.ends[polygon]
      var next = start
      var point = pixel(end &- 1)
      points[count] = point
      while next < end {
        var chain = Outline.Chain(first: Int32(truncatingIfNeeded: count), last: 0, top: point.y, bottom: point.y)
        let stop = min(next &+ chainLength, end)
        while next < stop {
          point = pixel(next)
          next = next &+ 1
          count = count &+ 1
          points[count] = point
          sum += point.x + point.y
          least.x = lesser(least.x, point.x)
          most.x = greater(most.x, point.x)
          chain.top = lesser(chain.top, point.y)
          chain.bottom = greater(chain.bottom, point.y)
        }
        least.y = lesser(least.y, chain.top)
        most.y = greater(most.y, chain.bottom)
        chain.last = Int32(truncatingIfNeeded: count)
        chains[chainCount] = chain
        chainCount &+= 1
      }
      start = end
      count = count &+ 1
    }
    if count > 0 { (points + count).initialize(repeating: points[count &- 1], count: Outline.slack) }
    let box = Box(min: Point(Double(least.x), Double(least.y)), max: Point(Double(most.x), Double(most.y)))
    let outline = Outline(
      points: points, chains: chains, chainCount: Int32(chainCount), left: 0, right: 0, isEvenOdd: rule == .evenOdd)
    return (outline, sum.isNaN ? .everything : box)
  }

  private static func finish(_ outline: Outline, box: Box, pointCount: Int, canvas: PixelBounds, arena: inout Arena)
    -> Result?
  {
    let bounds = PixelBounds(box, in: canvas)
    guard !bounds.isEmpty else { return nil }
    var outline = outline
    let margin = Outline.margin
    outline.left = Int32((Int(box.min.x + Double(margin)) - margin) >> 3)
    outline.right = Int32((Int(box.max.x) + 3) >> 3 + 1)
    return Result(outline: arena.store(outline), bounds: bounds, pointCount: pointCount)
  }
}

// One instruction each, where `min` and `max` take three for the sake of NaN.
@inline(__always) private func lesser(_ a: Float, _ b: Float) -> Float { a < b ? a : b }
@inline(__always) private func greater(_ a: Float, _ b: Float) -> Float { a > b ? a : b }

extension Budget {
  @inline(__always) func spend(edges: Int) throws { try spend(edges, of: .edges, on: "the paths have too many edges") }

  fileprivate func spend(edgesOf polygons: borrowing Polygons) throws {
    guard !polygons.isOverfull else {
      throw limits.refusal(.edges, "one path has more than a quarter of a frame's edges")
    }
    try spend(edges: polygons.points.count)
  }

  fileprivate func dash(_ path: Path, _ style: StrokeStyle) throws -> Path {
    guard !style.dash.isEmpty else { return path }
    let cause = "the dash pattern is too fine for its path"
    let before = remaining(.dashes)
    var after = before
    guard let dashed = path.dashed(style, allowance: &after) else { throw limits.refusal(.dashes, cause) }
    try spend(before - after, of: .dashes, on: cause)
    return dashed
  }
}
