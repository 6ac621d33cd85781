import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

extension MeshGeometry {
  /// Triangles that meet at less than 40° are one surface: a ten-sided rod is round, and a chamfer stays sharp.
  private static var leastSmoothCosine: Double { 0.766 }
  /// At a point with more, only some are asked, or a cone's tip would take quadratic time.
  private static var mostNeighbours: Int { 64 }

  /// The same triangles with normals. Vertices are split along the edges that stay sharp.
  package func smoothedByAngle() -> MeshGeometry {
    // A seam in the texture is no edge of the shape.
    var firstAt = [Point3D: Int](minimumCapacity: positions.count)
    let places = positions.indices.map { index in
      if let first = firstAt[positions[index]] { return first }
      firstAt[positions[index]] = index
      return index
    }
    let corners = triangles.flatMap { [Int($0.x), Int($0.y), Int($0.z)] }
    var starts = [Int](repeating: 0, count: positions.count + 1)
    for vertex in corners { starts[places[vertex] + 1] += 1 }
    for place in positions.indices { starts[place + 1] += starts[place] }
    var next = starts
    var around = [(normal: Vector3, weight: Double, corner: Int)](repeating: (.zero, 0, 0), count: corners.count)
    for corner in corners.indices {
      func position(_ step: Int) -> Vector3 { positions[corners[corner - corner % 3 + (corner + step) % 3]].vector }
      let (first, second) = (position(1) - position(0), position(2) - position(0))
      let normal = second.cross(first)
      // By angle, so that it does not matter how a face is cut; by area, so that a flat stays flat beside a fillet.
      let weight = atan2(normal.length, first.dot(second)) * normal.length
      around[next[places[corners[corner]]]] = (normal.unit, weight, corner)
      next[places[corners[corner]]] += 1
    }

    var vertices: [(source: Int, normal: Vector3)] = []
    var renumbered = [Int32](repeating: 0, count: corners.count)
    for place in positions.indices {
      let firstVertex = vertices.count
      let (start, end) = (starts[place], starts[place + 1])
      for own in around[start..<end] {
        var normal = own.normal * .leastNormalMagnitude.squareRoot().squareRoot()
        for other in stride(from: start, to: end, by: (end - start) / Self.mostNeighbours + 1)
        where around[other].normal.dot(own.normal) > Self.leastSmoothCosine || own.weight == 0 {
          normal += around[other].normal * around[other].weight
        }
        let vertex = (source: corners[own.corner], normal: normal)
        let known = vertices[firstVertex...].suffix(Self.mostNeighbours).firstIndex { $0 == vertex }
        if known == nil { vertices.append(vertex) }
        renumbered[own.corner] = Int32(known ?? vertices.count - 1)
      }
    }
    return MeshGeometry(
      positions: vertices.map { positions[$0.source] },
      triangles: triangles.indices.map { SIMD3(renumbered[3 * $0], renumbered[3 * $0 + 1], renumbered[3 * $0 + 2]) }
    ) { index in
      let own = attributes[vertices[index].source]
      var vertex = Vertex()
      vertex.texture = Point(Double(own[Attribute.texture]), Double(own[Attribute.texture + 1]))
      vertex.color = SIMD4<Double>(own.lowHalf.highHalf)
      vertex.normal = vertices[index].normal
      return vertex
    }
  }

  /// About how far a typical triangle lies from the curved surface that its normals describe.
  package var unevenness: Double {
    let sampled = stride(from: 0, to: triangles.count, by: triangles.count / 61 + 1).map { index in
      func bulge(_ a: Int32, _ b: Int32) -> Double {
        let turn = attributes[Int(a)].highHalf.lowHalf - attributes[Int(b)].highHalf.lowHalf
        return abs(SIMD4<Double>(turn).xyz.dot(positions[Int(a)].vector - positions[Int(b)].vector)) / 8
      }
      let triangle = triangles[index]
      return max(bulge(triangle.x, triangle.y), bulge(triangle.y, triangle.z), bulge(triangle.z, triangle.x))
    }
    return sampled.isEmpty ? 0 : sampled.sorted()[sampled.count / 2]
  }
}
