import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Places one copy of a mesh. It touches no vertex: all that differs from copy to copy goes into a `VertexMap`.
struct MeshBuilder {
  private let context: BuildContext
  private let mesh: Mesh
  private let node: Node
  private let placement: Placement
  /// From the mesh's positions to the layer's points.
  private let fit: Transform3D

  private static let unpainted = Color(white: 0.8)

  init(_ context: BuildContext, mesh: Mesh, in node: Node, at placement: Placement) {
    self.context = context
    self.mesh = mesh
    self.node = node
    self.placement = placement
    fit = mesh.placement(in: node.size)
  }

  func faces(fill: Paint?, light: Point3D?, site: LightSite?, sky: SpaceItem?) throws -> [MeshFace] {
    let snapshot = try fill.flatMap(snapshot)
    let isLit = site?.isLit == true
    return mesh.parts.map { part in
      let look = fill == nil ? part.look : nil
      let isSmoothed = isLit && mesh.isModel && !part.isFaceted
      var face = MeshFace(
        isSmoothed ? part.geometryWithNormals : part.geometry, transform: fit.concatenating(placement.transform))
      if !node.layer.isDoubleSided || look?.isDoubleSided == false { face.hideBackFaces() }
      if let look {
        face.picture = look.picture
        let factor = SIMD4<Double>(look.finish.factor)
        if !isLit {
          face.vertices.tint = SIMD4<Float>(Color(linear: factor.xyz, opacity: factor.w).premultipliedChannels)
        }
      } else {
        paint(&face, of: part, with: fill, snapshot: snapshot)
      }
      if let site, isLit || sky == nil {
        site.light(&face, toLayer: fit, look: look)
        if !isLit { face.light = light.map { direction(of: $0, after: site.toSpace) } }
      } else {
        shade(&face, light: light, sky: sky)
      }
      face.vertices.isFlat = face.vertices.normal != nil && !part.hasNormals && !isSmoothed
      return face
    }
  }

  private func snapshot(of fill: Paint) throws -> (surface: Surface, toUnit: Transform2D)? {
    switch fill.kind {
    case .color, .image: return nil
    case .gradient, .pattern:
      let box = mesh.bounds(under: fit)
      return try SurfaceBuilder(context).snapshot(
        of: PaintBuilder(context).everywhere(fill), in: box, scale: placement.scale(over: box), at: placement)
    }
  }

  private func paint(
    _ face: inout MeshFace, of part: MeshPart, with fill: Paint?, snapshot: (surface: Surface, toUnit: Transform2D)?
  ) {
    // Without texture coordinates, a paint lies in the layer's plane and is cast along z.
    var toTexture = snapshot?.toUnit
    switch fill?.kind {
    case nil: if !part.hasColors { face.vertices.tint = SIMD4<Float>(Self.unpainted.premultipliedChannels) }
    case .color(let color): face.vertices.tint = SIMD4<Float>(color.premultipliedChannels)
    case .image(let picture, let transform):
      face.picture = picture
      if !part.hasUVs { toTexture = transform.inverted() ?? .identity }
    case .gradient, .pattern: face.picture = snapshot.map { .surface($0.surface) }
    }
    face.vertices.texture = toTexture.map {
      VertexMap.Columns(face.geometry.fromUnitSphere.concatenating(fit).concatenating(Transform3D($0)))
    }
  }

  /// With its place in it, a perspective would make the light depend on where the layer lies.
  private var toParent: Transform3D { node.layer.transformToParent(frame: Rect(size: node.size)).withoutPerspective }

  /// A direction in the parent, in coordinates that the layer's are taken to.
  private func direction(of light: Point3D, after toShading: Transform3D) -> SIMD3<Float> {
    let inLayer = (toParent.inverted() ?? .identity).apply(to: Vector4(light.vector, 0))
    return SIMD3<Float>(toShading.apply(to: inLayer).xyz.unit)
  }

  /// A plain light and a mirrored sky are given in coordinates where angles are true: the sky's, or else the parent's.
  private func shade(_ face: inout MeshFace, light: Point3D?, sky: SpaceItem?) {
    var toShading = toParent
    if let sky, let fromScreen = sky.placement.transform.inverted() {
      face.sky = sky.sky
      face.reflectivity = Float(min(node.layer.mirror, 1))
      toShading = placement.transform.concatenating(fromScreen)
    }
    face.light = light.map { direction(of: $0, after: toShading) }
    guard face.light != nil || face.sky != nil else { return }

    let forNormals = toShading.inverted()?.transposed ?? .identity
    let toLayer = face.geometry.fromUnitSphere.concatenating(fit)
    let eye = placement.eye
    face.vertices.normal = VertexMap.Columns { forNormals.apply(to: Vector4($0.xyz, 0)).xyz }
    face.vertices.sight = VertexMap.Columns { unit in
      let point = toLayer.apply(to: unit)
      return toShading.apply(to: Vector4(point.xyz * eye.w - eye.xyz * point.w, 0)).xyz
    }
  }
}
