import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// The vertices and triangles of a mesh, as every copy of it in every frame shares them.
package final class MeshGeometry: Equatable, @unchecked Sendable {
  /// What a vertex has besides its position.
  package struct Vertex {
    package var texture = Point.zero
    package var brightness = 0.0
    /// Premultiplied.
    package var color = SIMD4<Double>(repeating: 1)
    package var normal = Vector3.zero

    package init() {}
  }

  package let positions: [Point3D]
  package let triangles: [SIMD3<Int32>]
  /// The corners of the box around the positions.
  package let low, high: Vector3
  let isWhite, isOpaque: Bool
  /// It is only read once it is made.
  private let store: Buffer<SIMD16<Float>>
  private let mapStore: Buffer<SIMD16<Float>>

  /// For each position, lanes as `VertexMap` expects them.
  var attributes: UnsafePointer<SIMD16<Float>> { UnsafePointer(store.start) }

  /// For each position, the lanes that `MapAttribute` names.
  var mapAttributes: UnsafePointer<SIMD16<Float>>? { mapStore.count > 0 ? UnsafePointer(mapStore.start) : nil }

  /// `mapAttributes` is empty, or has an entry for each position.
  package init(
    positions: [Point3D], triangles: [SIMD3<Int32>], mapAttributes: [SIMD16<Float>] = [], vertex: (Int) -> Vertex
  ) {
    let mapStore = Buffer<SIMD16<Float>>(repeating: .zero, count: mapAttributes.count)
    for (index, lanes) in mapAttributes.enumerated() { mapStore[index] = lanes }
    self.mapStore = mapStore
    self.positions = positions
    self.triangles = triangles
    let first = positions.first?.vector ?? .zero
    low = positions.reduce(first) { pointwiseMin($0, $1.vector) }
    high = positions.reduce(first) { pointwiseMax($0, $1.vector) }
    let (centre, radius) = Self.sphere(low: low, high: high)
    let store = Buffer<SIMD16<Float>>(repeating: .zero, count: positions.count)
    var isWhite = true
    var isOpaque = true
    for index in positions.indices {
      let own = vertex(index)
      store[index].lowHalf.lowHalf = SIMD4<Float>(SIMD4(1, own.texture.x, own.texture.y, own.brightness))
      store[index].lowHalf.highHalf = SIMD4<Float>(own.color)
      store[index].highHalf.lowHalf = SIMD4<Float>(SIMD4(own.normal.unit, 0))
      store[index].highHalf.highHalf = SIMD4<Float>(SIMD4((positions[index].vector - centre) / radius, 0))
      isWhite = isWhite && own.color == .one
      isOpaque = isOpaque && own.color.w == 1
    }
    self.store = store
    self.isWhite = isWhite
    self.isOpaque = isOpaque
  }

  package static func == (a: MeshGeometry, b: MeshGeometry) -> Bool { a === b }

  /// The attributes hold each position as a float within a unit sphere, so that it is precise wherever the mesh lies.
  /// This takes such a one back to the mesh's own coordinates.
  package var fromUnitSphere: Transform3D {
    let (centre, radius) = Self.sphere(low: low, high: high)
    return Transform3D(translationX: centre.x, y: centre.y, z: centre.z).scaledBy(x: radius, y: radius, z: radius)
  }

  private static func sphere(low: Vector3, high: Vector3) -> (centre: Vector3, radius: Double) {
    ((low + high) / 2, max((high - low).max(), .leastNormalMagnitude))
  }

  /// A box around the mesh once it is projected; endless if it may pass the eye.
  package func bounds(under transform: Transform3D) -> Box {
    var box = Box.empty
    for corner in 0..<8 {
      let position = Vector4(
        corner & 1 == 0 ? low.x : high.x, corner & 2 == 0 ? low.y : high.y, corner < 4 ? low.z : high.z, 1)
      let seen = transform.apply(to: position)
      guard seen.w > 0, (seen.x + seen.y).isFinite else { return .everything }
      box.include(Point(seen.x / seen.w, seen.y / seen.w))
    }
    return box
  }
}
