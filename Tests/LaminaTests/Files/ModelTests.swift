import Lamina
import Testing

/// Each model is a square from (0, 0) to (1, 1), fitted to a picture of 16 pixels.
@Suite struct ModelTests {
  let folder: Folder
  let log = WarningLog()
  let square: [Float] = [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0]
  /// Lit by white from all round, a matte surface shows its own colour.
  let furnace = #"{"environment": "white", "toneMapping": "none"}"#

  init() throws {
    folder = try Folder()
    let quarters = try Image(width: 8, height: 8) { x, y in
      Image.Pixel(red: x < 4 ? 255 : 0, green: y < 4 ? 255 : 0, blue: 0, alpha: x >= 4 && y >= 4 ? 64 : 255)
    }
    try folder.write("model/a b.png", quarters.pngData())
    try folder.write("outside.png", quarters.pngData())
  }

  func bytes(_ numbers: [Float]) -> [UInt8] { numbers.flatMap { littleEndian(Int($0.bitPattern)) } }
  func littleEndian(_ number: Int) -> [UInt8] { (0..<4).map { UInt8(number >> (8 * $0) & 255) } }

  func picture(_ name: String, _ data: some Sequence<UInt8>, keys: String = "", lighting: String? = nil) throws -> Image
  {
    try folder.write("model/" + name, data)
    let text = """
      {"size": [16, 16], "layers": [{"preserve3D": true, "lighting": \(lighting ?? furnace),
       "layers": [{\(keys) "mesh": "model/\(name)"}]}]}
      """
    return try scene(text, folder: folder.path, options: log.reading).render(options: log.rendering)
  }

  /// Positions, texture coordinates and colours.
  var buffer: [UInt8] {
    bytes(square + [0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0] + repeatElement([0.5, 0.2, 1], count: 6).joined())
  }

  func gltf(
    material: String = "", attributes: String = "", nodes: String = #"{"mesh": 0}"#, image: String = "a%20b.png",
    extra: String = "", isBinary: Bool = false
  ) -> [UInt8] {
    let accessors = [(0, "VEC3"), (72, "VEC2"), (120, "VEC3")].map {
      #"{"bufferView": 0, "byteOffset": \#($0), "componentType": 5126, "count": 6, "type": "\#($1)"}"#
    }
    let uri = isBinary ? "" : #", "uri": "data:application/octet-stream;base64,\#(base64(buffer))""#
    let json = Array(
      """
      {"asset": {"version": "2.0"}, \(extra) "nodes": [\(nodes)], "materials": [{\(material)}],
       "meshes": [{"primitives": [{"attributes": {\(attributes) "POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
       "textures": [{"source": 0}], "images": [{"uri": "\(image)"}], "accessors": [\(accessors.joined(separator: ","))],
       "bufferViews": [{"buffer": 0, "byteLength": 192}], "buffers": [{"byteLength": 192\(uri)}]}
      """.utf8)
    guard isBinary else { return json }
    let text = json + [UInt8](repeating: 32, count: -json.count & 3)
    let chunks = [littleEndian(text.count), Array("JSON".utf8), text, littleEndian(192), Array("BIN\0".utf8), buffer]
    return Array(([Array("glTF".utf8), littleEndian(2), littleEndian(220 + text.count)] + chunks).joined())
  }

  let unlit = #""extensions": {"KHR_materials_unlit": {}}"#
  let textured =
    #""pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "extensions": {"KHR_materials_unlit": {}}"#

