import LaminaGeometry
import LaminaRaster
import LaminaSupport
import Synchronization

/// The triangles of a mesh that have one material.
package final class MeshPart: Sendable {
  /// All but `positions` and `triangles` are empty, or have an entry for each position.
  package struct Lists {
    package var positions: [Point3D]
    package var triangles: [SIMD3<Int32>]
    package var uvs: [Point]
    package var colors: [Color]
    package var normals: [Point3D]
    /// The lanes that `MapAttribute` names.
    package var mapAttributes: [SIMD16<Float>] = []

    package init(
      positions: [Point3D] = [], triangles: [SIMD3<Int32>] = [], uvs: [Point] = [], colors: [Color] = [],
      normals: [Point3D] = []
    ) {
      self.positions = positions
      self.triangles = triangles
      self.uvs = uvs
      self.colors = colors
      self.normals = normals
    }
  }

  /// A material from a model's file.
  package struct Look: Sendable {
    package var finish = Finish()
    package var picture: Picture?
    /// How the picture goes on above and below, if not as it does sideways.
    package var wrapDown: WrapMode?
    package var maps: [MapKind: SurfaceMap] = [:]
    package var isDoubleSided = true

    package init() {}
  }

  package let geometry: MeshGeometry
  package let hasUVs, hasColors, hasNormals: Bool
  package let look: Look?
  /// Whether, for want of normals, each triangle is flat even where its edges are gentle.
  package let isFaceted: Bool
  private let smoothed = Mutex<MeshGeometry?>(nil)

  package init(_ lists: Lists, look: Look?, isFaceted: Bool = false) {
    geometry = MeshGeometry(positions: lists.positions, triangles: lists.triangles, mapAttributes: lists.mapAttributes)
    { index in
      var vertex = MeshGeometry.Vertex()
      if !lists.uvs.isEmpty { vertex.texture = lists.uvs[index] }
      if !lists.colors.isEmpty { vertex.color = lists.colors[index].premultipliedChannels }
      if !lists.normals.isEmpty { vertex.normal = lists.normals[index].vector }
      return vertex
    }
    hasUVs = !lists.uvs.isEmpty
    hasColors = !lists.colors.isEmpty
    hasNormals = !lists.normals.isEmpty
    self.look = look
    self.isFaceted = isFaceted
  }

  /// With its own normals, or else with ones that are smooth across gentle edges.
  package var geometryWithNormals: MeshGeometry {
    guard !hasNormals else { return geometry }
    return smoothed.withLock { smoothed in
      let made = smoothed ?? geometry.smoothedByAngle()
      smoothed = made
      return made
    }
  }
}
