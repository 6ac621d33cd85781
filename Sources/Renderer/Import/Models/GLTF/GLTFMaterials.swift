import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Reads a glTF file's materials and pictures, each once.
final class GLTFMaterials {
  /// Which of a primitive's sets of coordinates a picture has, and how they are changed for it.
  struct Coordinates: Equatable {
    var set = 0
    var transform = Transform2D.identity
  }

  struct Material {
    var look = MeshPart.Look()
    var isOpaque = true
    /// Those of the base colour, or else of the first map.
    var coordinates = Coordinates()
    var mapCoordinates: [MapKind: Coordinates] = [:]
  }

  private struct ImageKey: Hashable {
    let offset: Int
    let keepsAlpha: Bool
  }

  private let file: GLTFFile
  private var materials: [Int: Material] = [:]
  private var images: [ImageKey: ImageStore?] = [:]

  /// A larger picture that asks for square texels is usually shown small, where they would shimmer.
  private static let largestPixelArt = 256

  init(_ file: GLTFFile) { self.file = file }

  func material(_ index: JSON?) throws -> Material {
    guard let json = try index.map({ try file.item($0, in: "materials") }) else {
      // glTF's own default is a dull metal, which nobody means by giving none.
      var plain = Material()
      plain.look.finish.factor = SIMD4(0.8, 0.8, 0.8, 1)
      plain.look.finish.hasLinearVertexColors = true
      return plain
    }
    let material = try materials[json.offset] ?? read(json)
    materials[json.offset] = material
    return material
  }

  private func read(_ json: JSON) throws -> Material {
    var material = Material()
    var finish = Finish()
    let mode = try json["alphaMode"]?.choice(among: ["OPAQUE": "OPAQUE", "MASK": "MASK", "BLEND": "BLEND"]) ?? "OPAQUE"
    let cutoff = try json["alphaCutoff"]?.length() ?? 0.5
    material.isOpaque = mode == "OPAQUE" || (mode == "MASK" && cutoff == 0)
    if mode == "MASK" { finish.alphaCutoff = Float(cutoff) }
    let extensions = json["extensions"]
    let pbr = json["pbrMetallicRoughness"]
    var base = (factor: pbr?["baseColorFactor"], picture: pbr?["baseColorTexture"])
    var metalAndRoughness = pbr?["metallicRoughnessTexture"]
    finish.metallic = try fraction(pbr?["metallicFactor"]) ?? 1
    finish.roughness = try fraction(pbr?["roughnessFactor"]) ?? 1
    if pbr == nil, let old = extensions?["KHR_materials_pbrSpecularGlossiness"] {
      file.assets.warnings.add("glTF: a specular-glossiness material is drawn as plastic")
      base = (old["diffuseFactor"], old["diffuseTexture"])
      metalAndRoughness = nil
      finish.metallic = 0
      finish.roughness =
        try old["specularGlossinessTexture"] == nil ? 1 - (fraction(old["glossinessFactor"]) ?? 1) : 0.5
    }
    finish.factor = SIMD4(try base.factor?.numbers(4).map { Float($0.clamped(0, 1)) } ?? [1, 1, 1, 1])
    if material.isOpaque { finish.factor.w = 1 }
    finish.hasLinearVertexColors = true
    let specular = extensions?["KHR_materials_specular"]
    finish.specular = try fraction(specular?["specularFactor"]) ?? 1
    finish.reflectance = try reflectance(
      index: extensions?["KHR_materials_ior"]?["ior"], tint: specular?["specularColorFactor"])
    let strength = try extensions?["KHR_materials_emissive_strength"]?["emissiveStrength"]?.length() ?? 1
    finish.emission = SIMD3(
      try json["emissiveFactor"]?.numbers(3).map { Float(($0 * strength).clamped(0, 1e6)) } ?? [0, 0, 0])
    finish.normalScale = Float(try json["normalTexture"]?["scale"]?.number() ?? 1)
    finish.occlusionStrength = try fraction(json["occlusionTexture"]?["strength"]) ?? 1
    material.look.isDoubleSided = try json["doubleSided"]?.bool() ?? false
    let isUnlit = extensions?["KHR_materials_unlit"] != nil
    if isUnlit { finish.response = .unlit }
    let uses: KeyValuePairs<MapKind, JSON?> = [
      .normals: json["normalTexture"], .metalAndRoughness: metalAndRoughness, .emission: json["emissiveTexture"],
      .occlusion: json["occlusionTexture"], .specular: specular?["specularTexture"],
      .specularColor: specular?["specularColorTexture"],
    ]
    for case (let kind, let use?) in uses where !isUnlit {
      guard let map = try map(use, keepsAlpha: kind == .specular) else { continue }
      if material.look.maps.isEmpty { material.coordinates = try coordinates(of: use) }
      material.look.maps[kind] = map
      material.mapCoordinates[kind] = try coordinates(of: use)
    }
    if let use = base.picture, let map = try map(use, keepsAlpha: !material.isOpaque) {
      material.look.picture = map.picture
      material.look.wrapDown = map.wrapDown
      material.coordinates = try coordinates(of: use)
    }
    if json["emissiveTexture"] != nil, material.look.maps[.emission] == nil { finish.emission = .zero }
    material.look.finish = finish
    return material
  }

