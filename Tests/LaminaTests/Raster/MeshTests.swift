import Lamina
import Testing

@Suite struct MeshTests {
  func points(_ numbers: [Double]...) -> [Point3D] { numbers.map { Point3D(x: $0[0], y: $0[1], z: $0[2]) } }

  @Test(arguments: 0..<8) func trianglesThatShareEdgesCoverEachPixelOnce(seed: Int) throws {
    var dice = Dice(seed: seed)
    // With no jitter, edges run through pixel corners and centres, where ties are.
    let jitter = seed < 2 ? 0.0 : 2
    let positions = (0..<144).map { index -> Point3D in
      let place = Point(Double(index % 12), Double(index / 12)) * 8.5 + dice.point(-jitter, jitter)
      return Point3D(x: place.x - 9, y: place.y - 9, z: dice.roll(-9, 9))
    }
    let triangles = (0..<132).filter { $0 % 12 != 11 }.flatMap { (a: Int) -> [(Int, Int, Int)] in
      [(a, a + 12, a + 1), (a + 1, a + 12, a + 13)]
    }
    let mesh = try Mesh(positions: positions, triangles: triangles)
    let image = try draw(70, 70) {
      Layer(content: .mesh(mesh, fill: .color(Color.red.opacity(seed % 2 == 0 ? 1 : 0.5))))
    }
    #expect(Set(image.places.map { image[$0.x, $0.y].alpha }) == [seed % 2 == 0 ? 255 : 128])
  }

  @Test(arguments: 0..<8) func aTriangleIsWithinTwoSamplesOfItsArea(seed: Int) throws {
    var dice = Dice(seed: seed)
    let corners = (0..<3).map { _ in dice.point(-5, 45) }
    let mesh = try Mesh(positions: corners.map { Point3D(x: $0.x, y: $0.y, z: 0) }, triangles: [(0, 1, 2)])
    let image = try draw(40, 40) { Layer(content: .mesh(mesh, fill: .color(.black))) }
    #expect(image.errors { ink(exactArea(of: corners, x: $0, y: $1)) }.largest < 2.5 * 16)
  }

  @Test func theNearerTriangleWinsAtEachPixel() throws {
    let positions = points([0, 0, -20], [0, 99, -20], [99, 0, 79], [0, 0, 0], [0, 99, 0], [99, 0, 0])
    let mesh = try Mesh(
      positions: positions, triangles: [(0, 1, 2), (3, 4, 5)], colors: [.red, .red, .red, .blue, .blue, .blue])
    let image = try draw(40, 40) { Layer(content: .mesh(mesh)) }
    expectColor(image[19, 9], 0, 0, 255)
    expectColor(image[20, 9], 255, 0, 0)
  }

  @Test func coloursAndTexturesAreInterpolatedInTruePerspective() throws {
    let positions = points([0, 0, 0], [0, 64, 0], [64, 0, 0], [64, 64, 0])
    let texture = try Image(width: 256, height: 4) { x, _ in Image.Pixel(red: UInt8(x), green: 0, blue: 0) }
    let uvs = positions.map { Point($0.x / 64, $0.y / 64) }
    func turned(_ view: some View) throws -> Image {
      try draw(64, 64) { view.rotation3DEffect(.degrees(50), axis: (0, 1, 0)) }
    }
    let flat = try turned(texture.resizable())
    for content in try [
      Layer.Content.mesh(
        Mesh(positions: positions, triangles: [(0, 1, 2), (2, 1, 3)], colors: [.black, .black, .red, .red])),
      .mesh(Mesh(positions: positions, triangles: [(0, 1, 2), (2, 1, 3)], uvs: uvs), fill: .image(texture)),
    ] {
      let image = try turned(Layer(content: content))
      expectNear((4..<44).map { Double(image[$0, 25].red) }, (4..<44).map { Double(flat[$0, 25].red) }, within: 2)
    }
  }

  @Test func lightFollowsTheCosineAboveAnAmbientShare() throws {
    let mesh = try Mesh(positions: points([0, 0, 0], [0, 20, 0], [20, 0, 0]), triangles: [(0, 1, 2)])
    let greys = try points([0, 0, 5], [sqrt(3), 0, 1], [0, 0, -1]).map { light in
      Double(try draw(8, 8) { Layer(content: .mesh(mesh, fill: .color(.white), light: light)) }[2, 2].red)
    }
    expectNear(greys, [255, 0.65 * 255, 0.3 * 255], within: 1)
  }

  @Test func frontsRunAnticlockwise() throws {
    let areas = try [(0, 1, 2), (0, 2, 1)].map { corners in
      let mesh = try Mesh(positions: points([0, 0, 0], [0, 20, 0], [20, 0, 0]), triangles: [corners])
      return try draw(8, 8) { Layer(content: .mesh(mesh)).doubleSided(false) }.area
    }
    #expect(areas == [64, 0])
  }

  /// An L, whose first corner would make a wrong fan. OBJ has y up.
  @Test(arguments: ["f 1 2 3 4 5 6", "f -6 -5 -4 -3 -2 -1", "vn 0 0 1\nvt 0 0\nf 1//1 2/1 3/1/1 4 \\\n 5 6 # mixed"])
  func readsOBJPolygons(face: String) throws {
    let folder = try Folder()
    let path = try folder.write("l.obj", "o L\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\n\(face)".utf8)
    let image = try draw(20, 20) { Layer(content: .mesh(try Mesh(contentsOfFile: path))) }
    #expect(image.area == 300 && image[15, 5].alpha == 0)
  }

  func square(color: String, normal: String) throws -> Image.Pixel {
    let corners = ["0 0", "1 0", "1 1", "0 1"].map { "v \($0) 0 \(color)\n" }.joined()
    let mesh = try Mesh(data: Array((corners + "vn \(normal)\nvt nan 0\nf 1/1/1 2/1/1 3/1/1 4/1/1").utf8))
    return try draw(8, 8) { Layer(content: .mesh(mesh, light: Point3D(x: 0, y: 0, z: 1))) }[4, 4]
  }

  @Test(arguments: ["nan nan nan", "-nan(ind) 0 1", "-1.#IND00 -1.#IND00 1.#QNAN0 # lost", "0 0 0", "inf 0 0"])
  func aNormalThatPointsNowhereIsComputed(normal: String) throws {
    expectColor(try square(color: "1 0.2 0", normal: normal), 255, 51, 0)
  }

  @Test func coloursOverOneAreOutOf255() throws {
    expectColor(try square(color: "200 100 1", normal: "0 0 1"), 200, 100, 1)
  }

  @Test(arguments: [
    ("v nan 0 0", "not finite"), ("v 0 0 0\nf 1 1 2", "line 2: the corner \"2\""), ("v 0,5 0 0", "decimal comma"),
    ("hello", "no faces"),
  ])
  func badOBJNamesTheCause(text: String, cause: String) {
    #expect(failure { try Mesh(data: Array(text.utf8)) }.contains(cause))
  }
}
