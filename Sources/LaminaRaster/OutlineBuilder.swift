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
  private var stroker = Stroker()
  private var clipped = Polygons()

  var bytes: Int {
    16 * (flattener.polygons.points.capacity + stroker.polygons.points.capacity + clipped.points.capacity)
  }

  private static var chainLength: Int { 16 }

  mutating func build(_ region: Region, canvas: PixelBounds, allowance: Allowance, arena: inout Arena) throws -> Result?
  {
    let viewport = Box(min: .zero, max: Point(Double(canvas.right), Double(canvas.bottom)))
    var box = region.path.controlBox
    if case .stroke(let style) = region.style { box = box.outset(by: style.reach) }
    guard let detail = Self.detail(for: box, under: region.transform, in: viewport) else { return nil }
    switch region.style {
    case .fill(let rule):
      flattener.polygons.mostPoints = allowance.edgesPerPath
      flattener.flatten(region.path, detail: detail)
      try allowance.take(edgesOf: flattener.polygons)
      return Self.place(flattener.polygons, region.transform, rule, canvas: canvas, clipped: &clipped, arena: &arena)
    case .stroke(let style):
      stroker.polygons.mostPoints = allowance.edgesPerPath
      stroker.stroke(try allowance.dash(region.path, style), style: style, detail: detail)
      try allowance.take(edgesOf: stroker.polygons)
      return Self.place(stroker.polygons, region.transform, .nonZero, canvas: canvas, clipped: &clipped, arena: &arena)
    }
  }

  /// Nil if nothing in the box shows.
  private static func detail(for box: Box, under transform: ProjectionTransform, in viewport: Box) -> Detail? {
    if let affine = transform.affine, case let bounds = box.applying(affine), viewport.outset(by: 1000).contains(bounds)
    {
      return bounds.intersects(viewport) ? Detail(tolerance: Detail.pixelTolerance / affine.stretch.most) : nil
    }
    return transform.visiblePart(of: box, in: viewport.outset(by: 1)).map {
      Detail(tolerance: Detail.pixelTolerance / $0.scale, box: $0.box)
    }
  }

  private static func place(
    _ polygons: borrowing Polygons, _ transform: ProjectionTransform, _ rule: FillRule, canvas: PixelBounds,
    clipped: inout Polygons, arena: inout Arena
  ) -> Result? {
    let viewport = Box(min: .zero, max: Point(Double(canvas.right), Double(canvas.bottom)))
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
    let points = arena.allocate(polygons.points.count + polygons.ends.count, of: SIMD2<Float>.self)
    let chains = arena.allocate(polygons.points.count / chainLength + polygons.ends.count, of: Outline.Chain.self)
    var (least, most) = (SIMD2<Float>(repeating: .infinity), SIMD2<Float>(repeating: -.infinity))
    var (start, count, chainCount, sum) = (0, 0, 0, Float(0))
    @inline(__always) func pixel(_ index: Int) -> SIMD2<Float> {
      let point = polygons.points[index].applying(transform)
      return SIMD2(Float(point.x), Float(point.y))
    }
    for polygon in polygons.ends.indices {
      let end = polygons.ends[polygon]
      var (next, point) = (start, pixel(end &- 1))
      points[count] = point
      while next < end {
        var chain = Outline.Chain(first: Int32(truncatingIfNeeded: count), last: 0, top: point.y, bottom: point.y)
        let stop = min(next &+ chainLength, end)
        while next < stop {
          point = pixel(next)
          (next, count) = (next &+ 1, count &+ 1)
          points[count] = point
          sum += point.x + point.y
          (least.x, most.x) = (min(least.x, point.x), max(most.x, point.x))
          (chain.top, chain.bottom) = (min(chain.top, point.y), max(chain.bottom, point.y))
        }
        (least.y, most.y) = (min(least.y, chain.top), max(most.y, chain.bottom))
        chain.last = Int32(truncatingIfNeeded: count)
        chains[chainCount] = chain
        chainCount &+= 1
      }
      (start, count) = (end, count &+ 1)
    }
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
