import LaminaDemos
import Testing

@testable import Lamina

@Suite struct DeterminismTests {
  func expectSameEveryWay(_ scene: Scene, scale: Double = 1, sourceLocation: SourceLocation = #_sourceLocation) throws {
    var options = RenderOptions(threads: 1)
    (options.kernels, options.cullsHidden) = (KernelChoice.baseline, false)
    let plain = try scene.render(scale: scale, time: 0.7, options: options)
    let ways = KernelChoice.all.map { (1, $0) } + [(2, KernelChoice.fastest), (7, KernelChoice.fastest)]
    for (threads, kernels) in ways {
      options = RenderOptions(threads: threads)
      options.kernels = kernels
      #expect(
        try scene.render(scale: scale, time: 0.7, options: options) == plain, "\(threads) threads, \(kernels.name)",
        sourceLocation: sourceLocation)
    }
  }

  @Test(arguments: Demo.all.map(\.name)) func demos(name: String) throws {
    try expectSameEveryWay(#require(Demo.all.first { $0.name == name }).scene { _ in }, scale: 0.6)
  }

  /// The steep ones reach over more of their tables in a block than two vectors hold.
  @Test(arguments: [3.0, 40, 127, 130, 900]) func gradientsOfEverySlope(length: Double) throws {
    var dice = Dice(seed: Int(length))
    let layers = (0..<8).map { index in
      let opacities = index < 4 ? [1, 0.5] : [dice.pick([1, 0.5])]
      let gradient = Gradient(colors: (0..<3).map { _ in dice.color(opacity: dice.pick(opacities)) })
      let start = dice.point(0, 150)
      let paint: Paint =
        index % 2 == 0
        ? .radialGradient(gradient, center: start, radius: length)
        : .linearGradient(gradient, from: start, to: start + Point(angle: dice.roll(0, 7)) * length)
      return Layer(
        content: .path(
          Path(ellipseIn: Rect(origin: dice.point(-30, 60), size: Size(width: 120, height: 120))), fill: paint))
    }
    try expectSameEveryWay(Scene(width: 150, height: 150) { Layer(sublayers: layers) })
  }

  @Test(arguments: ["flat", "space"]) func storedScenes(name: String) throws {
    try expectSameEveryWay(Scene(contentsOfFile: "\(stored)/v1/\(name).json"), scale: 1.7)
  }

  @Test(arguments: ["v1/flat", "v1/space", "v1.1/effects", "v1.1/light"]) func exactAndDithered(name: String) throws {
    var scene = try Scene(contentsOfFile: "\(stored)/\(name).json")
    scene.dither = true
    try expectSameEveryWay(scene, scale: 1.7)
    scene.antialias = .exact
    try expectSameEveryWay(scene, scale: 1.7)
  }

  @Test(arguments: 0..<4) func randomLayers(seed: Int) throws {
    var dice = Dice(seed: seed)
    let tile = try Image(contentsOfFile: assets + "/tile.png")
    let layers = (0..<150).map { _ in
      let ramp = Gradient(colors: [dice.color(), dice.color(opacity: dice.pick([1, 0.3]))])
      let paint = dice.pick([
        Paint.color(dice.color()), .color(dice.color(opacity: 0.5)), .conicGradient(ramp, center: dice.point(0, 300)),
        .radialGradient(ramp, center: dice.point(0, 300), radius: 90, wrap: dice.pick(WrapMode.allCases)),
        .image(tile, scale: dice.roll(0.05, 2), filter: dice.pick(ImageFilter.allCases)),
      ])
      return Layer {
        $0.content = .path(Path(polygon: dice.simplePolygon(around: dice.point(0, 300), radius: 120)), fill: paint)
        $0.transform = Transform3D(perspective: 400).rotated(by: dice.pick([0, 0.8]), x: 1, y: 1, z: 0)
        ($0.blendMode, $0.blur) = (
          dice.roll() < 0.2 ? dice.pick(BlendMode.allCases) : .normal, dice.roll() < 0.05 ? 7 : 0
        )
      }
    }
    let scene = Scene(width: 333, height: 301) { Layer(sublayers: layers) }
    // A small picture is given fewer threads than it asks for.
    let options = RenderOptions(threads: 7)
    let threads = try Renderer.shared.run(options) {
      try Stage(scene, scale: 1.7, options: options, renderer: .shared, limit: .pixels).frame(at: 0).threads
    }
    #expect(threads == 7)
    try expectSameEveryWay(scene, scale: 1.7)
  }

  /// The last has too many crossings to untangle.
  @Test(arguments: [9, 300, 4000]) func tangles(corners: Int) throws {
    var dice = Dice(seed: corners)
    let tangle = Path(polygon: (0..<corners).map { _ in dice.point(-9, 309) })
    try expectSameEveryWay(Scene(width: 300, height: 300) { tangle.fill(style: FillStyle(eoFill: true)) })
  }

  /// Or the tests above would hold the baseline against itself.
  @Test func theAVX2KernelsAreBuiltWithAVX2() { #expect(KernelChoice.shortfall == nil) }

  @Test func manyThreadsMayRenderAtOnce() async throws {
    let scene = try Scene(contentsOfFile: stored + "/v1/space.json")
    let wanted = try Scene(contentsOfFile: stored + "/v1/space.json").render()
    try await withThrowingTaskGroup { group in
      for _ in 0..<16 { group.addTask { try scene.render() } }
      for try await image in group { #expect(image == wanted) }
    }
  }

  @Test func renderingIntoAnImageLeavesItsCopiesAlone() throws {
    var image = try draw(9, 9) { Color.red }
    let copy = image
    try Scene(width: 9, height: 9) { Color.blue }.render(into: &image)
    #expect(copy[0, 0].red == 255 && image[0, 0].blue == 255)
    try Scene(width: 9, height: 9) { Circle() }.render(into: &image)
    #expect(try image == draw(9, 9) { Circle() })
  }
}
