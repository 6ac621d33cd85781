import Lamina
import Testing

@Suite struct SpaceTests {
  /// A square, both as a layer and for the ray caster, in a space of 48×48.
  struct Square {
    var layer: Layer
    var quad: Quad

    init(at centre: SIMD3<Double>, side: Double, yaw: Double, pitch: Double = 0, color: Color, mirror: Double = 0) {
      layer = Layer(frame: Rect(x: centre.x - side / 2, y: centre.y - side / 2, width: side, height: side)) {
        ($0.background, $0.mirror) = (.color(color), mirror)
        $0.transform = Transform3D(translationX: 0, y: 0, z: centre.z).rotated(by: yaw, x: 0, y: 1, z: 0).rotated(
          by: pitch, x: 1, y: 0, z: 0)
      }
      quad = Quad(centre: centre, side: side, yaw: yaw, pitch: pitch, color: color)
      quad.mirror = mirror
    }
  }

  func expectLikeRayCast(_ squares: [Square], withSky: Bool = false, sourceLocation: SourceLocation = #_sourceLocation)
    throws
  {
    let space = try Layer {
      ($0.preserves3D, $0.sublayerTransform) = (true, Transform3D(perspective: 70))
      $0.sublayers =
        try (withSky ? [Layer(content: .skybox(CubeMap(panoramaOfDirections())))] : []) + squares.map(\.layer)
    }
    let (eye, quads) = (SIMD3<Double>(24, 24, 70), squares.map(\.quad))
    let errors = try draw(48, 48) { space }.errors { x, y in
      supersample(x, y, grid: 11) {
        castRay(from: eye, along: SIMD3($0.x, $0.y, 0) - eye, into: quads) { withSky ? color(toward: $0) : .zero }
      }
    }
    #expect(
      errors.largest < 40 && errors.mean < (withSky ? 2 : 1), "\(errors.largest), \(errors.mean)",
      sourceLocation: sourceLocation)
  }

  @Test(arguments: 0..<6) func crossingPlanesMatchARayCast(seed: Int) throws {
    var dice = Dice(seed: seed)
    try expectLikeRayCast(
      (0..<4).map { _ in
        Square(
          at: SIMD3(dice.roll(16, 32), dice.roll(16, 32), dice.roll(-8, 8)), side: 30, yaw: dice.roll(-1.2, 1.2),
          pitch: dice.roll(-1, 1),
          color: dice.color(opacity: dice.pick([1, 0.6])))
      })
  }

  @Test func aFloorThatPassesTheCameraIsClipped() throws {
    try expectLikeRayCast([Square(at: [24, 36, 0], side: 400, yaw: 0.2, pitch: .pi / 2, color: .teal)])
  }

  @Test func mirrorsReflectLayersTheSkyAndEachOther() throws {
    try expectLikeRayCast(
      [
        Square(at: [11, 24, -10], side: 34, yaw: 0.7, color: .black, mirror: 0.9),
        Square(at: [37, 24, -10], side: 34, yaw: -0.75, color: .white, mirror: 0.7),
        Square(at: [22, 26, 4], side: 9, yaw: 0.3, pitch: 0.4, color: .red),
      ], withSky: true)
  }

  @Test func edgeOnAndBackFacesDrawNothing() throws {
    for keys in [
      #""transform": "perspective(50) rotateY(90)""#, #""transform": "rotateX(120)", "doubleSided": false"#,
      #""transform": "scale(0)""#,
    ] {
      #expect(try draw(16, layers: #"{"background": "red", \#(keys)}"#).area == 0)
      #expect(try draw(16, layers: #"{"preserve3D": true, "layers": [{"background": "red", \#(keys)}]}"#).area == 0)
    }
  }

