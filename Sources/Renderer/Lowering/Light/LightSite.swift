import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// One layer in the light of its space, seen from one eye.
struct LightSite {
  private let node: Node
  /// From the layer's points to the lights' coordinates.
  let toSpace: Transform3D
  /// With the layer's own material.
  private(set) var surface: LitSurface

  init(_ node: Node, in illumination: Illumination, toSpace: Transform3D, at placement: Placement) {
    self.node = node
    self.toSpace = toSpace
    var finish = Finish()
    if let material = node.layer.material {
      finish.take(material)
    } else if !node.isLit {
      finish.response = node.showsOnlyShadows ? .shadowsAlone : .shadowed
    }
    let eye = toSpace.apply(to: placement.eye)
    surface = LitSurface(finish, in: illumination, eye: eye / max(eye.xyz.length, abs(eye.w), .leastNormalMagnitude))
    surface.takesShadows = node.layer.catchesShadows || node.kind == .solid || node.layer.content?.isSpatial == true
    let centre = toSpace.apply(to: node.bounds.rect.center.homogeneous).xyz
    surface.pixelAngle = (abs(eye.w) / ((eye.xyz - centre * eye.w).length * placement.pixelsPerUnit(of: toSpace)))
      .clamped(0, 1)
  }

  var isLit: Bool { surface.finish.response == .lit }

  /// Lights a picture of the layer that lies so far behind its front.
  func light(_ picture: [Command], at placement: Placement, depth: Double = 0) -> [Command] {
    guard let lookup = placement.flat.inverted() else { return [] }
    let plane = toSpace.translatedBy(x: 0, y: 0, z: -depth)
    return picture.grouped(
      .color(.light(LitFace(surface, lookup: lookup, toSpace: plane, casts: node.kind == .solid && isLit))))
  }

  /// Lights triangles whose positions `toLayer` takes to the layer's points.
  func light(_ face: inout MeshFace, toLayer: Transform3D = .identity, look: MeshPart.Look? = nil) {
    let whole = toLayer.concatenating(toSpace)
    var lit = surface
    if let look, isLit {
      lit.finish = look.finish
      lit.maps = look.maps
      lit.wrapDown = look.wrapDown
      if let material = node.layer.material {
        lit.finish.take(material)
        for kind in [MapKind.metalAndRoughness, .specular, .specularColor] { lit.maps[kind] = nil }
      }
    }
    // A colour for the whole face is made linear once, and not at each pixel.
    if isLit, !lit.finish.isPlated, case let tint = SIMD4<Double>(face.vertices.tint), tint.w > 0 {
      let color = Color(red: tint.x / tint.w, green: tint.y / tint.w, blue: tint.z / tint.w)
      lit.finish.factor *= SIMD4<Float>(SIMD4(color.linear, tint.w))
      face.vertices.tint = .one
    }
    let stretch = max(whole.row1.xyz.length, whole.row2.xyz.length, whole.row3.xyz.length)
    // Where a curved surface turns from the light, its facets would shade each other.
    let liftPerUnevenness = 4.0
    lit.unevenness = face.geometry.unevenness * stretch * liftPerUnevenness
    face.lit = lit
    let forNormals = whole.inverted()?.transposed ?? .identity
    face.vertices.normal = VertexMap.Columns { forNormals.apply(to: Vector4($0.xyz, 0)).xyz * stretch }
    face.vertices.sight = VertexMap.Columns(face.geometry.fromUnitSphere.concatenating(whole))
  }
}

extension Finish {
  fileprivate mutating func take(_ material: Layer.Material) {
    response = .lit
    metallic = Float(material.metallic.clamped(0, 1))
    roughness = Float(material.roughness.clamped(0, 1))
    specular = Float(material.specular.clamped(0, 1))
    reflectance = Finish().reflectance
    guard let plating = material.plating else { return }
    isPlated = true
    factor = SIMD4(SIMD3<Float>(plating.linear) * max(factor.x, factor.y, factor.z), factor.w)
  }
}

extension Placement {
  /// In the layer's points, and homogeneous: at infinity without perspective.
  var eye: Vector4 { transform.inverted()?.row3 ?? Vector4(0, 0, 1, 0) }
}

extension Node {
  /// Whether it has a material, or shows a model with its own. A mesh's plain `light` takes the place of those.
  var isLit: Bool {
    guard layer.material == nil else { return true }
    return if case .mesh(let mesh, nil, nil) = content { mesh.hasMaterials } else { false }
  }

  /// A clear view counts, since views have no other way to be empty and have a size.
  private var paintsNothing: Bool {
    func isClear(_ paint: Paint?) -> Bool {
      if case .color(let color) = paint?.kind { color.opacity <= 0 } else { paint == nil }
    }
    guard isClear(layer.background), children.allSatisfy({ $0.node?.paintsNothing == true }) else { return false }
    if case .figure(let figure) = content { return isClear(figure.fill) && figure.stroke == nil && !figure.isText }
    return content == nil || childrenAreContent
  }

  var showsOnlyShadows: Bool {
    guard layer.catchesShadows, layer.material == nil, kind != .solid else { return false }
    return (content == nil && layer.background == nil && layer.preserves3D) || paintsNothing
  }
}
