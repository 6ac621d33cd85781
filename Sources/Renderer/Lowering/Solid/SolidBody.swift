import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// The shape of a solid, as finely as one placement shows it. Caps and walls are built on the same points, so the samples
/// leave no seam between them.
struct SolidBody {
  /// A vertex of a wall.
  struct WallPoint {
    var point: Point
    var depth: Double
    var normal: Vector3
    /// The point of the outline that it belongs to, and the outward direction there.
    var onOutline, outward: Point
    /// The middle of its edge, if that is straight.
    var middle: Point?
    var rib: Rib?
    /// How far it is from the outline.
    var distance: Double
  }

  /// The outline, in polygons that do not cross.
  let border: [[Point]]
  /// The flat part of the front and the back, to be filled by the nonzero rule.
  let cap: [[Point]]
  let edges: [BoundaryEdge]
  /// The most pixels that a point of the solid becomes.
  let scale: Double
  /// Whether the outline was traced from a drawing that is opaque all over it.
  let isOpaqueTracing: Bool
  private let depth: Double
  /// Along a bevel, from the wall to the cap: the cosine and sine of the normal's rise.
  private let steps: [Point]

  /// However large a solid is shown, its outline is flattened no finer than this share of its width.
  private static let finestDetail = 1e-7
  private static let mostBevelSteps = 12

  /// Nil if the outline has no area.
  init?(_ solid: Solid, at placement: Placement, context: BuildContext) throws {
    depth = solid.extrusion.depth
    for (name, value) in [("depth", depth), ("bevel", solid.extrusion.bevel)] where !(value >= 0) {
      throw LaminaError("the \(name) of an extrusion must not be negative, and is \(value.text)")
    }
    let outline = solid.outline.silhouette
    guard outline.box.hasArea else { return nil }
    scale = max(placement.scale(over: outline.box), placement.lowered(by: depth).scale(over: outline.box))
    var tolerance = max(context.pixelTolerance / scale, Self.finestDetail * outline.box.width)
    let radius = min(solid.extrusion.bevel, depth / 2, min(outline.box.width, outline.box.height) / 2)
    // A solid that turns keeps its triangles, so its highlights are steady and its bevel is worked out once.
    if radius > 0 || solid.node.isLit { tolerance = tolerance.binade }

    var tracer = Tracer(budget: context.budget, tolerance: tolerance)
    let polygons = try solid.isTraced ? tracer.trace(solid.node, parts: solid.parts) : tracer.border(of: outline)
    border = polygons
    isOpaqueTracing = solid.isTraced && tracer.isOpaque
    if radius > tolerance {
      let bevel = try context.memory.bevels.value(
        for: Bevel.Recipe(polygons: polygons, radius: radius, tolerance: tolerance)
      ) {
        try Bevel(polygons: polygons, radius: radius, tolerance: tolerance, budget: context.budget)
      }
      cap = bevel.cap
      edges = bevel.edges
      let count = ((radius / tolerance).squareRoot() * 0.45 + 1).integer(2, Self.mostBevelSteps)
      steps = (0..<count).map { Point(angle: Double($0) / Double(count) * .pi / 2) } + [Point(0, 1)]
    } else {
      cap = polygons
      let leeway = solid.node.isLit ? BoundaryEdge.leewayInLight : 1
      edges = polygons.flatMap { BoundaryEdge.edges(of: $0, tolerance: tolerance * leeway) }
      steps = [Point(1, 0)]
    }
    try context.budget.spend(
      2 * (2 * steps.count - 1) * edges.count, of: .triangles, on: "the solids have too many sides")
  }

  /// A strip of triangles for each edge, from the front to the back.
  func walls(along edges: [BoundaryEdge], vertex: (WallPoint) -> MeshGeometry.Vertex) -> MeshGeometry {
    let rows = 2 * steps.count
    var points: [WallPoint] = []
    var triangles: [SIMD3<Int32>] = []
    points.reserveCapacity(2 * rows * edges.count)
    func addColumn(at point: Point, outward: Point, rib: Rib?, middle: Point?) {
      for row in 0..<rows {
        let isFront = row < steps.count
        let step = steps[isFront ? steps.count - 1 - row : row - steps.count]
        let drop = (rib?.radius ?? 0) * (1 - step.y)
        points.append(
          WallPoint(
            point: rib?.point(at: 1 - step.x) ?? point, depth: isFront ? drop : depth - drop,
            normal: Vector3(outward.x * step.x, outward.y * step.x, isFront ? step.y : -step.y), onOutline: point,
            outward: outward, middle: middle, rib: rib, distance: (rib?.radius ?? 0) * (1 - step.x)))
      }
    }
    var start = 0
    for (index, edge) in edges.enumerated() {
      let middle = edge.start.mixed(with: edge.end, 0.5)
      let isStraight = edge.startNormal == edge.endNormal
      // Along a bevel's smooth curve, an edge starts with the vertices that the one before ended with.
      if index > 0, edge.startRib != nil, edge.startRib === edges[index - 1].endRib,
        edge.startNormal == edges[index - 1].endNormal
      {
        start = points.count - rows
      } else {
        start = points.count
        addColumn(at: edge.start, outward: edge.startNormal, rib: edge.startRib, middle: isStraight ? middle : nil)
      }
      addColumn(at: edge.end, outward: edge.endNormal, rib: edge.endRib, middle: isStraight ? middle : nil)
      for first in Int32(start)..<Int32(start + rows - 1) {
        let second = first + Int32(rows)
        triangles.append(SIMD3(first, second, first + 1))
        triangles.append(SIMD3(second, second + 1, first + 1))
      }
    }
    let positions = points.map { Point3D(x: $0.point.x, y: $0.point.y, z: -$0.depth) }
    return MeshGeometry(positions: positions, triangles: triangles) { index in
      var own = vertex(points[index])
      own.normal = points[index].normal
      return own
    }
  }
}
