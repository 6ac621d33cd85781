import Lamina
import Testing

@Suite struct ExtrusionTests {
  let grey = Color(white: 0.6)

  @Test func aSquareHasTheTutorialsOutlineAndShades() throws {
    let image = try draw(160, 120) { grey.frame(width: 100, height: 100).extruded(depth: 20).isometric() }
    let corners = [(50, 14.645), (120.711, 50), (120.711, 64.142), (50, 99.497), (-20.711, 64.142), (-20.711, 50)].map {
      Point($0 + 30, $1 + 10)
    }
    let errors = image.places.map {
      abs(Double(image[$0.x, $0.y].alpha) - 255 * exactArea(of: corners, x: $0.x, y: $0.y))
    }
    #expect(errors.largest < 32)
    expectNear([image[80, 60], image[45, 85], image[115, 85]].map { Double($0.red) }, [153, 140, 127.5], within: 1)
  }

  /// From the front, a solid looks like the flat layer. All edges lie between pixels.
  @Test(arguments: [
    ##""path": "M4 4H24V24H4zM14 14H34V34H14z", "fill": "#ff000080""##,
    ##""path": "M4 20H36M20 4V36", "stroke": {"paint": "#ff000080", "width": 8}"##,
  ])
  func anOutlineThatOverlapsItselfIsPaintedOnce(content: String) throws {
    func picture(_ keys: String) throws -> Image {
      try scene(##"{"size": [40, 40], "layers": [{\##(content), "background": "#0000ff40"\##(keys)}]}"##).render()
    }
    let flat = try picture("")
    let solid = try picture(#", "extrude": {"depth": 5}"#)
    #expect(flat[20, 20].alpha > flat[1, 1].alpha)
    #expect(ImageComparison(solid, flat).largestDifference <= 1)
  }

  @Test(arguments: [0.0, 90, 180, 270]) func aTextureReadsFromLeftToRightOnEverySide(turn: Double) throws {
    let texture = try Image(width: 100, height: 20) { x, _ in
      x < 50 ? Image.Pixel(red: 255, green: 0, blue: 0) : Image.Pixel(red: 0, green: 0, blue: 255)
    }
    let ofViews = try draw(160, 120) {
      grey.frame(width: 100, height: 100).extruded(depth: 20, texture: texture.resizable())
        .transform3DEffect(Transform3D.isometric.rotated(by: turn * .pi / 180, x: 0, y: 0, z: 1))
    }
    let ofLayer = try draw(160, 120) {
      Layer(sublayers: [
        Layer(frame: Rect(x: 30, y: 10, width: 100, height: 100)) {
          $0.background = .color(grey)
          $0.extrusion = Layer.Extrusion(depth: 20, paint: (.image(texture), .image(texture)))
          $0.transform = Transform3D.isometric.rotated(by: turn * .pi / 180, x: 0, y: 0, z: 1)
        }
      ])
    }
    for image in [ofViews, ofLayer] {
      let pixels = [image[27, 76], image[62, 93], image[98, 93], image[133, 76]]
      #expect(pixels.map { $0.red > $0.blue } == [true, false, true, false])
    }
  }

  @Test func sidesCarryTheColoursOfTheEdges() throws {
    let top = HStack(spacing: 0) {
      Color.red
      Color.blue
    }
    let image = try draw(160, 120) { top.frame(width: 100, height: 100).extruded(depth: 20).isometric() }
    expectColor(image[27, 76], 242, 0, 0)
    expectColor(image[62, 93], 0, 0, 242)
    expectColor(image[115, 85], 0, 0, 229.5)
  }

  @Test func sidesTakeTheirOwnTextures() throws {
    let image = try draw(160, 120) {
      grey.frame(width: 100, height: 100).extruded(frontLeft: Color.red, frontRight: Color.blue).isometric()
    }
    expectColor(image[45, 85], 242, 0, 0)
    expectColor(image[115, 85], 0, 0, 229.5)
  }

  /// The outward normal of a cylinder is known at each column.
  @Test(arguments: [1.0, 12]) func aRoundSideHasNoFacets(scale: Double) throws {
    let image = try draw(100, 100, scale: scale) {
      Circle().fill(grey).frame(width: 90, height: 90).extruded(depth: 30).isometric()
    }
    for x in Int(10 * scale)..<Int(90 * scale) {
      let angle = acos(((Double(x) + 0.5) / scale - 50) / 45)
      let shade = -0.05 * pow(sin(angle - .pi / 4), 2) - 0.1 * pow(cos(angle - .pi / 4), 2)
      expectNear([Double(image[x, Int((60 + 22.5 * sin(angle)) * scale)].red)], [255 * (0.6 + shade)], within: 1.1)
    }
  }

  /// A pixel is inside the solid's picture if the flat shape, drawn at some depth, covers it and its neighbours.
  @Test(
    arguments: [
      "isometric()", "perspective(150) rotateY(40) rotateX(-25)", "perspective(150) rotateX(140) rotate(20)",
    ], ["evenodd", "nonzero"])
  func aSolidIsItsOutlineSweptThroughItsDepth(transform: String, rule: String) throws {
    let star = #""frame": [10, 10, 60, 60], "path": "M30 0L48 54L1 21H59L12 54Z", "fillRule": "\#(rule)""#
    let solid = try draw(80, layers: #"{\#(star), "transform": "\#(transform)", "extrude": {"depth": 8}}"#)
    let slices = try (0...16).map {
      try draw(80, layers: #"{\#(star), "transform": "\#(transform) translateZ(\#(-Double($0) / 2))"}"#)
    }
    let swept = try Image(width: 80, height: 80) { x, y in
      Image.Pixel(red: 0, green: 0, blue: 0, alpha: slices.map { $0[x, y].alpha }.max() ?? 0)
    }
    let wrong = solid.places.filter { x, y in
      let around = Set([-1, 0, 1].flatMap { dx in [-1, 0, 1].map { swept[x + dx, y + $0].alpha } })
      return (around == [255] || around == [0]) && solid[x, y].alpha != around.first
    }
    #expect(wrong.isEmpty && solid.area > slices[0].area + 50)
  }

  @Test(arguments: [3.0, 9]) func aStackOfShapesHasNoSeam(spacing: Double) throws {
    let pair = HStack(spacing: spacing) {
      for color in [Color.red, .blue] { Circle().fill(color).frame(width: 40, height: 40) }
    }
    let image = try draw(100, 100) { pair.extruded(depth: 20).isometric() }
    let inside = image.places.filter { x, y in
      (-2...2).allSatisfy { dx in [-2, 2].allSatisfy { image[x + dx, y + $0].alpha == 255 } }
    }
    #expect(inside.count > 1200)
    #expect(inside.allSatisfy { image[$0.x, $0.y].alpha == 255 })
  }

  @Test func aBitmapsSidesAreSolid() throws {
    let card =
      #""frame": [20, 10, 60, 60], "background": "red", "cornerRadius": 25, "transform": "isometric()", "extrude": {}"#
    let (sharp, bitmap) = try (draw(100, layers: "{\(card)}"), draw(100, layers: "{\(card), \"rasterize\": 1}"))
    #expect((30..<70).allSatisfy { bitmap[$0, 63] == sharp[$0, 63] && bitmap[$0, 63].alpha == 255 })
  }

  @Test func solidsThatAreTurnedTogetherKeepTheirSides() throws {
    let solid = grey.frame(width: 20, height: 20).extruded()
    let pair = try draw(100, 100) { HStack(spacing: 30) { for _ in 0..<2 { solid } }.isometric() }
    expectNear([pair.area], [2 * (try draw(100, 100) { solid.isometric() }.area)], within: 2)
  }

  @Test func aBackgroundLiesBehindATurnedSolid() throws {
    let solid = grey.frame(width: 40, height: 40).extruded().isometric().padding(30)
    #expect(
      try draw(100, 100) { solid.background(.red) }
        == Scene(width: 100, height: 100, background: .red) { solid }.render())
  }

  @Test func aFloatingCardsShadowLiesOnTheGround() throws {
    let card = Color.red.frame(width: 30, height: 30)
    let image = try draw(60, 160) {
      card.extruded(depth: 10).shadow(color: .blue, radius: 0, elevation: 60).isometric()
    }
    let ground = try draw(60, 160) { Color.blue.frame(width: 30, height: 30).isometric().offset(y: 70 / sqrt(2)) }
    #expect(
      ground.area > 400
        && image.errors { $1 < 105 ? image[$0, $1].premultiplied : ground[$0, $1].premultiplied }.largest <= 1)
  }

  @Test func theInverseRecoversTheFlatPicture() throws {
    let flat = try draw(60, 60) { LinearGradient(colors: [.red, .blue], startPoint: .top, endPoint: .bottomTrailing) }
    let mockUp = try draw(100, 100, scale: 2) { flat.extruded().isometric() }
    let back = try #require(ProjectionTransform(.isometric).inverted())
    let recovered = try draw(50, 50) {
      mockUp.resizable().frame(width: 100, height: 100).offset(x: -50, y: -50).projectionEffect(back).offset(
        x: 50, y: 50)
    }
    #expect(recovered.errors { flat[$0 + 5, $1 + 5].premultiplied }.largest <= 2)
  }

  @Test func aNegativeDepthIsAnError() {
    #expect(failure { try draw(9, 9) { grey.extruded(depth: -1) } }.contains("must not be negative"))
  }
}
