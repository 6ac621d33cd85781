import Lamina
import Testing

@Suite struct CastShadowTests {
  let wall = Layer {
    $0.background = .color(.white)
    $0.material = .matte
    $0.catchesShadows = true
  }

  func lighting(_ direction: Vector3, softness: Double = 0) -> Layer.Lighting {
    Layer.Lighting(
      environment: .none, lights: [Layer.Light(direction: Point3D(direction), softness: .degrees(softness))],
      toneMapping: .none)
  }

  /// A solid whose front is at `top`.
  func block(_ frame: Rect, top: Double, depth: Double) -> Layer {
    Layer(frame: frame) {
      $0.background = .color(.red)
      $0.material = .matte
      $0.extrusion = Layer.Extrusion(depth: depth)
      $0.transform = Transform3D(translationX: 0, y: 0, z: top)
    }
  }

  /// From 30 to 40 above the ground, the block's corners fall 3/4 of that to the right and 1/2 of it down.
  @Test func aHardShadowFallsWhereGeometrySays() throws {
    let caster = block(Rect(x: 10, y: 10, width: 20, height: 20), top: 40, depth: 10)
    let image = try draw(80, lighting: lighting([-3, -2, 4]), [Layer { $0.catchesShadows = true }, caster])
    let corners = [(32.5, 25), (52.5, 25), (60, 30), (60, 50), (40, 50), (32.5, 45)].map { Point($0, $1) }
    let beside = image.places.filter { $0.x > 30 || $0.y > 30 }
    let wrong = beside.filter { x, y in
      let around = Set([-1, 0, 1].flatMap { dx in [-1, 0, 1].map { exactArea(of: corners, x: x + dx, y: y + $0) } })
      return (around == [0] && image[x, y].alpha != 0) || (around == [1] && image[x, y].alpha != 255)
    }
    #expect(wrong.isEmpty)
    // Alpha is for blending in sRGB, so it goes back to light to be summed.
    let hidden = beside.reduce(0) { $0 + 1 - Color(white: 1 - Double(image[$1.x, $1.y].alpha) / 255).linear.x }
    expectNear([hidden], [650], within: 13)
  }

  @Test func aShadowIsHardAtContactAndSofterWithDistance() throws {
    let post = block(Rect(x: 10, y: 40, width: 20, height: 120), top: 120, depth: 120)
    let image = try draw(200, lighting: lighting([-1, 0, 1], softness: 6), [wall, post])
    func penumbra(atColumn x: Int) -> Double {
      let light = (0..<100).map { Color(white: Double(image[x, $0].green) / 255).linear.x / sqrt(0.5) }
      return Double(light.count { (0.1...0.9).contains($0) })
    }
    // The middle four fifths of a disc's light lie within 0.687 of its radius. The post's near and far edges each make
    // half of the penumbra, so distances are from its middle.
    let perColumn = 2 * 0.687 * sqrt(2) * tan(6 * Double.pi / 180)
    expectNear([34, 70, 120].map(penumbra), [14, 50, 100].map { $0 * perColumn }, within: 2)
    #expect((45..<155).allSatisfy { image[30, $0].green < 24 }, "no light leaks in at the foot")
  }

  @Test(arguments: [0.0, 8], [0.15, 0.6, 1.3]) func aSolidDoesNotShadeItsOwnFace(softness: Double, tilt: Double) throws
  {
    var slab = block(Rect(x: 4, y: 4, width: 56, height: 56), top: 0, depth: 10)
    slab.transform = Transform3D(rotationAngle: 0.2, x: 1, y: 0, z: 0)
    let image = try draw(64, lighting: lighting([sin(tilt), 0, cos(tilt)], softness: softness), [slab])
    let wanted = encoded(Vector3(cos(tilt) * cos(0.2), 0, 0))
    #expect((10..<54).allSatisfy { y in (10..<54).allSatisfy { abs(Double(image[$0, y].red) - wanted.x) <= 1 } })
  }

  @Test(arguments: [(0.0, 1.0), (7.0, 1.6)]) func ballsMatchARayTracer(softness: Double, slack: Double) throws {
    let balls = [
      Ball(centre: [52, 56, 22], radius: 22, color: Color(hex: 0xE0A040), material: Layer.Material(roughness: 0.5)),
      Ball(centre: [30, 32, 58], radius: 9, color: Color(hex: 0x4080E0)),
    ]
    let light = lighting([-0.5, -0.5, 0.8], softness: softness)
    let image = try draw(
      96, lighting: light, camera: Transform3D(perspective: 300), [wall] + balls.map { try $0.layer() })
    let tracer = RayTracer(balls: balls, eye: [48, 48, 300], lamp: light.lights[0])
    let errors = image.places.filter { ($0.x + 2 * $0.y) % 5 == 0 }.map { x, y in
      let step = image[x, y].premultiplied - tracer.pixel(x: x, y: y)
      return max(step.max(), -step.min())
    }.sorted()
    #expect(
      errors.mean < slack && errors[errors.count * 95 / 100] < 10, "\(errors.mean) \(errors[errors.count * 95 / 100])")
  }

  @Test func anUnlitGroundKeepsItsColoursOutsideTheShadow() throws {
    let ground = Layer {
      $0.background = .color(Color(hex: 0x4080C0))
      $0.catchesShadows = true
    }
    let image = try draw(
      64, lighting: lighting([-1, 0, 1]), [ground, block(Rect(x: 8, y: 8, width: 16, height: 16), top: 20, depth: 20)])
    expectColor(image[50, 50], 0x40, 0x80, 0xC0, within: 0)
    expectColor(image[34, 16], 0, 0, 0)
  }

  /// The mirror stands at 45°, so it shows the eye the block's right side, which the lamp faces.
  @Test func aMirrorShowsASolidInItsLight() throws {
    let mirror = Layer(frame: Rect(x: 30, y: 0, width: 40, height: 64)) {
      $0.mirror = 1
      $0.transform = Transform3D(rotationAngle: -.pi / 4, x: 0, y: 1, z: 0)
    }
    let solid = block(Rect(x: 4, y: 20, width: 16, height: 24), top: 8, depth: 16)
    let image = try draw(64, lighting: lighting([4, 0, 3]), [mirror, solid])
    expectColor(image[12, 32], encoded([0.6, 0, 0]).x, 0, 0)
    expectColor(image[50, 32], encoded([0.8, 0, 0]).x, 0, 0)
  }
}
