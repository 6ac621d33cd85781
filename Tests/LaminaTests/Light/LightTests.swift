import Lamina
import Testing

@Suite struct LightTests {
  let forward = Vector3(0, 0, 1)

  func lamp(_ direction: Vector3, intensity: Double = 1) -> Layer.Lighting {
    Layer.Lighting(
      environment: .none, lights: [Layer.Light(direction: Point3D(direction), intensity: intensity)], toneMapping: .none
    )
  }

  func plane(_ color: Color, _ material: Layer.Material) -> Layer {
    Layer {
      $0.background = .color(color)
      $0.material = material
    }
  }

  /// The errors well inside a ball that fills a picture of 64 pixels.
  func errors(onBall image: Image, truth: (_ normal: Vector3) -> Vector3) -> [Double] {
    image.places.filter { ($0.x + $0.y) % 3 == 0 }.compactMap { x, y in
      let (u, v) = ((Double(x) - 31.5) / 32, (Double(y) - 31.5) / 32)
      guard u * u + v * v < 0.85 else { return nil }
      let step = image[x, y].premultiplied - encoded(truth(Vector3(u, v, sqrt(1 - u * u - v * v))))
      return max(step.max(), -step.min())
    }
  }

  @Test(arguments: 0..<12) func aMattePlaneObeysLambertsLaw(seed: Int) throws {
    var dice = Dice(seed: seed)
    let (color, intensity, tilt) = (dice.color(), dice.roll(0.2, 1), dice.roll(-1, 1))
    let direction = Vector3(dice.roll(-1, 1), dice.roll(-1, 1), dice.roll(-0.2, 1))
    let turned = plane(color, .matte).with { $0.transform = Transform3D(rotationAngle: tilt, x: 0, y: 1, z: 0) }
    let cosine = max(Vector3(sin(tilt), 0, cos(tilt)).dot(direction.unit), 0)
    let wanted = encoded(color.linear * (intensity * cosine))
    let image = try draw(16, lighting: lamp(direction, intensity: intensity), [turned])
    expectColor(image[8, 8], wanted.x, wanted.y, wanted.z, within: 1.1)
  }

