import Lamina
import Testing

@testable import LaminaRaster

@Suite struct SharingTests {
  @Test(.needsSVG) func shapesThatShareAPatternShareItsPixels() throws {
    let tile =
      "<pattern id='p' width='256' height='256' patternUnits='userSpaceOnUse'><rect width='256' height='256'/></pattern>"
    let shapes = (0..<400).map { "<rect x='\($0 % 20 * 10)' y='\($0 / 20 * 10)' width='5' height='5' fill='url(#p)'/>" }
    var options = RenderOptions()
    options.limits.pixels = 300_000
    let image = try scene("<svg width='200' height='200'>\(tile)\(shapes.joined())</svg>").render(options: options)
    #expect(image.area == 400 * 25)
  }

  @Test(.needsSVG) func aWideTileKeepsItsResolution() throws {
    let stripes = "M0 0" + String(repeating: "h1v4h-1zm2 0", count: 3000)
    let image = try scene(
      """
      <svg width='6000' height='4'><pattern id='p' width='6000' height='4' patternUnits='userSpaceOnUse'>
      <path d='\(stripes)'/></pattern><rect width='6000' height='4' fill='url(#p)'/></svg>
      """
    ).render()
    #expect((0..<6000).allSatisfy { image[$0, 2].alpha == ($0.isMultiple(of: 2) ? 255 : 0) })
  }

  @Test(arguments: [90.0, 400, 1300]) func anImageThatLetGoOfItsPixelsDrawsTheSame(side: Double) throws {
    let image = try Image(width: 1300, height: 1100) {
      Image.Pixel(red: UInt8($0 % 251), green: UInt8($1 % 7 * 40), blue: UInt8(($0 ^ $1) & 255))
    }
    let store = ImageStore(image) { image }
    #expect(try store.shrink() == 650 * 550)
    let lean = try draw(side, side) { Layer(content: Layer.Content(.image(store, fit: .cover, filter: .best))) }
    #expect(try lean == draw(side, side) { Layer(content: .image(image, fit: .cover)) })
  }

  @Test func wrappersThatDoNothingChangeNothing() throws {
    let wrappers: [(AnyView) -> any View] = [
      { $0.padding(0) }, { $0.opacity(1) }, { $0.offset() }, { $0.blur(radius: 0) }, { $0.scaleEffect(1) },
      { $0.frame(width: 60, height: 60) }, { $0.effects([]) }, { $0.rotationEffect(.zero) },
      { view in ZStack { view } },
    ]
    func picture(_ wrap: (AnyView) -> any View) throws -> Image {
      func wrapped(_ view: some View) -> AnyView { AnyView(wrap(AnyView(view))) }
      let solid = wrapped(wrapped(Circle().fill(.red).frame(width: 60, height: 60)).extruded(depth: 12))
      return try draw(120, 120) { wrapped(solid.shadow(radius: 4, elevation: 20)).isometric() }
    }
    let plain = try picture { $0 }
    for (index, wrap) in wrappers.enumerated() { #expect(try picture(wrap) == plain, "wrapper \(index)") }
  }

  @Test func aShadowFallsAlikeWithAndWithoutASpace() throws {
    let images = try [false, true].map { isSpace in
      try draw(
        100,
        layers: """
          {"frame": [30, 30, 40, 40], "transform": "rotate(90deg)", "preserve3D": \(isSpace),
           "shadow": {"blur": 0, "offset": [20, 0], "color": "black"}, "layers": [{"background": "red"}]}
          """)
    }
    #expect(images.map(\.inkBounds.numbers) == [[30, 30, 40, 60], [30, 30, 40, 60]])
  }

  @Test(arguments: [#""shape": "capsule""#, #""background": "red", "preserve3D": true"#])
  func aClipThatOnlyTouchesChangesNothing(content: String) throws {
    let images = try [false, true].map {
      try draw(50, layers: #"{"frame": [5.5, 3.3, 20, 40], \#(content), "clip": \#($0)}"#)
    }
    #expect(images[0] == images[1])
  }

  @Test func aBlurredSkyStaysBehindEverything() throws {
    let layers = """
      {"preserve3D": true, "sublayerTransform": "perspective(200)", "layers": [{"skybox": "sky.png", "blur": 3},
       {"frame": [20, 20, 60, 60], "background": "red", "transform": "translateZ(-100)"}]}
      """
    let image = try draw(100, layers: layers, folder: stored + "/v1")
    expectColor(image[50, 50], 255, 0, 0)
    #expect(image[0, 0].alpha == 255)
  }
}
