import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Reads the scene of a glTF 2 file, in its rest pose, into one part for each material.
struct GLTFReader {
  private struct PartKey: Hashable {
    let material: Int?
    let hasUVs, hasColors, hasNormals, hasTangents: Bool
  }

  private let file: GLTFFile
  private let materials: GLTFMaterials?
  /// To Lamina's coordinates, by the offsets of the nodes.
  private var transforms: [Int: Transform3D] = [:]
  private var parts: [(lists: MeshPart.Lists, look: MeshPart.Look?)] = []
  private var places: [PartKey: Int] = [:]

  private static let extensions: Set = [
    "KHR_materials_unlit", "KHR_materials_emissive_strength", "KHR_materials_specular", "KHR_texture_transform",
    "KHR_materials_pbrSpecularGlossiness", "KHR_mesh_quantization", "EXT_texture_webp", "KHR_materials_ior",
    "EXT_mesh_gpu_instancing",
  ]
  /// Blender requires this of any file with a lamp, but a model is lit by the scene that shows it.
  private static let ownLights = "KHR_lights_punctual"
  /// A file that does not require these has the same data in a plain form, or they change no picture.
  private static let harmless: Set = [
    "KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_texture_basisu", "KHR_materials_variants",
    "KHR_xmp_json_ld",
  ]

  static func read(_ bytes: [UInt8], folder: String?, withMaterials: Bool, assets: Assets) throws -> Mesh {
    let (json, buffer) = try GLTFFile.chunks(of: bytes)
    var source = SceneSource(bytes: try TextEncoding.utf8(from: json), settings: [:])
    try source.load(limits: assets.limits)
    return try source.explaining {
      let file = GLTFFile(root: source.root, embedded: buffer, folder: folder, assets: assets)
      var reader = GLTFReader(file: file, materials: withMaterials ? GLTFMaterials(file) : nil)
      return try reader.mesh()
    }
  }

  private mutating func mesh() throws -> Mesh {
    try checkFeatures()
    for node in try placeNodes() {
      guard let index = node["mesh"] else { continue }
      let mesh = try file.item(index, in: "meshes")
      let pose = try GLTFPose(of: node, mesh: mesh, transforms: transforms, in: file)
      for instance in try pose.instances(of: node) {
        for primitive in try mesh.require("primitives").list() { try add(primitive, in: instance) }
      }
    }
    guard !parts.isEmpty else { throw LaminaError("the model has no triangles") }
    return Mesh(parts: parts.map { MeshPart($0.lists, look: $0.look, isFaceted: true) })
  }

  private func checkFeatures() throws {
    let version = try file.root.require("asset")["version"]
    guard (version?.text ?? (try? version?.number().text))?.hasPrefix("2") == true else { throw GLTFFile.oldVersion }
    for name in try file.root["extensionsRequired"]?.list().map({ try $0.string() }) ?? []
    where !Self.extensions.contains(name) && name != Self.ownLights {
      throw LaminaError(
        "the model requires the extension \(name.quoted), which Lamina lacks; export it without that",
        kind: .unsupportedFormat)
    }
    for name in file.root["extensionsUsed"]?.elements.compactMap(\.text) ?? []
    where !Self.extensions.contains(name) && !Self.harmless.contains(name) {
      file.assets.warnings.add("glTF: the extension \(name.quoted) is not drawn")
    }
    if file.root["animations"]?.elements.isEmpty == false {
      file.assets.warnings.add("glTF: animations are not played")
    }
  }

  /// The nodes of the scene, each after its parent. With no scene, they are all that the file has.
  private mutating func placeNodes() throws -> [JSON] {
    let all = file.root["nodes"]?.elements ?? []
    var roots: [JSON]
    if let scene = try file.root["scene"].map({ try file.item($0, in: "scenes") })
      ?? file.root["scenes"]?.elements.first
    {
      roots = try scene["nodes"]?.list().map { try file.item($0, in: "nodes") } ?? []
    } else {
      let children = Set(try all.flatMap { $0["children"]?.elements ?? [] }.map { try $0.integer(atLeast: 0) })
      roots = all.indices.filter { !children.contains($0) }.map { all[$0] }
    }
    var pending = roots.reversed().map { (node: $0, outer: Transform3D(scaleX: 1, y: -1, z: 1)) }
    var placed: [JSON] = []
    while let (node, outer) = pending.popLast() {
      let transform = try Transform3D(gltfNode: node).concatenating(outer)
      guard transforms.updateValue(transform, forKey: node.offset) == nil else {
        throw node.failure("the node is in the scene twice, or inside itself")
      }
      placed.append(node)
      pending += try node["children"]?.list().reversed().map { (try file.item($0, in: "nodes"), transform) } ?? []
    }
    return placed
  }

