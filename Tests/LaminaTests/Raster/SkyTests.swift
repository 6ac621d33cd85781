import Lamina
import Testing

@Suite struct SkyTests {
  /// Looks all round through a wide lens, so that every join and the panorama's wrap are in view.
  func expectTrue(_ sky: CubeMap, sourceLocation: SourceLocation = #_sourceLocation) throws {
    for turn in [0.3, 2.2, 4] {
      let camera = Transform3D(perspective: 9).rotated(by: turn, x: 0, y: 1, z: 0)
      let errors = try draw(40, 40) { sky.preserve3D(camera: camera) }.errors { x, y in
        let (x, y, z) = (Double(x) - 19.5, Double(y) - 19.5, -9.0)
        return color(toward: SIMD3(x * cos(turn) - z * sin(turn), y, x * sin(turn) + z * cos(turn)))
      }
      #expect(errors.largest < 3, sourceLocation: sourceLocation)
    }
  }

  @Test func aPanorama() throws { try expectTrue(CubeMap(panoramaOfDirections())) }

  @Test(arguments: [
    ["- up - -", "left front right back", "- down - -"], ["- up -", "left front right", "- down -", "- back -"],
    ["right left up down front back"], ["right", "left", "up", "down", "front", "back"],
  ])
  func crossesAndStrips(layout: [String]) throws {
    let (faces, cells) = (try facesOfDirections(), layout.map { $0.split(separator: " ").map(String.init) })
    let sheet = try Image(width: 32 * cells[0].count, height: 32 * cells.count) { x, y in
      let face = faces[cells[y / 32][x / 32]]
      return (cells.count == 4 && y >= 96 ? face?[31 - x % 32, 31 - y % 32] : face?[x % 32, y % 32])
        ?? Image.Pixel(word: 0)
    }
    try expectTrue(CubeMap(sheet))
  }

  @Test(arguments: [
    "front back left right up down", "Front Back Left Right Top Bottom", "pz nz nx px py ny",
    "posz negz negx posx posy negy", "FT BK LF RT UP DN",
  ])
  func aFolderOfFaces(names: String) throws {
    let (folder, faces) = (try Folder(), try facesOfDirections())
    for (face, name) in zip(["front", "back", "left", "right", "up", "down"], names.split(separator: " ")) {
      try faces[face]?.write(toFile: folder["my sky_\(name).PNG"])
    }
    try expectTrue(CubeMap(contentsOfFile: folder.path))
  }

  @Test func aBadFaceIsNamed() throws {
    let folder = try Folder()
    for (name, face) in try facesOfDirections() where name != "left" { try face.write(toFile: folder[name + ".png"]) }
    #expect(failure { try CubeMap(contentsOfFile: folder.path) }.contains("no left face"))
    try draw(32, 16) { Color.red }.write(toFile: folder["left.png"])
    #expect(failure { try CubeMap(contentsOfFile: folder.path) }.contains("the left face is 32×16, not square"))
    try draw(16, 16) { Color.red }.write(toFile: folder["left.png"])
    #expect(
      failure { try CubeMap(contentsOfFile: folder.path) }.contains("the left face is 16×16, but others are 32×32"))
  }

  @Test func aMeshReflectsTheSkyAboutItsNormals() throws {
    let (sky, normal) = (try CubeMap(panoramaOfDirections()), SIMD3(0.5, -0.3, 1).unit)
    let corners = [(0.0, 0.0), (0, 90), (90, 0)].map { Point3D(x: $0, y: $1, z: 0) }
    let mesh = try Mesh(
      positions: corners, triangles: [(0, 1, 2)], normals: Array(repeating: Point3D(normal), count: 3))
    let image = try draw(40, 40) {
      ZStack {
        sky
        Layer(content: .mesh(mesh)).mirror()
      }.preserve3D(camera: Transform3D(perspective: 30))
    }
    let errors = image.errors { x, y in
      let ray = SIMD3(Double(x) - 19.5, Double(y) - 19.5, -30)
      return color(toward: ray - normal * (2 * ray.dot(normal)))
    }
    #expect(errors.largest < 3)
  }
}
