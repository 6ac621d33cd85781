import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// Triangles that share vertices. A triangle faces the eye that sees its corners run anticlockwise.
public struct Mesh: Sendable {
  /// One for each of a model's materials.
  package let parts: [MeshPart]
  /// The corners of the box around the positions.
  package let low, high: Vector3
  /// Whether it comes from a file: it is then fitted to the layer's bounds, and smoothed when it is lit.
  package let isModel: Bool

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
    let lists = MeshPart.Lists(positions: positions, triangles: checked, uvs: uvs, colors: colors, normals: normals)
    self.init(parts: [MeshPart(lists, look: nil)], isModel: false)
  }

  package init(parts: [MeshPart], isModel: Bool = true) {
    self.parts = parts
    self.isModel = isModel
    low = parts.reduce(parts.first?.geometry.low ?? .zero) { pointwiseMin($0, $1.geometry.low) }
    high = parts.reduce(parts.first?.geometry.high ?? .zero) { pointwiseMax($0, $1.geometry.high) }
  }

  /// Whether its file says how it takes light.
  package var hasMaterials: Bool { parts.contains { $0.look != nil } }

  /// From the positions to the points of a layer of this size. A model is centred at z = 0, as large as it can be.
  package func placement(in size: Size) -> Transform3D {
    guard isModel else { return .identity }
    let extent = high - low
    let centre = (low + high) / 2
    let scale = min(size.width / extent.x, size.height / extent.y)
    return Transform3D(translationX: size.width / 2, y: size.height / 2, z: 0).scaledBy(x: scale, y: scale, z: scale)
      .translatedBy(x: -centre.x, y: -centre.y, z: -centre.z)
  }

  /// A box around it once it is projected; endless if it may pass the eye.
  package func bounds(under transform: Transform3D) -> Box {
    parts.reduce(.empty) { $0.union($1.geometry.bounds(under: transform)) }
  }
}
