import Lamina
import Testing

@Suite(.needsText) struct TextTests {
  func text(_ string: String, size: Double = 20) -> Text { Text(string).font(.custom("DejaVu Sans", size: size)) }
  func width(_ string: String) throws -> Double { try text(string).sizeThatFits().width }
  func lines(_ view: some View, width: Double) throws -> Double {
    try view.sizeThatFits(width: width).height / text("x").sizeThatFits().height
  }

  /// DejaVu Sans has 2048 units an em; H is 1540 wide and 1493 high, and lines are 1901 + 483 apart.
  @Test func measuresAreTheFontsOwn() throws {
    let size = try text("HH", size: 2048).sizeThatFits()
    let outline = try text("H", size: 2048).path().boundingRect
    expectNear([size.width, size.height, outline.maxY, outline.height], [3080, 2384, 1901, 1493])
  }

  @Test func kerningLigaturesAndJoining() throws {
    #expect(try width("AV") < width("A") + width("V") - 0.5)
    #expect(try text("fi").path() == text("\u{FB01}").path())
    // Beh, in its initial and its final form.
    #expect(try text("\u{628}\u{628}").path() == text("\u{FE91}\u{FE90}").path())
  }

  @Test func mixedDirectionsAreOrdered() throws {
    let (override, hebrew) = ("\u{202D}", "\u{5D0}\u{5D1}")
    #expect(try text("a \(hebrew) 12").path() == text(override + "a 12 " + String(hebrew.reversed())).path())
  }

  @Test func wrapsAtSpacesAndCutsLongWords() throws {
    let room = try width("one two") + 1
    expectNear(
      try ["one two", "one two one", "one\n\ntwo", "oneoneoneone"].map { try lines(text($0), width: room) },
      [1, 2, 3, 2])
  }

  @Test(.needsFont(for: "日本語")) func ideographsComeFromAnotherFontAndWrapAnywhere() throws {
    expectNear([try width("日本語"), try lines(text("日本語日本語"), width: 41)], [60, 3])
  }

  @Test func aLineLimitEndsInAnEllipsis() throws {
    let room = try width("one two…").rounded(.up)
    #expect(try draw(room, 30) { text("one two three").lineLimit(1) } == draw(room, 30) { text("one two…") })
  }

  @Test func aViewEndsInAnEllipsisAtItsHeight() throws {
    let room = try width("one two…").rounded(.up)
    #expect(try draw(room, 40) { text("one two three") } == draw(room, 40) { text("one two…") })
  }

  @Test func weightReachesTextInsideOtherViews() throws {
    let bold = try draw(60, 30) { text("Ab").bold() }
    #expect(try bold == draw(60, 30) { text("Ab").padding(2).bold() } && bold != draw(60, 30) { text("Ab") })
    let layer = Layer(content: .text("Ab", font: .custom("DejaVu Sans", size: 20).bold(), alignment: .center))
    #expect(try draw(60, 30) { layer }.largestDifference(from: bold) <= 1)
  }

  @Test func shrinksToFit() throws {
    let size = try text("one two three").lineLimit(1).minimumScaleFactor(0.2).sizeThatFits(
      width: width("one two three") / 2)
    expectNear([size.height], [20 * 2384 / 2048 / 2], within: 0.01)
  }

  @Test func alignsInItsBounds() throws {
    let bounds = try draw(
      100, layers: #"{"text": "H", "align": "right", "verticalAlign": "bottom", "font": {"size": 40}}"#
    ).inkBounds
    #expect(bounds.maxX > 92 && bounds.maxY > 85)
  }

  @Test(.needsFont(for: "🟢")) func emojiKeepTheirColours() throws {
    let pixel = try draw(60, 60) { text("🟢", size: 40) }[30, 30]
    #expect(pixel.alpha == 255 && pixel.green > 150 && pixel.blue < 100)
  }

  @Test(
    .needsFont(for: "🟢"),
    arguments: [
      "DejaVu Sans, Apple Color Emoji, Segoe UI Emoji", "Noto Color Emoji, DejaVu Sans", "No Such, emoji, DejaVu Sans",
    ])
  func anEmojiFamilyServesEmojiAlone(families: String) throws {
    let log = WarningLog()
    func picture(_ families: String) throws -> Image {
      try scene(#"{"size": [120, 30], "layers": [{"text": "Ab #1 🟢", "font": {"family": "\#(families)"}}]}"#)
        .render(options: log.rendering)
    }
    #expect(try picture(families) == picture("DejaVu Sans") && log.all == [])
  }

  @Test func aMissingCharacterOrFontWarnsOnce() throws {
    let log = WarningLog()
    _ = try Scene(width: 99, height: 30) { Text("\u{10FFFD}\u{10FFFD}").font(.custom("No Such Family", size: 9)) }
      .render(options: log.rendering)
    #expect(log.all.count == 2 && log.all[0].contains("No Such Family") && log.all[1].contains("U+10FFFD"))
  }

  @Test func aFontFileDrawsAsItsFamilyDoes() throws {
    let file = try draw(
      40, layers: #"{"text": "Ab", "font": {"file": "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"}}"#)
    #expect(try file.area > 20 && file == draw(40, layers: #"{"text": "Ab", "font": {"family": "DejaVu Sans"}}"#))
    #expect(
      failure { try draw(40, layers: #"{"text": "Ab", "font": {"file": "tile.png"}}"#) }.contains("image, not a font"))
  }

  @Test(arguments: ["42", "null", #""a", "b": {"#, "<b>&amp;</b>", #"C:\new %s"#]) func aTitleStaysText(title: String)
    throws
  {
    var options = ReadOptions()
    options.settings = ["t.text": title]
    let set = try scene(#"{"size": [200, 30], "layers": [{"name": "t", "text": ""}]}"#, options: options).render()
    #expect(try set.largestDifference(from: draw(200, 30) { Layer(content: .text(title)) }) == 0)
    #expect(try set.largestDifference(from: draw(200, 30) { try Text(title).path() }) <= 1)
  }

  @Test func textExtrudesAsItsPathDoes() throws {
    let solid = try draw(80, 80) { text("O", size: 60).extruded(depth: 6).isometric() }
    let size = try text("O", size: 60).sizeThatFits()
    let path = try draw(80, 80) {
      try text("O", size: 60).path().frame(width: size.width, height: size.height).extruded(depth: 6).isometric()
    }
    expectNear([solid.area], [path.area], within: 2)
  }
}
