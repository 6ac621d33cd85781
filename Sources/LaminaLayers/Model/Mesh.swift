import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// Triangles that share vertices. A triangle faces the eye that sees its corners run anticlockwise.
public struct Mesh: Sendable {
  package let geometry: MeshGeometry
  package let hasUVs, hasColors, hasNormals: Bool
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
    let checked = try triangles.enumerated().map { index, corners in
      guard min(corners.0, corners.1, corners.2) >= 0,
        max(corners.0, corners.1, corners.2) < min(positions.count, 1 << 30)
      else {
        throw LaminaError(
          "triangles[\(index)] names a position that is not one of the \(positions.count), counted from 0")
      }
      return SIMD3(Int32(corners.0), Int32(corners.1), Int32(corners.2))
    }
    geometry = MeshGeometry(positions: positions, triangles: checked) { index in
      var vertex = MeshGeometry.Vertex()
      if !uvs.isEmpty { vertex.texture = uvs[index] }
      if !colors.isEmpty { vertex.color = colors[index].premultipliedChannels }
      if !normals.isEmpty { vertex.normal = normals[index].vector }
      return vertex
    }
    hasUVs = !uvs.isEmpty
    hasColors = !colors.isEmpty
    hasNormals = !normals.isEmpty
  }

  /// From the positions to the points of a layer of this size. One that fits is centred at z = 0, as large as it can be.
  package func placement(in size: Size) -> Transform3D {
    guard fitsBounds else { return .identity }
    let extent = geometry.high - geometry.low
    let centre = (geometry.low + geometry.high) / 2
    let scale = min(size.width / extent.x, size.height / extent.y)
    return Transform3D(translationX: size.width / 2, y: size.height / 2, z: 0).scaledBy(x: scale, y: scale, z: scale)
      .translatedBy(x: -centre.x, y: -centre.y, z: -centre.z)
  }
}