  @Test(arguments: [("OPAQUE", 255.0), ("BLEND", 64.0), ("MASK", 0.0)], [false, true])
  func gltfPicturesAreUprightAndKeepTheirAlphaMode(mode: (name: String, alpha: Double), isBinary: Bool) throws {
    let image = try picture(
      "m.gltf", gltf(material: #""alphaMode": "\#(mode.name)", \#(textured)"#, isBinary: isBinary))
    expectColor(image[4, 4], 255, 255, 0)
    expectColor(image[4, 12], 255, 0, 0)
    expectColor(image[12, 4], 0, 255, 0)
    expectColor(image[12, 12], 0, 0, 0, mode.alpha)
    #expect(log.all == [])
  }

  @Test func factorsAndVertexColoursMultiplyInLinearLight() throws {
    let material = #""pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0.25, 1]}, \#(unlit)"#
    let image = try picture("m.gltf", gltf(material: material, attributes: #""COLOR_0": 2,"#))
    let wanted = encoded([0.5, 0.1, 0.25])
    expectColor(image[8, 8], wanted.x, wanted.y, wanted.z)
  }

  /// A child that is turned a quarter anticlockwise, under a parent that halves the height.
  @Test func nodesPlaceTheirChildren() throws {
    let nodes = #"{"scale": [1, 0.5, 1], "children": [1]}, {"mesh": 0, "rotation": [0, 0, 0.70710678, 0.70710678]}"#
    let image = try picture("m.gltf", gltf(material: textured, nodes: nodes))
    #expect(image.inkBounds.numbers == [0, 4, 16, 8])
    expectColor(image[4, 5], 0, 255, 0, within: 40)
    expectColor(image[12, 10], 255, 0, 0, within: 40)
  }

  /// The texel leans the normal up by 0.6, and the lamp is above.
  @Test func aNormalMapBendsTheLight() throws {
    let map = try Image(width: 2, height: 2) { _, _ in Image.Pixel(red: 128, green: 204, blue: 230) }
    try folder.write("model/normals.png", map.pngData())
    let material = """
      "normalTexture": {"index": 0}, "pbrMetallicRoughness": {"metallicFactor": 0},
      "extensions": {"KHR_materials_specular": {"specularFactor": 0}}
      """
    let lighting = #"{"environment": "none", "toneMapping": "none", "lights": [{"direction": [0, -0.8, 0.6]}]}"#
    let grey = encoded([0.96, 0, 0]).x
    expectColor(
      try picture("m.gltf", gltf(material: material, image: "normals.png"), lighting: lighting)[8, 8], grey, grey, grey)
  }

  @Test func whatGLTFCannotDoIsNamed() throws {
    let draco = gltf(extra: #""extensionsRequired": ["KHR_draco_mesh_compression"],"#)
    #expect(failure { try picture("m.gltf", draco) }.contains("KHR_draco_mesh_compression"))
    let loop = gltf(nodes: #"{"mesh": 0, "children": [0]}"#, extra: #""scenes": [{"nodes": [0]}],"#)
    #expect(failure { try picture("m.gltf", loop) }.contains("inside itself"))
    #expect(failure { try picture("m.glb", gltf(isBinary: true).dropLast(9)) }.contains("cut short"))
    _ = try picture("m.gltf", gltf(extra: #""extensionsUsed": ["KHR_materials_sheen"],"#))
    #expect(log.all.count == 1 && log.all[0].contains("KHR_materials_sheen"))
  }

  @Test(arguments: ["../outside.png", "%2E%2E/outside.png", "link.png"])
  func aModelStaysInItsFolder(name: String) throws {
    try folder.run("ln -s ../outside.png model/link.png")
    expectColor(try picture("m.gltf", gltf(material: textured, image: name))[4, 12], 255, 255, 255)
    #expect(log.all.count == 1 && log.all[0].contains("outside the model's folder"))
    #expect(try folder.run("lamina render model/m.gltf --strict --allow-outside-files -o o.png").status == 0)
  }

  let obj =
    "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl a\nf 1/1 2/2 3/3 4/4\n"

  @Test func anOBJTakesItsMaterialsUnlessItHasAFill() throws {
    try folder.write("model/m.mtl", "newmtl a\r\nKd 0.2 0.4 0.8\r\nKs 0 0 0\r\n".utf8)
    expectColor(try picture("m.obj", obj.utf8)[8, 8], 51, 102, 204)
    expectColor(try picture("m.obj", obj.utf8, keys: #""fill": "red","#)[8, 8], 255, 0, 0)
    try folder.write("model/m.mtl", #"newmtl a\#nillum 1\#nmap_Kd -clamp on C:\Users\me\a b.png"#.utf8)
    expectColor(try picture("m.obj", obj.utf8)[4, 12], 255, 0, 0)
    #expect(log.all == [])
  }

  @Test func bothKindsOfSTLGiveTheSameSquare() throws {
    let facets = [square.prefix(9), square.suffix(9)].map(Array.init)
    let text = facets.map { corners in
      let lines = (0..<3).map { "vertex \(corners[3 * $0]) \(corners[3 * $0 + 1]) 0e0\n" }
      return "facet normal 0 0 0\nouter loop\n\(lines.joined())endloop\nendfacet\n"
    }
    // Many binary files start with "solid" too.
    let binary =
      Array("solid".utf8) + [UInt8](repeating: 32, count: 75) + littleEndian(2)
      + facets.flatMap { bytes([0, 0, 0] + $0) + [0, 0] }
    let image = try picture("m.stl", ("solid s\n" + text.joined() + "endsolid s\n").utf8, keys: #""fill": "red","#)
    #expect(try image.area == 256 && picture("m.stl", binary, keys: #""fill": "red","#) == image)
    #expect(failure { try picture("m.stl", binary.dropLast(20)) }.contains("cut short"))
  }

  /// Two slopes of a roof, lit from the left: a shallow ridge is rounded, and a steep one stays sharp.
  @Test(arguments: [(0.2, true), (0.6, false)]) func missingNormalsAreSmoothedByAngle(rise: Double, isSmooth: Bool)
    throws
  {
    let roof = "v -1 -1 0\nv 0 -1 \(rise)\nv 1 -1 0\nv -1 1 0\nv 0 1 \(rise)\nv 1 1 0\nf 1 2 5 4\nf 2 3 6 5\n"
    let lighting = #"{"environment": "none", "lights": [{"direction": [-1, 0, 2]}]}"#
    let image = try picture("m.obj", roof.utf8, keys: #""fill": "white", "material": "matte","#, lighting: lighting)
    #expect((image[7, 8].red - image[8, 8].red < 6) == isSmooth && image[0, 8].red > image[15, 8].red + 10)
  }

  /// A byte of 128 at an exponent of 131 is 4, which no 8-bit sky could hold.
  @Test(arguments: [false, true]) func anHDRSkyLightsBeyondWhite(isPacked: Bool) throws {
    let pixel: [UInt8] = [128, 64, 32, 131]
    let row: [UInt8] =
      isPacked ? [2, 2, 0, 16] + pixel.flatMap { [128 + 16, $0] } : Array(repeatElement(pixel, count: 16).joined())
    let file = Array("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 8 +X 16\n".utf8) + repeatElement(row, count: 8).joined()
    try folder.write("sky.hdr", file)
    let lighting = #"{"environment": "sky.hdr", "exposure": 0.2, "toneMapping": "none"}"#
    func lit() throws -> Image {
      try picture("m.obj", obj.utf8, keys: #""fill": "white", "material": "matte","#, lighting: lighting)
    }
    let wanted = encoded([0.8, 0.4, 0.2])
    expectColor(try lit()[8, 8], wanted.x, wanted.y, wanted.z)
    try folder.write("sky.hdr", file.dropLast(3))
    #expect(failure(lit).contains("cut short"))
  }

  @Test func aModelByItselfIsFramedWhole() throws {
    try folder.write("m.glb", gltf(isBinary: true))
    let image = try Scene(contentsOfFile: folder["m.glb"]).render(scale: 0.2)
    let rim = image.places.filter { $0.x % (image.width - 1) == 0 || $0.y % (image.height - 1) == 0 }
    #expect(image.area > 0.25 * Double(image.places.count) && rim.allSatisfy { image[$0.x, $0.y].alpha <= 1 })
  }

  @Test func gltfIgnoresWhatAPictureSaysOfItsColours() throws {
    try folder.write("model/linear.png", png(red: 128, green: 128, blue: 128, chunks: ["cICP": [1, 8, 0, 1]]))
    expectColor(try picture("m.gltf", gltf(material: textured, image: "linear.png"))[8, 8], 128, 128, 128)
  }

  @Test(arguments: [
    ("Material_#25", "Material_#25"), ("Material #25", "Material #25"), ("a # red", "a"), ("a #red", "a # red"),
    ("ÿ", "ÿ"),
  ])
  func aMaterialIsFoundByItsWholeName(used: String, defined: String) throws {
    let library = "newmtl \(defined)\nKd 1 0 0\nKs 0 0 0\nnewmtl Material\nKd 0 0 1\nnewmtl þ\nKd 0 0 1"
    try folder.write("model/m#1.mtl", library.utf16.map { UInt8($0) })
    let text = obj.replacing("usemtl a", with: "usemtl \(used)").replacing("m.mtl", with: "m#1.mtl")
    expectColor(try picture("m.obj", text.utf16.map { UInt8($0) })[8, 8], 255, 0, 0)
    #expect(log.all == [])
  }

  @Test(arguments: [
    ("l 1 2", "", "lines"), ("p 1", "", "points"), ("surf 0 1 0 1 1 2 3 4", "", "free-form"),
    ("", "map_Ks a b.png", "map_ks"), ("", "refl -type sphere a b.png", "refl"), ("", "d -halo 0.2", "-halo"),
    ("", "Kd spectral a.rfl", "kd needs numbers"), ("", "Kd 0,5 0,5 0,5", "decimal points"), ("", "Pc 1", "clear coat"),
    ("", "map_Kd -mm 0.2 1 a b.png", "-mm"), ("", "map_Kd é.png", "not UTF-8"),
  ])
  func whatAnOBJLosesWarns(statement: String, material: String, cause: String) throws {
    try folder.write("model/m.mtl", "newmtl a\nPc 0\n\(material)".utf16.map { UInt8($0) })
    _ = try picture("m.obj", (obj + statement).utf8)
    #expect(log.all.count == 1 && log.all[0].contains(cause))
  }

  @Test(arguments: [0, 1]) func trianglesBeyondAnSTLsCountAreDrawn(count: Int) throws {
    let facets = [square.prefix(9), square.suffix(9)].flatMap { bytes([0, 0, 0] + $0) + [0, 0] }
    let file = [UInt8](repeating: 32, count: 80) + littleEndian(count) + facets
    #expect(try picture("m.stl", file, keys: #""fill": "red","#).area == 256)
    #expect(log.all.count == 1 && log.all[0].contains("all 2 are drawn"))
  }

  @Test func anEmptyMTLFileWarns() throws {
    try folder.write("model/m.mtl", [])
    _ = try picture("m.obj", obj.utf8)
    #expect(log.all.count == 1 && log.all[0].contains("no material"))
  }
}
