import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// Takes a mesh to the screen: projects each vertex once, clips, and leaves out what faces away or covers no pixel.
struct MeshProjector {
  private let mesh: MeshFace
  private let canvas: PixelBounds
  /// In the mesh's own coordinates.
  private let planes: [Vector4]
  private var points: ArenaList<SIMD4<Double>>
  private var attributes: ArenaList<SIMD16<Float>>
  private var facets: ArenaList<(Int32, Int32, Int32)>
  private var facetBounds: ArenaList<FacetBounds>
  private(set) var bounds = PixelBounds.empty

  init(_ mesh: MeshFace, canvas: PixelBounds, arena: inout Arena) {
    (self.mesh, self.canvas) = (mesh, canvas)
    let viewport = Box(min: .zero, max: Point(Double(canvas.right), Double(canvas.bottom))).outset(by: 2048)
    let inFront = mesh.transform.pullBack(plane: Vector4(0, 0, 0, 1)) - Vector4(0, 0, 0, Clipping.nearestW)
    planes = mesh.clipPlanes + [inFront] + Clipping.planes(around: viewport).map(mesh.transform.pullBack)
    points = ArenaList(capacity: mesh.positions.count, in: &arena)
    attributes = ArenaList(capacity: mesh.positions.count, in: &arena)
    facets = ArenaList(capacity: mesh.triangles.count, in: &arena)
    facetBounds = ArenaList(capacity: mesh.triangles.count, in: &arena)
  }

  mutating func addTriangles(arena: inout Arena) {
    let outside = arena.allocate(mesh.positions.count, of: UInt32.self)
    for (index, position) in mesh.positions.enumerated() {
      var bits: UInt32 = 0
      for plane in planes { bits = bits << 1 | (plane.dot(position.homogeneous) >= 0 ? 0 : 1) }
      outside[index] = bits
      addVertex(position.homogeneous, mesh.attributes[index], arena: &arena)
    }
    for triangle in mesh.triangles {
      let (a, b, c) = (outside[Int(triangle.x)], outside[Int(triangle.y)], outside[Int(triangle.z)])
      if a | b | c == 0 {
        addFacet(triangle.x, triangle.y, triangle.z, arena: &arena)
      } else if a & b & c == 0 {
        addClipped(triangle, arena: &arena)
      }
    }
  }

  func face(material: Material, arena: inout Arena) -> PreparedFace {
    let batches = stride(from: 0, to: facets.count, by: 32).map { first in
      var batch = FacetBatch(first: Int32(first), end: Int32(min(first + 32, facets.count)), top: .max, bottom: 0)
      for index in first..<Int(batch.end) {
        batch.top = min(batch.top, facetBounds.start[index].top)
        batch.bottom = max(batch.bottom, facetBounds.start[index].bottom)
      }
      return batch
    }
    let mesh = TriangleMesh(
      points: points.start, facets: facets.start, attributes: attributes.start, material: material)
    let shape = PreparedFace.Shape.mesh(
      arena.store(mesh), batches: UnsafeBufferPointer(start: arena.copy(batches), count: batches.count),
      bounds: facetBounds.start)
    return PreparedFace(shape: shape, bounds: bounds)
  }

  @inline(__always) private mutating func addVertex(_ position: Vector4, _ values: SIMD16<Float>, arena: inout Arena) {
    let projected = mesh.transform.apply(to: position)
    points.append(SIMD4(projected.xyz * (1 / projected.w), projected.w), in: &arena)
    attributes.append(values, in: &arena)
  }

  @inline(__always) private mutating func addFacet(_ i: Int32, _ j: Int32, _ k: Int32, arena: inout Arena) {
    let (a, b, c) = (points.start[Int(i)], points.start[Int(j)], points.start[Int(k)])
    let area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
    guard abs(area) > 0, area * mesh.hiddenWinding <= 0 else { return }
    var box = Box(min: Point(a.x, a.y), max: Point(a.x, a.y))
    box.include(Point(b.x, b.y))
    box.include(Point(c.x, c.y))
    let pixels = PixelBounds(box, in: canvas)
    guard !pixels.isEmpty else { return }
    bounds = bounds.union(pixels)
    facets.append((i, j, k), in: &arena)
    facetBounds.append(
      FacetBounds(
        left: UInt16(pixels.left), top: UInt16(pixels.top), right: UInt16(pixels.right), bottom: UInt16(pixels.bottom)),
      in: &arena)
  }

  /// Clips in barycentric coordinates, which then weigh the attributes too.
  private mutating func addClipped(_ triangle: SIMD3<Int32>, arena: inout Arena) {
    let corners = [triangle.x, triangle.y, triangle.z].map { Int($0) }
    let (positions, values) = (corners.map { mesh.positions[$0].homogeneous }, corners.map { mesh.attributes[$0] })
    let bounds = planes.map { Vector4($0.dot(positions[0]), $0.dot(positions[1]), $0.dot(positions[2]), 0) }
    let polygon = Clipping.clip([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]], to: bounds)
    let first = Int32(points.count)
    for weights in polygon {
      var (position, value) = (Vector4.zero, SIMD16<Float>.zero)
      for corner in 0..<3 {
        position += positions[corner] * weights[corner]
        value += values[corner] * Float(weights[corner])
      }
      addVertex(position, value, arena: &arena)
    }
    for last in stride(from: first + 2, to: Int32(points.count), by: 1) {
      addFacet(first, last - 1, last, arena: &arena)
    }
  }
}

/// A list that grows within an arena.
private struct ArenaList<Element: BitwiseCopyable> {
  private(set) var start: UnsafeMutablePointer<Element>
  private(set) var count = 0
  private var capacity: Int

  init(capacity: Int, in arena: inout Arena) {
    self.capacity = capacity + capacity / 16 + 16
    start = arena.allocate(self.capacity)
  }

  @inline(__always) mutating func append(_ element: Element, in arena: inout Arena) {
    if count == capacity {
      capacity *= 2
      let larger = arena.allocate(capacity, of: Element.self)
      larger.initialize(from: start, count: count)
      start = larger
    }
    start[count] = element
    count &+= 1
  }
}