  /// Head-on, by Fresnel's equations from the index of refraction.
  private func reflectance(index: JSON?, tint: JSON?) throws -> SIMD3<Float> {
    let index = try index?.length() ?? 1.5
    let amplitude = (index - 1) / (index + 1)
    return SIMD3(try (tint?.numbers(3) ?? [1, 1, 1]).map { Float(($0 * amplitude * amplitude).clamped(0, 1)) })
  }

  private func fraction(_ json: JSON?) throws -> Float? { try json.map { Float(try $0.number().clamped(0, 1)) } }

  private func coordinates(of use: JSON) throws -> Coordinates {
    let change = use["extensions"]?["KHR_texture_transform"]
    let offset = try change?["offset"]?.numbers(2) ?? [0, 0]
    let scale = try change?["scale"]?.numbers(2) ?? [1, 1]
    let angle = try change?["rotation"]?.number() ?? 0
    return Coordinates(
      set: try (change?["texCoord"] ?? use["texCoord"])?.integer(atLeast: 0) ?? 0,
      transform: Transform2D(translation: Point(offset[0], offset[1])).rotated(by: -angle).scaledBy(
        x: scale[0], y: scale[1]))
  }

  private func map(_ use: JSON, keepsAlpha: Bool) throws -> SurfaceMap? {
    let texture = try file.item(use.require("index"), in: "textures")
    let sampler = try texture["sampler"].map { try file.item($0, in: "samplers") }
    func wrap(_ key: String) throws -> WrapMode {
      try [33071: .clamp, 33648: .mirror][sampler?[key]?.integer(atLeast: 0) ?? 0] ?? .repeat
    }
    guard let source = texture["source"] ?? texture["extensions"]?["EXT_texture_webp"]?["source"],
      let image = try image(file.item(source, in: "images"), keepsAlpha: keepsAlpha)
    else { return nil }
    let isPixelArt =
      try sampler?["magFilter"]?.integer(atLeast: 0) == 9728 && max(image.width, image.height) <= Self.largestPixelArt
    let picture = Picture.image(image, part: .unit, wrap: try wrap("wrapS"), filter: isPixelArt ? .nearest : .best)
    return SurfaceMap(picture, wrapDown: try wrap("wrapT"))
  }

  private func image(_ json: JSON, keepsAlpha: Bool) throws -> ImageStore? {
    let key = ImageKey(offset: json.offset, keepsAlpha: keepsAlpha)
    if let known = images[key] { return known }
    let store = try file.assets.warningOfFaults(in: "glTF: a picture") {
      let bytes = try json["uri"].map(file.bytes(at:)) ?? Array(file.bytes(ofView: json.require("bufferView")))
      // In glTF, a picture's use says what its samples mean.
      return try file.assets.image(data: bytes, dropsAlpha: !keepsAlpha, heedsProfile: false)
    }
    images[key] = .some(store)
    return store
  }
}
