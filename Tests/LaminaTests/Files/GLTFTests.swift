import Lamina
import Testing

/// Each model is two triangles that make a square from (0, 0) to (1, 1), unless it says otherwise.
@Suite struct GLTFTests {
  typealias Lists = [String: [Float]]

  let folder: Folder
  let log = WarningLog()
  static let corners: [SIMD2<Float>] = [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]]
  let square: Lists = [
    "POSITION": corners.flatMap { [$0.x, $0.y, 0] }, "NORMAL": each([0, 0, 1]),
    "TEXCOORD_0": corners.flatMap { [$0.x, 1 - $0.y] },
  ]
  let red = #""pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}, "extensions": {"KHR_materials_unlit": {}}"#
  let matte =
    #""pbrMetallicRoughness": {"metallicFactor": 0}, "extensions": {"KHR_materials_specular": {"specularFactor": 0}}"#

  init() throws { folder = try Folder() }

  static func each(_ element: [Float]) -> [Float] { corners.flatMap { _ in element } }

  /// `instances` are the attributes of the first node's copies, as lists of two.
  func picture(
    _ lists: Lists, material: String, nodes: String = #"{"mesh": 0}"#, instances: Lists = [:], extra: String = "",
    lights: String = "", keys: String = "", isExact: Bool = false
  ) throws -> Image {
    let all = lists.map { (name: $0, values: $1, count: 6) } + instances.map { (name: $0, values: $1, count: 2) }
    var (buffer, accessors, names): ([UInt8], [String], [String]) = ([], [], [])
    for (name, values, count) in all {
      names.append(#""\#(name)": \#(accessors.count)"#)
      accessors.append(
        #"{"bufferView": 0, "byteOffset": \#(buffer.count), "componentType": 5126, "count": \#(count), "#
          + #""type": "VEC\#(values.count / count)"}"#)
      buffer += values.flatMap { bigEndian(Int($0.bitPattern)).reversed() }
    }
    let model = """
      {"asset": {"version": "2.0"}, \(extra) "materials": [{\(material)}],
       "nodes": [\(nodes.replacing("$", with: names.dropFirst(lists.count).joined(separator: ",")))],
       "meshes": [{"primitives": [{"attributes": {\(names.prefix(lists.count).joined(separator: ","))}, "material": 0}]}],
       "textures": [{"source": 0}], "images": [{"uri": "map.png"}], "accessors": [\(accessors.joined(separator: ","))],
       "bufferViews": [{"buffer": 0, "byteLength": \(buffer.count)}],
       "buffers": [{"byteLength": \(buffer.count), "uri": "data:application/octet-stream;base64,\(base64(buffer))"}]}
      """
    try folder.write("m.gltf", model.utf8)
    let text = """
      {"size": [48, 48], "antialias": "\(isExact ? "exact" : "area")", "layers": [{"preserve3D": true,
       "lighting": {"environment": "none", "toneMapping": "none", "lights": [\(lights)]},
       "layers": [{\(keys) "mesh": "m.gltf"}]}]}
      """
    defer { #expect(log.all == []) }
    return try scene(text, folder: folder.path, options: log.reading).render(options: log.rendering)
  }

  func writeMap(left: Image.Pixel, right: Image.Pixel) throws {
    try folder.write("map.png", Image(width: 16, height: 16) { x, _ in x < 8 ? left : right }.pngData())
  }

  func expectGrey(_ pixel: Image.Pixel, light: Double, sourceLocation: SourceLocation = #_sourceLocation) {
    let grey = encoded([light, 0, 0]).x
    #expect(
      abs(Double(pixel.green) - grey) <= 2 && pixel.alpha == 255, "\(pixel), not \(grey)",
      sourceLocation: sourceLocation)
  }

  @Test func aMirroredSkinStillFacesTheEye() throws {
    let skin = ["JOINTS_0": Self.each([0, 0, 0, 0]), "WEIGHTS_0": Self.each([1, 0, 0, 0])]
    let image = try picture(
      square.merging(skin) { $1 }, material: red, nodes: #"{"mesh": 0, "skin": 0}, {"scale": [-1, 1, 1]}"#,
      extra: #""skins": [{"joints": [1]}],"#)
    #expect(image.area == 48 * 48)
  }

  /// Half of the right edge's weight is in the second set, on a joint that has moved by 2: the square is twice as wide.
  @Test func everySetOfJointsCounts() throws {
    let skin: Lists = [
      "JOINTS_0": Self.each([0, 0, 0, 0]), "WEIGHTS_0": Self.corners.flatMap { [1 - $0.x / 2, 0, 0, 0] },
      "JOINTS_1": Self.each([1, 0, 0, 0]), "WEIGHTS_1": Self.corners.flatMap { [$0.x / 2, 0, 0, 0] },
    ]
    let image = try picture(
      square.merging(skin) { $1 }, material: red, nodes: #"{"mesh": 0, "skin": 0}, {}, {"translation": [2, 0, 0]}"#,
      extra: #""skins": [{"joints": [1, 2]}],"#)
    #expect(image.inkBounds.numbers == [0, 12, 48, 24])
  }

  /// The second is turned by half about z, so that it reaches from (2, 0) to (3, 1).
  @Test func eachInstanceIsDrawn() throws {
    let image = try picture(
      square, material: red, nodes: #"{"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {$}}}}"#,
      instances: ["TRANSLATION": [0, 0, 0, 3, 1, 0], "ROTATION": [0, 0, 0, 1, 0, 0, 1, 0]],
      extra: #""extensionsRequired": ["EXT_mesh_gpu_instancing"],"#)
    #expect([8, 24, 40].map { image[$0, 24].alpha } == [255, 0, 255] && abs(image.area - 512) < 0.5)
  }

  /// One corner is raised a little, and the other triangle stays square to the lamp.
  @Test func withoutNormalsEachTriangleIsFlat() throws {
    let image = try picture(
      ["POSITION": [0, 0, 0, 1, 0, -0.3, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0]], material: matte,
      lights: #"{"direction": [0, 0, 1]}"#)
    expectGrey(image[20, 24], light: 1)
    expectGrey(image[28, 24], light: 1 / 1.18.squareRoot())
  }

  /// The texel leans by 0.6 toward the bitangent, and the lamp is above. A wide square is cut by the canvas.
  @Test(
    arguments: [([1, 0, 0, 1], 0.96), ([1, 0, 0, -1], 0.002), ([0, 1, 0, 1], 0.48), ([-1, 0, 0, -1], 0.96)]
      as [([Float], Double)],
    ["", #""frame": [-5000, -5000, 10048, 10048],"#, #""transform": "scaleX(-1)","#])
  func aNormalMapFollowsTheTangents(tangent: (numbers: [Float], light: Double), keys: String) throws {
    let texel = Image.Pixel(red: 128, green: 204, blue: 230)
    try writeMap(left: texel, right: texel)
    for nodes in [#"{"mesh": 0}"#, #"{"mesh": 0, "scale": [-1, 1, 1]}"#] {
      let image = try picture(
        square.merging(["TANGENT": Self.each(tangent.numbers)]) { $1 },
        material: #""normalTexture": {"index": 0}, \#(matte)"#,
        nodes: nodes, lights: #"{"direction": [0, -0.8, 0.6]}"#, keys: keys)
      #expect(abs(Double(image[12, 20].green) - encoded([tangent.light, 0, 0]).x) <= 2)
    }
  }

  @Test(
    arguments: [#""texCoord": 1"#, #""extensions": {"KHR_texture_transform": {"offset": [0.5, 0]}}"#], [false, true])
  func eachMapHasItsOwnCoordinates(use: String, isExact: Bool) throws {
    try writeMap(left: Image.Pixel(red: 255, green: 0, blue: 0), right: Image.Pixel(red: 0, green: 0, blue: 255))
    let material = """
      "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "emissiveFactor": [1, 1, 1],
      "emissiveTexture": {"index": 0, \(use)}
      """
    let mirrored = ["TEXCOORD_1": Self.corners.flatMap { [1 - $0.x, $0.y] }]
    let image = try picture(square.merging(mirrored) { $1 }, material: material, isExact: isExact)
    expectColor(image[12, 24], 0, 0, 255)
    expectColor(image[36, 24], 255, 0, 0)
  }

  /// Head-on, a black surface sends back its reflectance over 4α², which is the reflectance itself for α = 1/2.
  @Test(arguments: [
    (#""KHR_materials_specular": {"specularColorFactor": [1, 0, 1]}"#, 0.0),
    (#""KHR_materials_specular": {"specularColorFactor": [0, 5, 0]}"#, 0.2),
    (#""KHR_materials_ior": {"ior": 3}"#, 0.25),
    (#""KHR_materials_specular": {"specularTexture": {"index": 0}}"#, 0.02),
    (#""KHR_materials_specular": {"specularColorTexture": {"index": 0}}"#, 0.04 * 0.216),
  ])
  func theSpecularColourScalesAHighlight(extensions: String, light: Double) throws {
    let texel = Image.Pixel(red: 255, green: 128, blue: 255, alpha: 128)
    try writeMap(left: texel, right: texel)
    let material = """
      "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1], "metallicFactor": 0, "roughnessFactor": 0.7071},
      "extensions": {\(extensions)}
      """
    expectGrey(try picture(square, material: material, lights: #"{"direction": [0, 0, 1]}"#)[24, 24], light: light)
  }
}
