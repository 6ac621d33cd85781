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
}

/// A few facets in a row, so that a band can pass over those that miss it together.
struct FacetBatch: BitwiseCopyable {
  var first, end: Int32
  var top, bottom: UInt16
}

/// The pixels that a facet touches. The right and bottom are exclusive.
struct FacetBounds: BitwiseCopyable {
  var left, top, right, bottom: UInt16
}

extension Preparer {
  func space(_ faces: [Face]) throws -> Step {
    let prepared = try faces.compactMap { face in
      switch face {
      case .plane(let plane): try prepare(plane)
      case .mesh(let mesh): try prepare(mesh)
      }
    }
    return Step(
      operation: .space(UnsafeBufferPointer(start: workspace.arena.copy(prepared), count: prepared.count)),
      bounds: prepared.reduce(.empty) { $0.union($1.bounds) })
  }

  private func prepare(_ plane: PlaneFace) throws -> PreparedFace? {
    let picture = try prepare(plane.picture)
    let bounds = PixelBounds(Box(around: plane.polygons.joined()), in: canvas).intersection(picture.bounds)
    guard !bounds.isEmpty else { return nil }
    let edges = plane.polygons.flatMap { polygon in
      polygon.sides.map { SIMD4($0.x, $0.y, $1.x, $1.y) }
    }
    return PreparedFace(
      shape: .plane(
        PlanePatch(depth: plane.depth, isEvenOdd: plane.rule == .evenOdd, isOpaque: picture.isOpaque),
        edges: UnsafeBufferPointer(start: workspace.arena.copy(edges), count: edges.count), picture: picture),
      bounds: bounds)
  }

  private func prepare(_ mesh: MeshFace) throws -> PreparedFace? {
    var projector = MeshProjector(mesh, canvas: canvas, arena: &workspace.arena)
    projector.addTriangles(arena: &workspace.arena)
    guard !projector.bounds.isEmpty else { return nil }
    var material = mesh.material
    material.texture = try mesh.picture.map { try sampler(for: $0, lookup: nil) }
    material.isOpaque = material.isOpaque && material.texture?.isOpaque != false
    material.sky = try mesh.sky.map { UnsafePointer(workspace.arena.copy(try samplers(for: $0))) }
    return projector.face(material: material, arena: &workspace.arena)
  }
}
