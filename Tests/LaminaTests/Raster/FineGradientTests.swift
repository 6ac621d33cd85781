import Lamina
import Testing

/// Gradients in exact mode, and dithered ones.
@Suite struct FineGradientTests {
  static let halves = Gradient(stops: [
    Gradient.Stop(color: .black, location: 0.5), Gradient.Stop(color: .white, location: 0.5),
  ])

  func expect(_ paint: Paint, isBlackIn parts: [[Point]], sourceLocation: SourceLocation = #_sourceLocation) throws {
    let errors = try drawExactly(12, Layer { $0.background = paint }).errors { x, y in
      let black = parts.map { exactArea(of: $0, x: x, y: y) }.reduce(0, +)
      return over(ink(black), premultiplied(.white))
    }
    #expect(errors.largest < 3, sourceLocation: sourceLocation)
  }

  @Test(arguments: 0..<12) func aHardStopIsAnEdge(seed: Int) throws {
    var dice = Dice(seed: seed)
    let start = dice.point(4, 8)
    // The first four are upright, level and diagonal, which suits a grid of samples worst.
    let angle = seed < 4 ? Double(seed) * .pi / 4 : dice.roll(0, 7)
    let axis = Point(angle: angle) * dice.roll(3, 6)
    let across = Point(-axis.y, axis.x)
    func stripe(_ from: Double, _ to: Double, near: Double = -9) -> [Point] {
      [(from, near), (to, near), (to, 9), (from, 9)].map { start + axis * $0 + across * $1 }
    }
    try expect(.linearGradient(Self.halves, from: start, to: start + axis), isBlackIn: [stripe(-9, 0.5)])
    try expect(
      .linearGradient(Self.halves, from: start, to: start + axis, wrap: .repeat),
      isBlackIn: (-5..<5).map { stripe(Double($0), Double($0) + 0.5) })
    try expect(
      .radialGradient(Self.halves, center: start, radius: 7),
      isBlackIn: [(0..<150).map { start + Point(angle: Double($0) * .pi / 75) * 3.5 }])
    try expect(.conicGradient(Self.halves, center: start, angle: .radians(angle)), isBlackIn: [stripe(-9, 9, near: 0)])
  }

  @Test func aSmoothGradientIsTakenAtTheCentroidOfWhatShows() throws {
    let paint = Paint.linearGradient(Gradient(colors: [.black, .white]), from: .zero, to: Point(2, 0))
    let image = try drawExactly(2, Layer(content: .path(Path(Rect(x: 0.5, y: 0, width: 2, height: 2)), fill: paint)))
    expectColor(image[0, 0], 96, 96, 96, 128, within: 1.5)
    expectColor(image[1, 0], 191, 191, 191)
  }

  func darkRamp(_ keys: String) throws -> Image {
    let paint = ##"{"linear": [0, 0, 600, 0], "stops": [[0, "#101010"], [1, "#2a2a2a"]]}"##
    return try scene(#"{"size": [600, 8], \#(keys) "layers": [{"background": \#(paint)}]}"#).render()
  }

  /// The largest error of the mean of a block of 8×8 pixels, which is what the eye sees as a band.
  func banding(_ image: Image) -> Double {
    stride(from: 0, to: 600, by: 8).map { left in
      let mean = (0..<64).map { Double(image[left + $0 % 8, $0 / 8].red) }.mean
      return abs(mean - 16 - 26 * Double(left + 4) / 600)
    }.largest
  }

  @Test(arguments: ["area", "exact"]) func ditheringHidesBands(mode: String) throws {
    let plain = try darkRamp(#""antialias": "\#(mode)","#)
    let dithered = try darkRamp(#""antialias": "\#(mode)", "dither": true,"#)
    #expect(banding(plain) > 0.3 && banding(dithered) < 0.06)
    #expect(dithered.largestDifference(from: plain) == 1)
  }

  @Test func ditheringLeavesFlatColoursFlat() throws {
    let ends = #"{"linear": [7, 0, 9, 0], "stops": [[0, "tomato"], [1, "teal"]]}"#
    let image = try scene(#"{"size": [16, 16], "dither": true, "layers": [{"background": \#(ends)}]}"#).render()
    #expect(Set(image.places.filter { abs($0.x - 8) > 1 }.map { image[$0.x, $0.y].word }).count == 2)
  }
}
