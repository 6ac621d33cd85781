import Lamina
import Testing

@Suite struct FilterTests {
  /// Worked out from the formulas of W3C's Filter Effects, for (200, 100, 50).
  static let published: [String: [Double]] = [
    "brightness(1.2)": [240, 120, 60, 255], "contrast(50%)": [163.75, 113.75, 88.75, 255],
    "grayscale()": [117.7, 117.7, 117.7, 255], "invert(1)": [55, 155, 205, 255], "opacity(0.5)": [200, 100, 50, 127.5],
    "sepia(1)": [164.95, 146.8, 114.35, 255], "saturate(1.5)": [241.2, 91.2, 16.2, 255],
    "hue-rotate(0.5turn)": [35.4, 135.4, 185.4, 255], "hue-rotate(180)": [35.4, 135.4, 185.4, 255],
    "brightness(2) brightness(0.5)": [127.5, 100, 50, 255], "none": [200, 100, 50, 255],
  ]

  @Test(arguments: published.keys.sorted()) func aFunctionGivesThePublishedColour(list: String) throws {
    let image = try draw(4, layers: #"{"background": "rgb(200 100 50)", "effects": "\#(list)"}"#)
    expectNear(image[2, 2].channels, Self.published[list, default: []], within: 1.5)
  }

  @Test func effectsComeAfterBrightnessAndBeforeTheShadow() throws {
    let layer = """
      {"frame": [0, 0, 4, 4], "background": "black", "brightness": 0.2, "effects": "invert(1)",
       "shadow": {"color": "red", "blur": 0, "offset": [4, 4]}}
      """
    let image = try draw(8, layers: layer)
    expectColor(image[2, 2], 204, 204, 204)
    expectColor(image[6, 6], 255, 0, 0)
  }

  @Test func eachOfAChainOfShadowsShadowsAllBeforeIt() throws {
    let chain = String(repeating: "drop-shadow(1 0 red) ", count: 40)
    let image = try draw(60, layers: #"{"frame": [0, 0, 2, 60], "background": "blue", "effects": "\#(chain)"}"#)
    #expect(image.inkBounds.numbers == [0, 0, 42, 60])
    expectColor(image[41, 30], 255, 0, 0)
  }

  @Test func aShorterListAnimatesFromFunctionsThatDoNothing() throws {
    let layer = #"{"background": "white", "animate": {"effects": {"values": ["none", "invert(1) opacity(0)"]}}}"#
    expectColor(try draw(4, layers: layer, time: 0.25)[1, 1], 191, 191, 191, 191)
  }

  @Test(arguments: [
    ("blurr(2)", "did you mean"), ("blur(-1)", "not negative"), ("blur(2", "expected a function"),
    ("drop-shadow(1)", "needs x and y"), ("sepia(1em)", "number or percentage"),
  ])
  func aBadListIsExplained(list: String, cause: String) {
    let message = failure { try draw(4, layers: #"{"effects": "\#(list)"}"#) }
    #expect(message.contains("layers[0].effects") && message.contains(cause))
  }

  @Test func aBackdropFiltersOnlyWhatIsBehindItsBounds() throws {
    let layers = """
      {"background": "white"}, {"frame": [0, 0, 50, 100], "background": "black"},
      {"frame": [10, 20, 80, 60], "cornerRadius": 20, "backdrop": "blur(4)",
       "layers": [{"frame": [38, 0, 4, 4], "background": "red"}]}
      """
    let image = try draw(100, layers: layers)
    for x in 35..<65 {
      let wanted = 255 * (1 + erf((Double(x) + 0.5 - 50) / (4 * 2.0.squareRoot()))) / 2
      expectColor(image[x, 50], wanted, wanted, wanted, within: 2)
    }
    expectColor(image[49, 19], 0, 0, 0)
    expectColor(image[50, 80], 255, 255, 255)
    expectColor(image[49, 21], 255, 0, 0)
  }

  @Test func manyPanelsEachSeeAllBeforeThem() throws {
    let panels = (0..<200).map { #"{"frame": [\#($0), 0, 200, 200], "backdrop": "invert(1)"}"# }
    let image = try draw(200, layers: #"{"background": "white"}, "# + panels.joined(separator: ","))
    #expect((0..<200).allSatisfy { image[$0, 9].red == ($0.isMultiple(of: 2) ? 0 : 255) })
  }

  @Test func aBackdropSeesTheBackgroundButNotPastAFadedParent() throws {
    let glass = Color.clear.backdrop([.invert(1)])
    expectColor(try Scene(width: 4, height: 4, background: .white) { glass }.render()[1, 1], 0, 0, 0)
    expectColor(try Scene(width: 4, height: 4, background: .white) { glass.opacity(0.9) }.render()[1, 1], 255, 255, 255)
  }

  @Test(.needsSVG, arguments: [("linearRGB", 187.5), ("sRGB", 127.5)])
  func anSVGFilterWorksInItsColourSpace(space: String, middle: Double) throws {
    let primitives = [
      "<feGaussianBlur stdDeviation='6'/>",
      "<feFlood flood-color='white'/><feComposite in2='SourceGraphic' operator='arithmetic' k2='0.5' k3='0.5'/>",
    ]
    let images = try primitives.map { primitive in
      try scene(
        """
        <svg width='101' height='100'><filter id='f' color-interpolation-filters='\(space)'>\(primitive)</filter>
        <g filter='url(#f)'><rect width='101' height='100'/><rect x='50.5' width='51' height='100' fill='white'/></g></svg>
        """
      ).render()
    }
    // The half-covered column is mixed in sRGB, which takes a few levels from the linear blur.
    expectColor(images[0][50, 50], middle, middle, middle, within: 4)
    expectColor(images[1][20, 50], middle, middle, middle)
  }

  @Test(.needsSVG) func linearLightFollowsTheStandardCurves() throws {
    let ramp = (0..<256).map { "<rect x='\($0)' width='1' height='4' fill='rgb(\($0),\($0),\($0))'/>" }.joined()
    let image = try scene(
      """
      <svg width='256' height='4'><filter id='f'><feColorMatrix values='1 0 0 0 0  0 0.3 0 0 0  0 0 0.5 0 0.2  0 0 0 1 0'/>
      </filter><g filter='url(#f)'>\(ramp)</g></svg>
      """
    ).render()
    let errors = image.errors { x, _ in
      let light = SRGB.decode(Double(x) / 255)
      return SIMD4(SRGB.encode(light), SRGB.encode(0.3 * light), SRGB.encode(0.5 * light + 0.2), 1) * 255
    }
    #expect(errors.largest < 0.6)
  }

  @Test(arguments: 1...6) func slicesChangeNoPixel(seed: Int) throws {
    var dice = Dice(seed: seed)
    let layers = (0..<6).map { _ in
      Layer(
        frame: Rect(origin: dice.point(-50, 400), size: Size(width: dice.roll(40, 200), height: dice.roll(40, 500)))
      ) {
        $0.background = .color(dice.color(opacity: 0.8))
        $0.transform = Transform3D(perspective: 900).rotated(
          by: dice.pick([0, 0, 0.5]), x: dice.pick([0, 1]), y: 0, z: 1)
        $0.blur = dice.pick([0, 1.5, 9, 40])
        $0.effects = dice.pick([[], [.dropShadow(blur: 4, offset: Point(9, 70)), .sepia(1), .blur(2)]])
        $0.backdrop = dice.pick([[], [], [.blur(7)]])
      }
    }
    let scene = Scene(width: 400, height: 700) { Layer(sublayers: layers) }
    var sliced = RenderOptions()
    sliced.mostSurfacePixels = 1
    let whole = try scene.render()
    #expect(try scene.render(options: sliced) == whole)
    let folder = try Folder()
    try scene.write(toFile: folder["a.png"], options: sliced)
    #expect(try Image(contentsOfFile: folder["a.png"]) == whole)
  }
}
