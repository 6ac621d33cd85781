import Lamina
import Testing

/// Small glyphs are drawn from cached masks, and paths never are.
@Suite(.needsText) struct GlyphTests {
  func text(size: Double) -> Text { Text("Wg@fi.l WgW").font(.custom("DejaVu Sans", size: size)) }

  func placed(_ view: some View, angle: Double, at place: Point) -> Scene {
    Scene(width: 90, height: 70) {
      view.frame(width: 900, height: 200, alignment: .topLeading).rotationEffect(.radians(angle), anchor: .topLeading)
        .offset(x: 405 + place.x, y: 65 + place.y)
    }
  }

  /// Ink that had moved by a hundredth of a pixel would show.
  @Test(arguments: 0..<16) func aGlyphCoversWhatItsOutlineDoes(seed: Int) throws {
    var dice = Dice(seed: seed)
    let size = dice.pick([5, 9.3, 13, 24, 47])
    let angle = dice.pick([0, 0, 0.4])
    let place = dice.point(-8, 28)
    let glyphs = try placed(text(size: size), angle: angle, at: place).render()
    let outline = try placed(text(size: size).path(), angle: angle, at: place).render()
    #expect(glyphs.area > size * size / 2)
    #expect(glyphs.largestDifference(from: outline) <= 2)
  }

  @Test func noPixelDependsOnWhatWasDrawnBefore() throws {
    var dice = Dice(seed: 1)
    let scenes = (0..<40).map { _ in placed(text(size: dice.pick([9, 13])), angle: 0, at: dice.point(5, 5.1)) }
    let veteran = Renderer()
    for scene in scenes + scenes.prefix(3) {
      #expect(try veteran.render(scene) == Renderer().render(scene))
    }
  }

  @Test func glyphsTakeAnyPaint() throws {
    let ramp = Paint.linearGradient(Gradient(colors: [.red, .blue]), from: .zero, to: Point(90, 0))
    let glyphs = try draw(90, 20) { Layer(content: .text("Wg@fi", font: .custom("DejaVu Sans", size: 14), fill: ramp)) }
    let mask = try draw(90, 20) { Layer(content: .text("Wg@fi", font: .custom("DejaVu Sans", size: 14))) }
    let errors = glyphs.errors { x, y in
      SIMD4(1 - (Double(x) + 0.5) / 90, 0, (Double(x) + 0.5) / 90, 1) * Double(mask[x, y].alpha)
    }
    #expect(errors.largest <= 2 && mask.area > 50)
  }
}
