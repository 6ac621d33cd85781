import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

struct PlacedOutline {
  var outline: UnsafePointer<Outline>
  var bounds: PixelBounds
  var pointCount: Int
}

/// Takes polygons to the picture, and has the kernels make an outline of them.
struct OutlinePlacer: ~Copyable {
  struct Filling {
    let rule: FillRule
    /// Whether the polygons must be untangled.
    var mayOverlap: Bool
  }

  private var clipped = Polygons()
  private var memory = Arena()

  /// Less untangling than this is bounded well enough by the limit on edges.
  private static var leastCountedWork: Int { 10_000 }

  var bytes: Int { 16 * clipped.points.capacity + memory.capacity }

  /// Nil if nothing of them lies on the canvas.
  @inline(__always) mutating func place(
    _ polygons: borrowing Polygons, _ transform: ProjectionTransform, _ filling: Filling, canvas: PixelBounds,
    pass: Pass, arena: inout Arena
  ) throws -> PlacedOutline? {
    let kernels = pass.settings.kernels
    var draft = transform.affine.flatMap { Self.draft(polygons, $0, filling, canvas, kernels, memory: &memory) }
    if draft == nil {
      clip(polygons, transform, to: canvas)
      draft = Self.draft(clipped, .identity, filling, canvas, kernels, memory: &memory)
    }
    guard let draft else { return nil }
    if draft.work > Self.leastCountedWork {
      try pass.spend(painting: Double(draft.work * PaintingCost.untangling))
      let addedBytes = max(draft.xs.count - 2 * polygons.points.count, 0) * MemoryLayout<SIMD2<Float>>.size
      try pass.budget.spend(addedBytes / 2, of: .work, on: "the paths cross themselves too often")
    }
    return Self.keep(draft, canvas: canvas, arena: &arena)
  }

  /// Polygons in pixels, as they lie on a canvas whose top left is at `corner`. They must lie near it.
  mutating func place(
    _ polygons: borrowing Polygons, from corner: Point, canvas: PixelBounds, kernels: any Kernels, arena: inout Arena
  ) -> PlacedOutline? {
    let filling = Filling(rule: .nonZero, mayOverlap: true)
    return Self.draft(polygons, Transform2D(translation: -corner), filling, canvas, kernels, memory: &memory).flatMap {
      Self.keep($0, canvas: canvas, arena: &arena)
    }
  }

  /// Nil if the polygons reach too far from the canvas.
  @inline(__always) private static func draft(
    _ polygons: borrowing Polygons, _ transform: Transform2D, _ filling: Filling, _ canvas: PixelBounds,
    _ kernels: any Kernels, memory: inout Arena
  ) -> OutlineDraft? {
    let margin = Float(Outline.margin)
    let limits = Sides(
      left: -margin, top: -margin, right: Float(canvas.right) + margin, bottom: Float(canvas.bottom) + margin)
    memory.reset()
    let list = PolygonList(polygons, transform: transform, rule: filling.rule, mayOverlap: filling.mayOverlap)
    return kernels.outline(of: list, within: limits, memory: &memory)
  }

  /// Clipping in `Double` comes before any conversion that could overflow.
  private mutating func clip(_ polygons: borrowing Polygons, _ transform: ProjectionTransform, to canvas: PixelBounds) {
    let space = transform.inSpace
    clipped.removeAll()
    for polygon in polygons.arrays {
      let corners = polygon.map { space.apply(to: $0.homogeneous) }
      for point in Clipping.project(corners, into: canvas.box.outset(by: 8)) { clipped.points.append(point) }
      clipped.close()
    }
  }

  @inline(__always) private static func keep(_ draft: OutlineDraft, canvas: PixelBounds, arena: inout Arena)
    -> PlacedOutline?
  {
    guard !draft.chains.isEmpty else { return nil }
    let box = Box(
      min: Point(Double(draft.box.left), Double(draft.box.top)),
      max: Point(Double(draft.box.right), Double(draft.box.bottom)))
    let bounds = PixelBounds(box, in: canvas)
    guard !bounds.isEmpty else { return nil }
    let outline = Outline(draft, arena: &arena)
    return PlacedOutline(outline: arena.store(outline), bounds: bounds, pointCount: draft.xs.count)
  }
}
