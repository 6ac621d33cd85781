import Lamina
import Testing

@Suite struct EffectTests {
  let rust = Color(hex: 0xCC6633)

  /// As recorded from SwiftUI.
  @Test func brightnessAddsToStraightChannels() throws {
    expectColor(try draw(4, 4) { rust.brightness(0.2) }[1, 1], 255, 153, 102)
    expectColor(try draw(4, 4) { rust.brightness(-0.3) }[1, 1], 127, 25, 0)
    expectColor(try draw(4, 4) { rust.opacity(0.5).brightness(0.2) }[1, 1], 255, 153, 102, 128, within: 2)
  }

  @Test func opacityFadesAGroupAsOne() throws {
    expectColor(try draw(4, 1) { Color.red.overlay(Color.blue).opacity(0.5) }[0, 0], 0, 0, 255, 128)
  }

  /// The colours of a pair share no hue, saturation or luminosity, and have channels on both sides of a half. So every mode
  /// gives a result of its own, which the test checks too.
  static let blendPairs: [(back: SIMD3<Double>, front: SIMD3<Double>)] = [
    ([70, 150, 110], [230, 110, 60]), ([200, 50, 180], [90, 190, 215]), ([130, 100, 20], [30, 140, 200]),
  ]

  @Test(arguments: BlendMode.allCases) func blendModes(mode: BlendMode) throws {
    func color(_ bytes: SIMD3<Double>) -> Color { Color(red: bytes.x / 255, green: bytes.y / 255, blue: bytes.z / 255) }
    for (back, front) in Self.blendPairs {
      func wanted(_ mode: BlendMode) -> SIMD3<Double> { blended(front / 255, over: back / 255, mode) * 255 }
      let pixel = try draw(4, 4) { color(back).overlay(color(front).blendMode(mode)) }[1, 1]
      expectColor(pixel, wanted(mode).x, wanted(mode).y, wanted(mode).z)
      #expect(BlendMode.allCases.filter { (wanted($0) - wanted(mode)).length < 4 } == [mode])
    }
  }

  @Test func onlyAGroupEffectIsolatesBlending() throws {
    func pixel(_ key: String) throws -> Image.Pixel {
      try draw(
        4, layers: #"{"background": "red"}, {\#(key) "layers": [{"background": "blue", "blendMode": "screen"}]}"#)[2, 2]
    }
    expectColor(try pixel(#""transform": "scale(2)","#), 255, 0, 255)
    expectColor(try pixel(#""clip": true,"#), 0, 0, 255)
  }

  @Test func partsArePaintedInOrder() throws {
    let layer = """
      {"frame": [0, 0, 12, 12], "background": "red", "path": "M0 0h12v8H0z", "fill": "lime", "border": {"paint": "white"},
       "shadow": {"color": "black", "blur": 0, "offset": [0, 3]}, "layers": [{"frame": [0, 0, 12, 4], "background": "blue"}]}
      """
    let image = try draw(16, layers: layer)
    #expect([0, 2, 6, 9, 13].map { image[6, $0].word } == [.max, 0xFFFF_0000, 0xFF00_FF00, 0xFF00_00FF, 0xFF00_0000])
  }

  @Test func aClipAndAMaskCoverWhatTheirShapeDoes() throws {
    let disc = try draw(30, 30) { Circle() }
    #expect(try draw(30, 30) { Color.black.scaleEffect(2).clipShape(Circle()) }.largestDifference(from: disc) <= 1)
    #expect(try draw(30, 30) { Color.black.mask(Circle().fill(.red)) }.largestDifference(from: disc) <= 1)
  }

  @Test func aClipThatLiesOnAnEdgeSmoothsItOnce() throws {
    let rect = Rect(x: 2.5, y: 2.5, width: 20, height: 20)
    let outline = try draw(30, 30) { Path(roundedRect: rect, cornerRadius: 6, style: .circular) }
    let layer = #"{"frame": [2.5, 2.5, 20, 20], "cornerRadius": 6, "background": "black", "clip": true}"#
    #expect(try draw(30, layers: layer).largestDifference(from: outline) <= 1)
  }

  @Test func aSublayerThatDoesNotShowLeavesAClipIdle() throws {
    let capsule = #""frame": [2.3, 4.4, 9, 20], "shape": "capsule""#
    let unseen = #""clip": true, "layers": [{"frame": [15, 40, 9, 9], "background": "red"}]"#
    #expect(try draw(30, layers: "{\(capsule), \(unseen)}") == draw(30, layers: "{\(capsule)}"))
  }

  @Test(arguments: [0.8, 2, 5, 13, 30, 90]) func aBlurIsGaussian(sigma: Double) throws {
    let image = try draw(400, 1) { Color.black.frame(width: 120, height: 2000).blur(radius: sigma) }
    func below(_ x: Double) -> Double { (1 + erf(x / sigma / sqrt(2))) / 2 }
    #expect(image.errors { x, _ in ink(below(Double(x) + 0.5 - 140) - below(Double(x) + 0.5 - 260)) }.largest <= 2.5)
  }

  /// SwiftUI's shadow of radius 10 has 0.49 at the edge and 0.16 ten points out.
  @Test func aShadowsSigmaIsItsRadius() throws {
    let image = try draw(200, 1) { Color.red.frame(width: 100, height: 400).shadow(color: .black, radius: 10) }
    expectNear([150, 160].map { Double(image[$0, 0].alpha) / 255 }, [0.49, 0.16], within: 0.015)
  }

  @Test func rasterizeMapsABitmap() throws {
    func soft(_ key: String) throws -> Int {
      let image = try draw(
        40, layers: #"{"frame": [16, 16, 8, 8], "shape": "circle", "transform": "scale(4)" \#(key)}"#)
      return image.places.count { (1..<255).contains(image[$0.x, $0.y].alpha) }
    }
    #expect(try soft(#", "rasterize": 1"#) > 3 * soft(""))
  }
}