  @Test func onlyASpaceSortsByDepthAndCoplanarLayersKeepTheirOrder() throws {
    func pixel(is3D: Bool, z: Int) throws -> Image.Pixel {
      let layers = #"[{"background": "red", "transform": "translateZ(\#(z))"}, {"background": "blue"}]"#
      return try draw(
        16,
        layers: #"{"preserve3D": \#(is3D), "sublayerTransform": "perspective(90) rotateY(20)", "layers": \#(layers)}"#)[
          8, 8]
    }
    expectColor(try pixel(is3D: false, z: 2), 0, 0, 255)
    expectColor(try pixel(is3D: true, z: 2), 255, 0, 0)
    expectColor(try pixel(is3D: true, z: 0), 0, 0, 255)
  }

  func cube(_ color: Color, seed: Int, doubleSided: Bool) -> some View {
    var dice = Dice(seed: seed)
    return ZStack {
      for (angle, x) in [(0.0, 0.0), (90, 0), (180, 0), (270, 0), (90, 1), (270, 1)] {
        color.frame(width: 40, height: 40).doubleSided(doubleSided).offset(z: 20).rotation3DEffect(
          .degrees(angle), axis: (x, 1 - x, 0), perspective: 0)
      }
    }.preserve3D(
      camera: Transform3D(perspective: 120).rotated(by: dice.roll(0, 6), x: dice.roll(), y: dice.roll(), z: dice.roll())
    )
  }

  /// Whichever way it turns, the cube covers the circle inside it: with one face, or with two if their backs show.
  @Test(arguments: 0..<10) func aCubeHasNoSeams(seed: Int) throws {
    for (opacity, doubleSided, alpha) in [(1, false, 255), (0.5, false, 128), (0.5, true, 192)] as [(Double, Bool, Int)]
    {
      let image = try draw(80, 80) { cube(Color.red.opacity(opacity), seed: seed, doubleSided: doubleSided) }
      let inside = image.places.filter { hypot(Double($0.x) - 39.5, Double($0.y) - 39.5) < 19 }
      #expect(inside.allSatisfy { abs(Int(image[$0.x, $0.y].alpha) - alpha) <= (alpha == 192 ? 1 : 0) })
    }
  }

  /// Behind the first 35 or so, no light is left.
  @Test(arguments: [30, 90]) func manyTranslucentPlanesCross(count: Int) throws {
    var dice = Dice(seed: 3)
    let squares = (0..<count).map { _ in
      Square(
        at: SIMD3(24, 24, dice.roll(-3, 3)), side: 70, yaw: dice.roll(-0.5, 0.5), pitch: dice.roll(-0.5, 0.5),
        color: dice.color(opacity: 0.2))
    }
    let space = Layer { ($0.preserves3D, $0.sublayers) = (true, squares.map(\.layer)) }
    let (image, quads) = (try draw(48, 48) { space }, squares.map(\.quad))
    for x in 10..<38 {
      let error =
        image[x, x].premultiplied
        - supersample(x, x) { castRay(from: SIMD3($0.x, $0.y, 99), along: [0, 0, -1], into: quads) }
      #expect(max(error.max(), -error.min()) < 4)
    }
  }

  @Test func aMaskDoesNotTurnWithTheCamera() throws {
    let keys = #""sublayerTransform": "rotateY(90)", "background": "black", "mask": {"shape": "circle"}"#
    #expect(try draw(16, layers: "{\(keys)}") == draw(16, 16) { Circle() })
  }

  @Test func aWholeSpaceTakesAMask() throws {
    let whole = try draw(80, 80) { cube(.red, seed: 1, doubleSided: false) }
    let masked = try draw(80, 80) {
      cube(.red, seed: 1, doubleSided: false).mask(Color.black.frame(width: 80, height: 80).offset(x: 40))
    }
    #expect(masked.errors { $0 < 40 ? .zero : whole[$0, $1].premultiplied }.largest <= 1)
  }

  @Test func anEdgeThatAShadowPassesKeepsItsArea() throws {
    let face = #"{"frame": [10, 10.34, 20, 15], "background": "blue", "shadow": {"blur": 2, "offset": [0, 6.5]}}"#
    let image = try scene(#"{"size": [40, 40], "layers": [{"preserve3D": true, "layers": [\#(face)]}]}"#).render()
    #expect(abs(Double(image[20, 10].alpha) - 0.66 * 255) <= 1)
  }
}
