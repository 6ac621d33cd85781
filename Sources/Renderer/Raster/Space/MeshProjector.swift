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
  /// Of the vertices that clipping adds.
  private var attributes, mapAttributes: ArenaList<SIMD16<Float>>
  private var facets: ArenaList<(Int32, Int32, Int32)>
  private var facetBounds: ArenaList<FacetBounds>
  private(set) var bounds = PixelBounds.empty

  /// A triangle that is cut takes the memory of so many whole ones.
  private static let costOfClipping = 16

  init(_ mesh: MeshFace, canvas: PixelBounds, arena: inout Arena) {
    self.mesh = mesh
    self.canvas = canvas
    let viewport = Box(min: .zero, max: Point(Double(canvas.right), Double(canvas.bottom))).outset(by: 2048)
    let inFront = mesh.transform.pullBack(plane: Vector4(0, 0, 0, 1)) - Vector4(0, 0, 0, Clipping.nearestW)
    planes = mesh.clipPlanes + [inFront] + Clipping.planes(around: viewport).map(mesh.transform.pullBack)
    points = ArenaList(capacity: mesh.geometry.positions.count, in: &arena)
    attributes = ArenaList(capacity: 0, in: &arena)
    mapAttributes = ArenaList(capacity: 0, in: &arena)
    facets = ArenaList(capacity: mesh.geometry.triangles.count, in: &arena)
    facetBounds = ArenaList(capacity: mesh.geometry.triangles.count, in: &arena)
  }

  mutating func addTriangles(budget: Budget, arena: inout Arena) throws {
    // For each vertex, a bit for each plane that it lies outside.
    let outside = Buffer<UInt8>(repeating: 0, count: mesh.geometry.positions.count)
    assert(planes.count <= UInt8.bitWidth)
    for (index, position) in mesh.geometry.positions.enumerated() {
      var bits: UInt8 = 0
      for plane in planes { bits = bits << 1 | (plane.dot(position.homogeneous) >= 0 ? 0 : 1) }
      outside[index] = bits
      addPoint(position.homogeneous, arena: &arena)
    }
    for triangle in mesh.geometry.triangles {
      let a = outside[Int(triangle.x)]
      let b = outside[Int(triangle.y)]
      let c = outside[Int(triangle.z)]
      if a | b | c == 0 {
        addFacet(triangle.x, triangle.y, triangle.z, arena: &arena)
      } else if a & b & c == 0 {
        try budget.spend(Self.costOfClipping, of: .triangles, on: "the frame has too many triangles that are cut")
        addClipped(triangle, arena: &arena)
      }
    }
  }

  func face(material: Material, arena: inout Arena) -> PreparedFace {
    let batches = stride(from: 0, to: facets.count, by: 32).map { first in
      var batch = FacetBatch(first: Int32(first), end: Int32(min(first + 32, facets.count)), top: .max, bottom: 0)
      for index in first..<Int(batch.end) {
        let own = facetBounds.start[index]
        batch.top = min(batch.top, own.top)
        batch.bottom = max(batch.bottom, own.bottom)
        batch.area += Float(own.right &- own.left) * Float(own.bottom &- own.top)
      }
      return batch
    }
    var triangles = TriangleMesh(
      points: points.start, facets: facets.start, sharedAttributes: mesh.geometry.attributes,
      sharedCount: mesh.geometry.positions.count, vertices: mesh.vertices, addedAttributes: attributes.start,
      material: material)
    triangles.mapAttributes = mesh.geometry.mapAttributes.map { ($0, UnsafePointer(mapAttributes.start)) }
    let shape = PreparedFace.Shape.mesh(
      arena.store(triangles), batches: UnsafeBufferPointer(start: arena.copy(batches), count: batches.count),
      bounds: facetBounds.start)
    return PreparedFace(shape: shape, bounds: bounds)
  }

  @inline(__always) private mutating func addPoint(_ position: Vector4, arena: inout Arena) {
    let projected = mesh.transform.apply(to: position)
    points.append(SIMD4(projected.xyz * (1 / projected.w), projected.w), in: &arena)
  }

  @inline(__always) private mutating func addFacet(_ i: Int32, _ j: Int32, _ k: Int32, arena: inout Arena) {
    let a = points.start[Int(i)]
    let b = points.start[Int(j)]
    let c = points.start[Int(k)]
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
    let positions = corners.map { mesh.geometry.positions[$0].homogeneous }
    var a = mesh.geometry.attributes[corners[0]]
    var b = mesh.geometry.attributes[corners[1]]
    var c = mesh.geometry.attributes[corners[2]]
    mesh.vertices.apply(to: &a, &b, &c)
    let values = [a, b, c]
    let mapValues = mesh.geometry.mapAttributes.map { all in
      corners.map { corner in
        var lanes = all[corner]
        mesh.vertices.turnTangent(in: &lanes)
        return lanes
      }
    }
    let bounds = planes.map { Vector4($0.dot(positions[0]), $0.dot(positions[1]), $0.dot(positions[2]), 0) }
    let polygon = Clipping.clip([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]], to: bounds)
    let first = Int32(points.count)
    for weights in polygon {
      var position = Vector4.zero
      var value = SIMD16<Float>.zero
      for corner in 0..<3 {
        position += positions[corner] * weights[corner]
        value += values[corner] * Float(weights[corner])
      }
      addPoint(position, arena: &arena)
      attributes.append(value, in: &arena)
      guard let mapValues else { continue }
      mapAttributes.append((0..<3).reduce(.zero) { $0 + mapValues[$1] * Float(weights[$1]) }, in: &arena)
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
