import Lamina
import Testing

@Suite struct PaintTests {
  let ramp = Gradient(colors: [.red, Color.blue.opacity(0.5)])

  func picture(_ paint: Paint) throws -> Image { try draw(40, 40) { Rectangle().fill(paint) } }

  func worstError(of paint: Paint, position: (Point) -> Double) throws -> Double {
    try picture(paint).errors { x, y in
      let t = position(Point(Double(x) + 0.5, Double(y) + 0.5))
      return SIMD4(1 - t, 0, t, 1) * (255 * (1 - t / 2))
    }.largest
  }

  @Test(arguments: WrapMode.allCases) func linearAndRadialGradients(wrap: WrapMode) throws {
    func wrapped(_ t: Double) -> Double {
      wrap == .clamp ? min(max(t, 0), 1) : wrap == .repeat ? t - floor(t) : abs(t - 2 * round(t / 2))
    }
    let line = Paint.linearGradient(ramp, from: Point(10, 5), to: Point(22, 14), wrap: wrap)
    #expect(try worstError(of: line) { wrapped((($0.x - 10) * 12 + ($0.y - 5) * 9) / 225) } < 1.6)
    let rings = Paint.radialGradient(ramp, center: Point(15, 20), radius: 11, wrap: wrap)
    #expect(try worstError(of: rings) { wrapped(hypot($0.x - 15, $0.y - 20) / 11) } < 1.6)
  }

  /// These are stepped down each block that lies between two stops.
  @Test(arguments: 0..<16) func aGradientOfOneOpacityHasItsTrueColours(seed: Int) throws {
    var dice = Dice(seed: seed)
    let opacity = dice.pick([255, 255, 140, 31]) / 255.0
    let places = [dice.roll(0, 0.2), dice.roll(0.4, 0.6), dice.roll(0.8, 1)]
    let colors = places.map { _ in dice.color(opacity: opacity) }
    let gradient = Gradient(stops: zip(colors, places).map { Gradient.Stop(color: $0, location: $1) })
    let (start, length, direction) = (dice.point(0, 120), dice.pick([330.0, 500]), Point(angle: dice.roll(0, 7)))
    let paint: Paint =
      seed % 2 == 0
      ? .radialGradient(gradient, center: start, radius: length)
      : .linearGradient(gradient, from: start - direction * 100, to: start + direction * (length - 100))
    let behind = dice.pick([Color.clear, .white, .black])
    let image = try draw(260, 90) { Rectangle().fill(paint).background(behind) }
    let errors = image.errors { x, y in
      let offset = Point(Double(x) + 0.5, Double(y) + 0.5) - start
      let place = (seed % 2 == 0 ? offset.length : offset.x * direction.x + offset.y * direction.y + 100) / length
      let color = (0..<2).reduce(premultiplied(colors[0])) { sum, leg in
        let share = min(max((place - places[leg]) / (places[leg + 1] - places[leg]), 0), 1)
        return sum + (premultiplied(colors[leg + 1]) - premultiplied(colors[leg])) * share
      }
      return over(color, premultiplied(behind))
    }
    #expect(errors.largest < 1.6 && errors.mean < 0.55)
  }

  @Test(arguments: [2.0, 9, 40]) func aHardStopStaysOnItsCircle(radius: Double) throws {
    let stops = [Gradient.Stop(color: .red, location: radius / 50), Gradient.Stop(color: .blue, location: radius / 50)]
    let centre = Point(47.6, 44.3)
    let image = try draw(96, 96) {
      Rectangle().fill(Paint.radialGradient(Gradient(stops: stops), center: centre, radius: 50))
    }
    let wrong = image.places.filter { x, y in
      let beyond = (Point(Double(x) + 0.5, Double(y) + 0.5) - centre).length - radius
      return abs(beyond) > 0.25 && image[x, y].blue != (beyond > 0 ? 255 : 0)
    }
    #expect(wrong.isEmpty)
  }

  @Test func conicGradient() throws {
    let error = try worstError(of: .conicGradient(ramp, center: Point(20, 20), angle: .degrees(90))) {
      (atan2($0.y - 20, $0.x - 20) / (2 * .pi) + 0.75).truncatingRemainder(dividingBy: 1)
    }
    #expect(error < 1.6)
  }

  @Test func aViewsFadeToClearKeepsItsColour() throws {
    let image = try draw(101, 1) {
      LinearGradient(colors: [.yellow, .clear], startPoint: .leading, endPoint: .trailing)
    }
    expectColor(image[50, 0], 255, 255, 0, 128)
  }

  @Test func aHardStopStaysInPlaceOnALongGradient() throws {
    let stops = [Gradient.Stop(color: .red, location: 0.3), Gradient.Stop(color: .blue, location: 0.3)]
    let image = try draw(3000, 1) {
      LinearGradient(gradient: Gradient(stops: stops), startPoint: .leading, endPoint: .trailing)
    }
    #expect(image[899, 0].red == 255 && image[900, 0].blue == 255)
  }

  /// Red and green over blue and white.
  func quadrants() throws -> Image {
    try Image(width: 4, height: 4) {
      Image.Pixel(word: [0xFF00_00FF, 0xFF00_FF00, 0xFFFF_0000, .max][$0 / 2 + $1 / 2 * 2])
    }
  }

  func firstRow(_ image: Image, from start: Int = 0) -> String {
    (start..<start + 8).map { [0xFF00_00FF: "R", 0xFF00_FF00: "G"][image[$0, 0].word] ?? "?" }.joined()
  }

