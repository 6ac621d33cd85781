import LaminaGeometry
import LaminaRaster

/// The light and the sky of a mesh, in coordinates where angles are true: the sky's, or else the parent's.
struct MeshLighting {
  private(set) var light: Vector3?
  private(set) var sky: CubeMap?
  let mirror: Double
  private let toShading, normalsToShading: Transform3D
  /// The eye in the mesh's coordinates; at infinity without perspective.
  private let eye: Vector4

  init(light: Point3D?, toParent: Transform3D, mirror: Double, transform: Transform3D, in view: SpaceView) {
    var toParent = toParent
    (toParent.m14, toParent.m24, toParent.m34, toParent.m44) = (0, 0, 0, 1)
    var toShading = toParent
    for item in view.surroundings + view.items where mirror > 0 {
      guard case .sky(let sky) = item.kind, let back = item.placement.transform.inverted() else { continue }
      (self.sky, toShading) = (sky, transform.concatenating(back))
    }
    self.light = light.map {
      toShading.apply(to: (toParent.inverted() ?? .identity).apply(to: Vector4($0.vector, 0))).xyz.unit
    }
    (self.mirror, self.toShading) = (min(mirror, 1), toShading)
    normalsToShading = toShading.inverted()?.transposed ?? .identity
    eye = transform.inverted()?.row3 ?? Vector4(0, 0, 1, 0)
  }

  var needsNormals: Bool { light != nil || sky != nil }

  func describe(position: Point3D, normal: Point3D, in attributes: inout SIMD16<Float>) {
    let turned = normalsToShading.apply(to: Vector4(normal.vector, 0)).xyz.unit
    let sight = toShading.apply(to: Vector4(position.vector * eye.w - eye.xyz, 0))
    for axis in 0..<3 {
      attributes[Attribute.normal + axis] = Float(turned[axis])
      attributes[Attribute.sight + axis] = Float(sight[axis])
    }
  }
}

extension Lowering {
  func face(for mesh: Mesh, fill: Paint?, lighting: MeshLighting, at placement: Placement) throws -> MeshFace {
    try count(mesh.triangles.count / 32, at: placement)
    let mesh = lighting.needsNormals ? mesh.withNormals() : mesh
    var face = MeshFace(transform: placement.transform)
    (face.positions, face.triangles, face.sky) = (mesh.positions, mesh.triangles, lighting.sky)
    (face.material.light, face.material.reflectivity) = (lighting.light.map(SIMD3<Float>.init), Float(lighting.mirror))

    // Without texture coordinates, a paint lies in the layer's plane and is cast along z.
    var tint = SIMD4<Double>(repeating: 1)
    var toTexture: Transform2D?
    switch fill?.kind {
    case nil: if mesh.colors.isEmpty { tint = Color(white: 0.8).premultipliedChannels }
    case .color(let color): tint = color.premultipliedChannels
    case .image(let picture, let transform):
      face.picture = picture
      if mesh.uvs.isEmpty { toTexture = transform.inverted() ?? .identity }
    case .gradient, .pattern:
      let box = Box(around: mesh.positions.lazy.map { Point($0.x, $0.y) })
      (face.picture, toTexture) = try snapshot(of: box, scale: placement.scale(over: box), at: placement) {
        try self.everywhere(fill, at: $0)
      }
    }
    let colors = mesh.colors.map { $0.premultipliedChannels * tint }
    face.material.usesColor = !colors.isEmpty || tint != .one
    face.material.isOpaque = tint.w == 1 && colors.allSatisfy { $0.w == 1 }

    let plain = SIMD16<Float>(color: tint)
    face.attributes = mesh.positions.indices.map { index in
      var attributes = colors.isEmpty ? plain : SIMD16<Float>(color: colors[index])
      if let toTexture {
        attributes.setTexture(Point(mesh.positions[index].x, mesh.positions[index].y).applying(toTexture))
      } else if !mesh.uvs.isEmpty {
        attributes.setTexture(mesh.uvs[index])
      }
      if lighting.needsNormals {
        lighting.describe(position: mesh.positions[index], normal: mesh.normals[index], in: &attributes)
      }
      return attributes
    }
    return face
  }

  func everywhere(_ paint: Paint?, at placement: Placement) throws -> [Command] {
    var commands: [Command] = []
    if let paint { try fill(nil, with: paint, at: placement, into: &commands) }
    return commands
  }

  /// A bitmap of what a drawing makes in `box`, and the transform from the layer's points to its unit square.
  func snapshot(of box: Box, scale: Double, at placement: Placement, _ drawing: Drawing) throws -> (
    Picture, Transform2D
  ) {
    let scale = min(scale, (4e6 / (box.width * box.height)).squareRoot())
    let pixels = Rect(
      x: 0, y: 0, width: (box.width * scale).rounded(.up).clamped(1, 8192),
      height: (box.height * scale).rounded(.up).clamped(1, 8192))
    let commands = try drawing(placement.offscreen(Transform2D(from: box.rect, to: pixels), viewport: Box(pixels)))
    let bitmap = try bitmap(commands, width: pixels.width, height: pixels.height)
    return (Picture(.bitmap(bitmap)), Transform2D(from: box.rect, to: Rect.unit))
  }
}

extension SIMD16<Float> {
  /// The attributes of a vertex of this premultiplied colour.
  @inline(__always) init(color: SIMD4<Double>) {
    self = .zero
    self[Attribute.one] = 1
    for channel in 0..<4 { self[Attribute.color + channel] = Float(color[channel]) }
  }

  @inline(__always) mutating func setTexture(_ point: Point) {
    (self[Attribute.texture], self[Attribute.texture + 1]) = (Float(point.x), Float(point.y))
  }
}
