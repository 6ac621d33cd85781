import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// Triangles that share vertices. A triangle faces the eye that sees its corners run anticlockwise.
public struct Mesh: Sendable {
  private(set) var positions: [Point3D]
  let triangles: [SIMD3<Int32>]
  /// Each is empty, or has an entry for each position.
  let uvs: [Point], colors: [Color], normals: [Point3D]
  /// Whether the positions are in units of their own, to be fitted to the layer's bounds.
  package var fitsBounds = false

  /// A mesh in a layer's points. `uvs`, with (0, 0) at a texture's top left, `colors` and `normals` are for each
  /// position if given. Without normals, each triangle is flat.
  public init(
    positions: [Point3D], triangles: [(Int, Int, Int)], uvs: [Point] = [], colors: [Color] = [], normals: [Point3D] = []
  ) throws {
    for (name, count) in [("uvs", uvs.count), ("colors", colors.count), ("normals", normals.count)]
    where count != 0 && count != positions.count {
      throw LaminaError("there are \(count) \(name) for \(positions.count) positions")
    }
    self.triangles = try triangles.enumerated().map { index, corners in
      guard min(corners.0, corners.1, corners.2) >= 0,
        max(corners.0, corners.1, corners.2) < min(positions.count, 1 << 30)
      else {
        throw LaminaError(
          "triangles[\(index)] names a position that is not one of the \(positions.count), counted from 0")
      }
      return SIMD3(Int32(corners.0), Int32(corners.1), Int32(corners.2))
    }
    (self.positions, self.uvs, self.colors, self.normals) = (positions, uvs, colors, normals)
  }

  /// The mesh in the points of a layer of this size: centred at z = 0, and as large as fits.
  func placed(in size: Size) -> Mesh {
    guard fitsBounds, let first = positions.first?.vector else { return self }
    let (low, high) = positions.reduce((first, first)) {
      (pointwiseMin($0.0, $1.vector), pointwiseMax($0.1, $1.vector))
    }
    let fit = min(size.width / (high.x - low.x), size.height / (high.y - low.y))
    var mesh = self
    mesh.positions = positions.map {
      Point3D(($0.vector - (low + high) / 2) * fit + Vector3(size.width / 2, size.height / 2, 0))
    }
    return mesh
  }

  /// The mesh with a normal at each vertex: as it is, or with its triangles parted and flat.
  func withNormals() -> Mesh {
    guard normals.isEmpty else { return self }
    let corners = triangles.flatMap { [Int($0.x), Int($0.y), Int($0.z)] }
    func spread<Value>(_ values: [Value]) -> [Value] { values.isEmpty ? [] : corners.map { values[$0] } }
    let parted = spread(positions)
    let flat = corners.indices.map { corner in
      let (a, b, c) = (
        parted[corner / 3 * 3].vector, parted[corner / 3 * 3 + 1].vector, parted[corner / 3 * 3 + 2].vector
      )
      return Point3D((b - a).cross(c - a).unit)
    }
    let apart = triangles.indices.map { (3 * $0, 3 * $0 + 1, 3 * $0 + 2) }
    return (try? Mesh(positions: parted, triangles: apart, uvs: spread(uvs), colors: spread(colors), normals: flat))
      ?? self
  }
}