  /// As recorded from SwiftUI.
  @Test func imagePaintTilesFromItsFramesCorner() throws {
    let tile = try quadrants()
    #expect(firstRow(try picture(.image(tile))) == "RRGGRRGG")
    #expect(firstRow(try picture(.image(tile, scale: 0.5, filter: .linear))) == "RGRGRGRG")
    #expect(firstRow(try picture(.image(tile, sourceRect: Rect(x: 0.5, y: 0, width: 0.5, height: 0.5)))) == "GGGGGGGG")
    #expect(
      firstRow(try draw(25, 13) { Rectangle().fill(ImagePaint(image: tile)).frame(width: 13) }, from: 6) == "RRGGRRGG")
    #expect(firstRow(try draw(25, 13) { Color.clear.border(ImagePaint(image: tile), width: 3) }) == "RRGGRRGG")
    let doubled = try picture(.image(tile, scale: 2))
    expectColor(doubled[3, 1], 191, 64, 0)
    expectColor(doubled[4, 1], 64, 191, 0)
  }

  @Test func wrapModesAndTheNearestFilter() throws {
    #expect(firstRow(try picture(.image(quadrants(), wrap: .mirror))) == "RRGGGGRR")
    #expect(firstRow(try picture(.image(quadrants(), wrap: .clamp))) == "RRGGGGGG")
    #expect(firstRow(try picture(.image(quadrants(), scale: 1.5, filter: .nearest))) == "RRRGGGRR")
  }

  @Test(arguments: 0..<6) func bilinearFilteringUnderAnyTurn(seed: Int) throws {
    var dice = Dice(seed: seed)
    let texture = try Image(width: 7, height: 5) { _, _ in Image.Pixel(word: UInt32(truncatingIfNeeded: dice.next())) }
    let (angle, scale) = (seed == 0 ? 0 : dice.roll(0, 6), dice.roll(0.7, 5))
    let image = try picture(
      Paint.image(texture, scale: scale, filter: .linear).applying(Transform2D(rotationAngle: angle)))
    let errors = image.errors { x, y in
      let (x, y) = ((Double(x) + 0.5) / scale, (Double(y) + 0.5) / scale)
      let (u, v) = (x * cos(angle) + y * sin(angle) + 699.5, y * cos(angle) - x * sin(angle) + 699.5)
      func row(_ y: Int) -> SIMD4<Double> {
        texture[Int(u) % 7, y % 5].premultiplied * (floor(u) + 1 - u) + texture[Int(u + 1) % 7, y % 5].premultiplied
          * (u - floor(u))
      }
      return row(Int(v)) * (floor(v) + 1 - v) + row(Int(v + 1)) * (v - floor(v))
    }
    #expect(errors.largest < 2)
  }

  @Test func clearTexelsLendNoColour() throws {
    let texture = try Image(width: 2, height: 1, rgba: [255, 0, 0, 255, 0, 255, 0, 0])
    expectColor(try draw(41, 1) { texture.resizable() }[20, 0], 255, 0, 0, 128)
  }

  @Test(arguments: [0.37, 0.2, 0.043]) func theBestFilterDoesNotAlias(scale: Double) throws {
    let checks = try Image(width: 64, height: 64) { Image.Pixel(word: ($0 + $1) % 2 == 0 ? .max : 0xFF00_0000) }
    let image = try picture(Paint.image(checks, scale: scale).applying(Transform2D(rotationAngle: 0.3)))
    #expect(image.errors { _, _ in SIMD4(127.5, 127.5, 127.5, 255) }.largest < 16)
  }

  @Test func stripesSqueezedAlongTheirLengthKeepTheirContrast() throws {
    let stripes = try Image(width: 40, height: 320) { x, _ in Image.Pixel(word: x % 4 < 2 ? .max : 0xFF00_0000) }
    let image = try draw(40, 40) { stripes.resizable() }
    #expect(image[20, 20].red == 255 && image[22, 20].red == 0)
  }

  @Test func texturesAreLookedUpInTruePerspective() throws {
    let texture = try Image(width: 256, height: 4) { x, _ in Image.Pixel(red: UInt8(x), green: 0, blue: 0) }
    let image = try draw(64, 64) { texture.resizable().rotation3DEffect(.degrees(50), axis: (0, 1, 0)) }
    for x in 4..<44 {
      let (seen, turn) = (Double(x) - 31.5, 50 * Double.pi / 180)
      let along = seen / (cos(turn) - seen * sin(turn) / 64)
      expectColor(image[x, 32], (along + 32) * 4 - 0.5, 0, 0, within: 1.5)
    }
  }

  @Test(
    arguments: [
      ("#f80", [255, 136, 0, 255]), ("#FF880080", [255, 136, 0, 128]), ("rgb(1, 2, 3)", [1, 2, 3, 255]),
      ("Teal", [0, 128, 128, 255]),
      ("rgb(100% 0% 20% / 0.2)", [255, 0, 51, 51]), ("hsl(210, 50%, 40%)", [51, 102, 153, 255]),
      ("transparent", [0, 0, 0, 0]),
    ] as [(String, [Double])])
  func cssColours(text: String, wanted: [Double]) throws {
    let color = try Color(css: text)
    expectNear([color.red, color.green, color.blue, color.opacity].map { $0 * 255 }, wanted)
  }
}