  @Test(arguments: [0.0, 1], [0.0, 0.3, 0.6, 1])
  func aWhiteBallVanishesInAWhiteFurnace(metallic: Double, roughness: Double) throws {
    let ball = Ball(
      centre: [32, 32, 0], radius: 32, material: Layer.Material(metallic: metallic, roughness: roughness))
    // At half exposure, light that is gained shows as well as light that is lost.
    let furnace = Layer.Lighting(environment: .color(.white), exposure: 0.5, toneMapping: .none)
    #expect(
      errors(onBall: try draw(64, lighting: furnace, [ball.layer()])) { _ in Vector3(repeating: 0.5) }.largest < 1)
  }

  @Test(arguments: [Layer.Material(roughness: 0.45), Layer.Material(roughness: 0.8, specular: 0.5), .metal])
  func highlightsFollowTheSpecification(material: Layer.Material) throws {
    let (color, light) = (Color(hex: 0xC06030), Vector3(-0.4, -0.5, 0.8).unit)
    let ball = Ball(centre: [32, 32, 0], radius: 32, color: color, material: material)
    let found = errors(onBall: try draw(64, lighting: lamp(light, intensity: 0.5), [ball.layer()])) {
      reflected(by: material, base: color.linear, normal: $0, view: forward, light: light) * 0.5
    }
    #expect(found.mean < 1 && found.largest < 6, "\(found.mean) \(found.largest)")
  }

  /// The sky is summed over 2,000 directions. Lamina's prefiltering takes the view to lie along the normal.
  @Test(arguments: [(Layer.Material.matte, 1.5), (Layer.Material(roughness: 0.6), 2.0)])
  func aSkyLightsAsItsIntegralSays(material: Layer.Material, slack: Double) throws {
    let lighting = Layer.Lighting(environment: .sky(try CubeMap(panoramaOfDirections())), toneMapping: .none)
    let sky = directions(around: forward, within: .pi, count: 2000).map { ray in
      let seen = color(toward: ray) / 255
      return (ray: ray, light: Color(red: seen.x, green: seen.y, blue: seen.z).linear)
    }
    let ball = Ball(centre: [32, 32, 0], radius: 32, color: Color(white: 0.8), material: material)
    let found = errors(onBall: try draw(64, lighting: lighting, [ball.layer()])) { normal in
      sky.reduce(Vector3.zero) {
        $0 + $1.light * reflected(by: material, base: ball.color.linear, normal: normal, view: forward, light: $1.ray)
      } * (4 / Double(sky.count))
    }
    #expect(found.mean < slack && found.largest < 3 * slack, "\(found.mean) \(found.largest)")
  }

  @Test(arguments: ["rotateY(35)", "rotateX(-50) rotateY(20)"]) func smoothMetalIsAMirror(turn: String) throws {
    let folder = try Folder()
    try folder.write("sky.png", panoramaOfDirections().pngData())
    func picture(_ surface: String) throws -> Image {
      let space = """
        {"preserve3D": true, "sublayerTransform": "perspective(120) rotateY(15)", "lighting": {"toneMapping": "none"},
         "layers": [{"skybox": "sky.png"}, {"frame": [12, 12, 40, 40], "transform": "\(turn)", \(surface)}]}
        """
      return try draw(64, layers: space, folder: folder.path)
    }
    let metal = try picture(#""background": "white", "material": {"metallic": 1, "roughness": 0}"#)
    #expect(try metal.largestDifference(from: picture(#""mirror": 1"#)) <= 2)
    #expect(try metal.largestDifference(from: picture(#""hidden": true"#)) > 100)
  }

  @Test(.needsSVG, arguments: [#""material": "gold""#, #""material": "matte", "fill": "teal""#, #""fill": "teal""#])
  func anIconIsColouredAsAPathIs(look: String) throws {
    let folder = try Folder()
    let shapes = #"<path d="M0 0H8V16H0Z"/><path d="M8 0H16V16H8Z" fill="currentColor"/>"#
    try folder.write("icon.svg", #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">\#(shapes)</svg>"#.utf8)
    func picture(_ content: String) throws -> Image {
      try draw(16, layers: #"{"preserve3D": true, "layers": [{\#(content), \#(look)}]}"#, folder: folder.path)
    }
    let icon = try picture(#""svg": "icon.svg""#)
    #expect(try icon.largestDifference(from: picture(#""shape": "rectangle""#)) <= 1 && icon[4, 8].green > 60)
  }

  /// Worked by hand from Khronos's formula: a veil of 0.04 goes, and peaks above 0.76 are pressed.
  @Test(arguments: [(0.5, 0.46), (0.04, 0.01), (1.04, 0.88), (4.04, 0.983_45)])
  func tonesAreMappedAsKhronosSays(light: Double, wanted: Double) throws {
    let lighting = Layer.Lighting(environment: .color(.white), exposure: light)
    let grey = encoded(Vector3(repeating: wanted)).x
    expectColor(try draw(8, lighting: lighting, [plane(.white, .matte)])[4, 4], grey, grey, grey)
  }

  /// A wire of under two pixels has a highlight far narrower than one, which a single sample would hit or miss.
  @Test func aFineBevelDoesNotSparkle() throws {
    let sums = try (0..<8).map { step in
      let wire = Layer(frame: Rect(x: 10 + Double(step) / 8, y: 4, width: 1.8, height: 24)) {
        $0.background = .color(.white)
        $0.extrusion = Layer.Extrusion(depth: 1.8)
        $0.extrusion?.bevel = 0.9
        $0.material = .chrome
      }
      let image = try draw(32, lighting: lamp([0.5, 0, 1], intensity: 0.2), [wire])
      return (8..<16).reduce(0) { $0 + image[$1, 16].premultiplied.x }
    }
    #expect(sums.mean > 10 && sums.allSatisfy { abs($0 / sums.mean - 1) < 0.35 }, "\(sums)")
  }

  @Test func aLayerWithNoMaterialTakesNoLight() throws {
    let card = Layer { $0.background = .color(.teal) }
    #expect(try draw(8, lighting: lamp([1, 0, 0.1]), [card]) == draw(8, 8) { card })
  }

  @Test(arguments: [
    (#""material": "golden""#, "gold"), (#""material": {"roughness": 2}"#, "roughness"),
    (#""preserve3D": true, "lighting": {"lights": [{"direction": [0, 0, 0]}]}"#, "all zeros"),
    (#""preserve3D": true, "lighting": {"environment": "studios"}"#, "no file"),
    (#""background": "red", "extrude": {"bevel": -1}"#, "bevel"),
  ])
  func badKeysAreNamed(keys: String, cause: String) {
    #expect(failure { try draw(8, layers: "{\(keys)}") }.contains(cause))
  }
}
