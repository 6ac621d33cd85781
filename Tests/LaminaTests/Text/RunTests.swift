import Lamina
import Testing

@Suite(.needsText) struct RunTests {
  func text(_ string: String, size: Double = 20) -> Text { Text(string).font(.custom("DejaVu Sans", size: size)) }
  func width(_ view: some View) throws -> Double { try view.sizeThatFits().width }
  func layer(_ keys: String) throws -> Image {
    try draw(120, layers: #"{"font": {"family": "DejaVu Sans", "size": 20}, \#(keys)}"#)
  }

  /// Kerning, joining and the order of reading all cross the cuts.
  @Test(arguments: 0..<12) func cuttingATextIntoRunsMovesNoGlyph(seed: Int) throws {
    var dice = Dice(seed: seed)
    let words = ["AVATAR", "To", "\u{628}\u{64A}\u{62A}", "\u{5D0}\u{5D1}\u{5D2}", "(12)"]
    let whole = (0..<5).map { _ in dice.pick(words) }.joined(separator: " ")
    let cut = whole.reduce(text("")) { $0 + text(String($1)).foregroundColor(dice.color()) }
    let wanted = try draw(130, 100) { text(whole) }
    #expect(wanted.area > 200)
    let found = try draw(130, 100) { cut }
    // Where two glyphs share a pixel, one path adds their areas and two lie over each other.
    #expect(wanted.places.count { abs(Int(found[$0.x, $0.y].alpha) - Int(wanted[$0.x, $0.y].alpha)) > 64 } == 0)
  }

  @Test func aRunHasItsOwnFontAndPaint() throws {
    let joined = text("H") + text("H", size: 40).bold().foregroundColor(Color(hex: 0xFF0000))
    expectNear([try width(joined)], [try width(text("H")) + width(text("H", size: 40).bold())])
    let runs = try layer(#""text": ["H", {"text": "H", "fill": "red", "font": {"size": 40, "weight": "bold"}}]"#)
    #expect(try runs == draw(120, 120) { joined.frame(width: 120, height: 120, alignment: .topLeading) })
    expectColor(runs[22, 20], 255, 0, 0)
    // Both stand on the baseline of the larger, 1901/2048 of its size down.
    expectNear([try joined.path().boundingRect.maxY], [40 * 1901 / 2048])
  }

  @Test func spacingAddsUpAndPartsLigatures() throws {
    let parted = try width(text("f")) + width(text("i"))
    expectNear([try width(text("fi").tracking(3))], [parted + 6])
    expectNear([try width(text("H H H").wordSpacing(5))], [try width(text("H H H")) + 10])
    let arabic = text("\u{628}\u{628}")
    #expect(try arabic.tracking(9).path() == arabic.path())
  }

  @Test func aLineHeightIsAMultipleOfTheSize() throws {
    expectNear([try text("a\nb\nc").lineHeight(multiple: 1.5).sizeThatFits().height], [90])
  }

  @Test func aRaisedRunMakesItsLineTaller() throws {
    let raised = text("H") + text("H").baselineOffset(7)
    expectNear(
      [try raised.path().boundingRect.height, try raised.sizeThatFits().height],
      [20 * 1493 / 2048 + 7, 20 * 2384 / 2048 + 7])
  }

  /// DejaVu Sans draws its lines 90 units thick, and strikes at 530. Its blank Braille pattern is 1500 wide.
  @Test func linesRunUnderAndThroughAWholeRun() throws {
    let blank = text("\u{2800}", size: 2048)
    expectNear(try blank.underline().path().boundingRect.numbers, [0, 1901 + 90, 1500, 90])
    expectNear(try blank.strikethrough().path().boundingRect.numbers, [0, 1901 - 530 - 45, 1500, 90])
  }

  @Test func justifiedLinesReachBothSidesButForTheLast() throws {
    let image = try layer(#""text": "H H H H H HHH", "align": "justify""#)
    func end(of line: Int) -> Int? {
      image.places.filter { $0.y == 12 + 23 * line && image[$0.x, $0.y].alpha > 127 }.last?.x
    }
    #expect(end(of: 0) == 117 && end(of: 1) == 42)
  }

  @Test func startAndEndFollowTheDirection() throws {
    let hebrew = #""text": "\u05d0\u05d1""#
    #expect(try layer(hebrew + #", "align": "start""#) == layer(hebrew + #", "align": "right""#))
    #expect(try layer(hebrew + #", "align": "start", "direction": "ltr""#) == layer(hebrew))
    #expect(try layer(#""text": "ab!", "direction": "rtl", "align": "end""#) == layer(#""text": "!ab""#))
  }

  /// Serbian has its own form of the Cyrillic "be".
  @Test func aLanguageChoosesGlyphs() throws {
    let letter = #""text": "\u0431", "language": "#
    #expect(try layer(letter + #""sr""#) != layer(letter + #""ru""#))
    #expect(failure { try layer(letter + #""no such""#) }.contains("BCP 47"))
  }

  @Test func aFeatureCanBeTurnedOff() throws {
    let unkerned = Text("AV").font(.custom("DejaVu Sans", size: 20).feature("kern", 0))
    expectNear([try width(unkerned)], [try width(text("A")) + width(text("V"))])
  }

  @Test func eachRunOfASolidKeepsItsColour() throws {
    let runs = #""text": [{"text": "I", "fill": "red"}, {"text": " I", "fill": "blue"}]"#
    let image = try layer(runs + #", "extrude": {"depth": 9, "brightness": [0, 0]}, "transform": "rotateY(30deg)""#)
    let colors = Set(image.places.map { image[$0.x, $0.y] }.filter { $0.alpha == 255 }.map(\.channels))
    #expect(colors == [[255, 0, 0, 255], [0, 0, 255, 255]])
  }
}