  private mutating func add(_ primitive: JSON, in pose: GLTFPose) throws {
    try file.assets.budget.spend(1, of: .layers, on: "the model has too many primitives")
    let attributes = try primitive.require("attributes")
    guard let written = attributes["POSITION"] else { return }
    let mode = try primitive["mode"]?.integer(atLeast: 0) ?? 4
    guard (4...6).contains(mode) else { return file.assets.warnings.add("glTF: points and lines are not drawn") }
    let positions = try Accessor(written, widths: 3...3, in: file)
    func attribute(_ name: String, _ widths: ClosedRange<Int>) throws -> Accessor? {
      try attributes[name].map { try Accessor($0, widths: widths, count: positions.count, in: file) }
    }
    let triangles = try triangles(of: primitive, mode: mode, vertexCount: positions.count)
    guard !triangles.isEmpty else { return }
    let material = try materials?.material(primitive["material"])
    func points(_ coordinates: GLTFMaterials.Coordinates) throws -> [Point]? {
      try attribute("TEXCOORD_\(coordinates.set)", 2...2).map { uvs in
        (0..<uvs.count).map { Point(uvs[$0, 0], uvs[$0, 1]).applying(coordinates.transform) }
      }
    }
    let uvs = try points(material?.coordinates ?? GLTFMaterials.Coordinates())
    let tangents = material?.look.maps[.normals] == nil ? nil : try attribute("TANGENT", 4...4)
    let colors = material == nil ? nil : try attribute("COLOR_0", 3...4)
    let posed = try pose.vertices(
      of: primitive, positions: positions, normals: attribute("NORMAL", 3...3), tangents: tangents)
    guard posed.positions.allSatisfy({ ($0.x + $0.y + $0.z).isFinite }) else {
      throw written.failure("the position of a vertex is not finite")
    }

    let key = PartKey(
      material: try primitive["material"]?.integer(atLeast: 0), hasUVs: uvs != nil, hasColors: colors != nil,
      hasNormals: !posed.normals.isEmpty, hasTangents: !posed.tangents.isEmpty)
    let place = places[key] ?? parts.count
    if place == parts.count { parts.append((MeshPart.Lists(), material?.look)) }
    places[key] = place
    let first = Int32(clamping: parts[place].lists.positions.count)
    parts[place].lists.triangles += triangles.map {
      (posed.areMirrored[Int($0.x)] ? SIMD3($0.x, $0.z, $0.y) : $0) &+ first
    }
    parts[place].lists.positions += posed.positions
    parts[place].lists.normals += posed.normals
    parts[place].lists.uvs += uvs ?? []
    if let material, key.hasTangents || material.mapCoordinates.values.contains(where: { $0 != material.coordinates }) {
      let maps = try material.mapCoordinates.compactMapValues { try points($0) ?? uvs }
      parts[place].lists.mapAttributes += try mapAttributes(of: posed, coordinates: maps)
    }
    if let colors {
      let hasAlpha = colors.width == 4 && material?.isOpaque == false
      parts[place].lists.colors += (0..<colors.count).map {
        Color(red: colors[$0, 0], green: colors[$0, 1], blue: colors[$0, 2], opacity: hasAlpha ? colors[$0, 3] : 1)
      }
    }
  }

  private func mapAttributes(of vertices: GLTFPose.Vertices, coordinates: [MapKind: [Point]]) throws -> [SIMD16<Float>]
  {
    let count = vertices.positions.count
    try file.assets.budget.spend(count * MemoryLayout<SIMD16<Float>>.size, of: .work, on: "the model's vertices")
    var lanes = [SIMD16<Float>](repeating: .zero, count: count)
    for (index, tangent) in vertices.tangents.enumerated() { lanes[index].lowHalf.lowHalf = SIMD4<Float>(tangent) }
    for (kind, points) in coordinates {
      let lane = MapAttribute.coordinates(of: kind)
      for (index, point) in points.enumerated() {
        lanes[index][lane] = Float(point.x)
        lanes[index][lane + 1] = Float(point.y)
      }
    }
    return lanes
  }

  /// The modes are a list (4), a strip (5) and a fan (6).
  private func triangles(of primitive: JSON, mode: Int, vertexCount: Int) throws -> [SIMD3<Int32>] {
    let listed = try primitive["indices"].map { index in
      try Accessor(index, widths: 1...1, in: file).values.map { value in
        guard value >= 0, value < Double(vertexCount) else {
          throw index.failure("it names vertex \(value.text), of \(vertexCount)")
        }
        return Int32(clamping: Int(value))
      }
    }
    let indices = listed ?? Array(0..<Int32(clamping: vertexCount))
    let count = mode == 4 ? indices.count / 3 : max(indices.count - 2, 0)
    try file.assets.budget.spend(count, of: .triangles, on: "the model has too many faces")
    return (0..<count).map { number in
      let (a, b, c) =
        switch mode {
        case 4: (3 * number, 3 * number + 1, 3 * number + 2)
        case 5: (number, number + 1 + number % 2, number + 2 - number % 2)
        default: (0, number + 1, number + 2)
        }
      return SIMD3(indices[a], indices[b], indices[c])
    }
  }
}
