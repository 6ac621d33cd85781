import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Places one copy of a mesh. It touches no vertex: all that differs from copy to copy goes into a `VertexMap`.
struct MeshBuilder {
  private let context: Context

  private static let unpainted = Color(white: 0.8)

  init(_ context: Context) { self.context = context }

  func face(of mesh: Mesh, fill: Paint?, light: Point3D?, in node: Node, at placement: Placement, view: SpaceView)
    throws
    -> MeshFace
  {
    let fit = mesh.placement(in: node.size)
    var face = MeshFace(mesh.geometry, transform: fit.concatenating(placement.transform))
    if !node.layer.isDoubleSided { face.hideBackFaces() }
    let toLayer = mesh.geometry.fromUnitSphere.concatenating(fit)

    // Without texture coordinates, a paint lies in the layer's plane and is cast along z.
    var toTexture: Transform2D?
    switch fill?.kind {
    case nil: if !mesh.hasColors { face.vertices.tint = SIMD4<Float>(Self.unpainted.premultipliedChannels) }
    case .color(let color): face.vertices.tint = SIMD4<Float>(color.premultipliedChannels)
    case .image(let picture, let transform):
      face.picture = picture
      if !mesh.hasUVs { toTexture = transform.inverted() ?? .identity }
    case .gradient, .pattern:
      let box = mesh.geometry.bounds(under: fit)
      let paint = PaintBuilder(context).everywhere(fill ?? .color(.clear))
      let snapshot = try SurfaceBuilder(context).snapshot(
        of: paint, in: box, scale: placement.scale(over: box), at: placement)
      face.picture = .surface(snapshot.surface)
      toTexture = snapshot.toUnit
    }
    if let toTexture {
      let whole = toLayer.concatenating(Transform3D(toTexture))
      face.vertices.texture = VertexMap.Columns { whole.apply(to: $0).xyz }
    }
    shade(
      &face, light: light, toLayer: toLayer, in: node, at: placement, sky: node.layer.mirror > 0 ? view.skyItem : nil)
    face.vertices.isFlat = face.vertices.normal != nil && !mesh.hasNormals
    return face
  }

  /// Light and sky are given in coordinates where angles are true: the sky's, or else the parent's.
  private func shade(
    _ face: inout MeshFace, light: Point3D?, toLayer: Transform3D, in node: Node, at placement: Placement,
    sky: SpaceItem?
  ) {
    // With its place in it, a perspective would make the light depend on where the layer lies.
    var toParent = node.layer.transformToParent(frame: Rect(size: node.size))
    toParent.m14 = 0
    toParent.m24 = 0
    toParent.m34 = 0
    toParent.m44 = 1
    var toShading = toParent
    if let sky, let fromScreen = sky.placement.transform.inverted() {
      face.sky = sky.sky
      face.reflectivity = Float(min(node.layer.mirror, 1))
      toShading = placement.transform.concatenating(fromScreen)
    }
    if let light {
      let inLayer = (toParent.inverted() ?? .identity).apply(to: Vector4(light.vector, 0))
      face.light = SIMD3<Float>(toShading.apply(to: inLayer).xyz.unit)
    }
    guard face.light != nil || face.sky != nil else { return }

    let forNormals = toShading.inverted()?.transposed ?? .identity
    // The eye in the layer's coordinates; at infinity without perspective.
    let eye = placement.transform.inverted()?.row3 ?? Vector4(0, 0, 1, 0)
    face.vertices.normal = VertexMap.Columns { forNormals.apply(to: Vector4($0.xyz, 0)).xyz }
    face.vertices.sight = VertexMap.Columns { unit in
      let point = toLayer.apply(to: unit)
      return toShading.apply(to: Vector4(point.xyz * eye.w - eye.xyz * point.w, 0)).xyz
    }
  }
}
