import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

struct PreparedFace: BitwiseCopyable {
  enum Shape: BitwiseCopyable {
    case plane(PlanePatch, edges: UnsafeBufferPointer<SIMD4<Double>>, picture: StepList)
    case mesh(UnsafePointer<TriangleMesh>, batches: UnsafeBufferPointer<FacetBatch>, bounds: UnsafePointer<FacetBounds>)
  }

  var shape: Shape
  var bounds: PixelBounds

  var mixing: Mixing? { if case .plane(let patch, _, _) = shape { patch.mixing?.pointee } else { nil } }
}

/// A few facets in a row, so that a band can pass over those that miss it together.
struct FacetBatch: BitwiseCopyable {
  var first, end: Int32
  var top, bottom: UInt16
  /// The sum of the facets' bounds.
  var area: Float = 0
}

/// The pixels that a facet touches. The right and bottom are exclusive.
struct FacetBounds: BitwiseCopyable {
  var left, top, right, bottom: UInt16
}

extension Preparer {
  @inline(never) func space(_ faces: [Face]) throws -> Step {
    let seen = Command.space(faces).bounds
    guard (view.map { seen.applying($0.transform) } ?? seen).outset(by: 1).intersects(interest) else { return Step() }
    // How a tile is resolved depends on all that reaches it, even with transparent pixels, so nothing is left out.
    var whole = self
    whole.interest = bounds.box
    let prepared = try faces.compactMap { face in
      switch face {
      case .plane(let plane): try whole.prepare(plane)
      case .mesh(let mesh): try whole.prepare(mesh)
      }
    }
    return Step(
      operation: .space(UnsafeBufferPointer(start: workspace.arena.copy(prepared), count: prepared.count)),
      bounds: prepared.reduce(.empty) { $0.union($1.bounds) })
  }

  private func prepare(_ plane: PlaneFace) throws -> PreparedFace? {
    var polygons = plane.polygons
    var depth = plane.depth
    if let (transform, inverse) = view {
      let undo = ProjectionTransform(inverse)
      polygons = polygons.map { $0.map { $0.applying(transform) } }
      depth = Vector3(undo.row1.dot(depth), undo.row2.dot(depth), undo.row3.dot(depth))
    }
    let picture = try prepare(plane.picture)
    let painted = plane.mixing.isBounded ? picture.bounds : bounds
    let shown = PixelBounds(Box(around: polygons.joined()), in: bounds).intersection(painted)
    guard !shown.isEmpty else { return nil }
    let edges = polygons.flatMap { polygon in polygon.sides.map { SIMD4($0.x, $0.y, $1.x, $1.y) } }
    try pass.budget.spend(edges.count, of: .edges, on: "the paths have too many edges")
    let mixing = plane.mixing == .normal ? nil : UnsafePointer(workspace.arena.store(plane.mixing))
    let patch = PlanePatch(
      depth: depth, mixing: mixing, isEvenOdd: plane.rule == .evenOdd, isOpaque: mixing == nil && picture.isOpaque)
    return PreparedFace(
      shape: .plane(
        patch, edges: UnsafeBufferPointer(start: workspace.arena.copy(edges), count: edges.count), picture: picture),
      bounds: shown)
  }

  private func prepare(_ written: MeshFace) throws -> PreparedFace? {
    var mesh = written
    if let view { mesh.transform = mesh.transform.concatenating(Transform3D(view.transform)) }
    guard mesh.geometry.bounds(under: mesh.transform).intersects(bounds.box) else { return nil }
    try pass.budget.spend(mesh.geometry.triangles.count, of: .triangles, on: "the frame has too many triangles")
    var projector = MeshProjector(mesh, canvas: bounds, arena: &workspace.arena)
    try projector.addTriangles(budget: pass.budget, arena: &workspace.arena)
    guard !projector.bounds.isEmpty else { return nil }
    workspace.retained.append(mesh.geometry)

    var material = Material()
    material.texture = try sampler(onMesh: mesh.picture, wrapDown: mesh.lit?.wrapDown)
    material.usesColor = !mesh.geometry.isWhite || mesh.vertices.tint != .one
    material.usesBrightness = mesh.usesBrightness
    material.isOpaque = mesh.geometry.isOpaque && mesh.vertices.tint.w == 1 && material.texture?.isOpaque != false
    if let lit = mesh.lit {
      material.shading = try shading(of: lit, on: mesh.geometry)
      material.isOpaque = material.isOpaque && lit.finish.factor.w >= 1 && lit.finish.response != .shadowsAlone
    }
    material.light = mesh.light
    material.sky = try mesh.sky.map { UnsafePointer(workspace.arena.copy(try samplers(for: $0))) }
    material.reflectivity = mesh.reflectivity
    return projector.face(material: material, arena: &workspace.arena)
  }
}
