import Lamina
import Testing

/// Registered fonts hold for a whole process, so most of these run the command.
@Suite(.needsText) struct FontTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  /// An "I" at 100 points, which in a `TinyFont` is a bar from (10, 0) to (20, 80).
  func letter(_ font: String, flags: String = "", before: String = "") throws -> (image: Image?, errors: String) {
    try folder.write("s.json", #"{"size": [80, 100], "layers": [{"text": "I", "font": {\#(font), "size": 100}}]}"#.utf8)
    let errors = try folder.run("rm -f o.png; \(before) lamina render s.json \(flags) -o o.png").errors
    return (try? Image(contentsOfFile: folder["o.png"]), errors)
  }

  @Test(arguments: ["fonts", "fonts/deep/a.TTF"]) func aFolderOrAFileAddsItsFamilies(path: String) throws {
    try folder.write("fonts/deep/a.TTF", TinyFont(family: "DejaVu Sans").bytes)
    try folder.write("fonts/licence.txt", "text".utf8)
    try folder.write("fonts/__MACOSX/a.ttf", "no font".utf8)
    let (image, errors) = try letter(#""family": "dejavu sans""#, flags: "--font \(path)")
    #expect(image?.inkBounds.numbers == [10, 0, 10, 80] && errors == "")
  }

  @Test func bytesAreRegisteredUnderAnyName() throws {
    #expect(try Font.register(data: TinyFont(family: "Own").bytes, family: "From Bytes") == ["From Bytes"])
    #expect(try Text("I").font(.custom("From Bytes", size: 10)).path().boundingRect.numbers == [1, 0, 1, 8])
    #expect(failure { try Font.register(data: "not a font".utf8) }.contains("not a TrueType"))
  }

  @Test func withoutSystemFontsNothingInstalledCounts() throws {
    try folder.write("a.ttf", TinyFont(family: "Tiny").bytes)
    let alone = try letter(
      #""family": "sans-serif""#, flags: "--font a.ttf --no-system-fonts", before: "LAMINA_WITHOUT=fontconfig")
    #expect(alone.image?.area == 800 && alone.errors == "")
    let other = try letter(#""family": "DejaVu Sans""#, flags: "--font a.ttf --no-system-fonts")
    #expect(other.image?.area == 800 && other.errors.contains("has not been added"))
    let none = try letter(#""family": "DejaVu Sans""#, flags: "--no-system-fonts")
    #expect(none.image == nil && none.errors.contains("--font PATH"))
  }

  @Test func theNearestStyleOfAFamilyIsChosen() throws {
    try folder.write("f/a.ttf", TinyFont(family: "Tiny", style: ("Italic", "Kursiv"), lean: 300).bytes)
    try folder.write("f/b.ttf", TinyFont(family: "Tiny").bytes)
    let widths = try [false, true].map {
      try letter(#""family": "Tiny", "italic": \#($0)"#, flags: "--font f").image?.inkBounds.width
    }
    #expect(widths == [10, 40])
  }

  @Test(.needsWebFonts) func aWebFontDrawsAsItsPlainFormDoes() throws {
    let packed = TinyFont(family: "Tiny").woff
    try folder.write("a.woff", packed)
    #expect(try letter(#""file": "a.woff""#).image?.inkBounds.numbers == [10, 0, 10, 80])
    try folder.write("a.woff", packed.dropLast(40))
    #expect(try letter(#""file": "a.woff""#).errors.contains("damaged WOFF"))
  }

  @Test(.needsWebFonts, .needs(command: "command -v woff2_compress")) func aWOFF2KeepsItsLastGlyph() throws {
    try folder.write("a.ttf", TinyFont(family: "Tiny").bytes)
    try folder.run("woff2_compress a.ttf")
    #expect(try letter(#""file": "a.woff2""#).image?.area == 800)
  }

  /// At -12 the top has moved by 30 points.
  @Test(arguments: [0, -4, -12]) func anAxisMovesTheOutline(slant: Double) throws {
    let path = try folder.write("a.ttf", TinyFont(family: "Tiny", variableLean: 300).bytes)
    let outline = try Text("I").font(.file(path, size: 100).variation("slnt", slant)).path()
    expectNear([outline.boundingRect.width], [10 - 2.5 * slant], within: 0.01)
  }

  @Test func aFamilyWithNoBoldIsThickened() throws {
    let path = try folder.write("a.ttf", TinyFont(family: "Tiny").bytes)
    let bold = Text("I").font(.file(path, size: 100)).bold()
    expectNear(try bold.path().boundingRect.numbers + [bold.sizeThatFits().width], [8, -2, 14, 84, 50], within: 0.01)
  }

  /// A table of version 1 whose only glyph has this paint.
  func colors(_ paint: [UInt8]) -> [UInt8] {
    words(1, 0, 0, 0, 0, 0, 0, 0, 34, 0, 0, 0, 0, 0, 0, 0, 0) + words(0, 1, 1, 0, 10) + paint
  }

  func colored(_ table: [UInt8]) throws -> Image {
    let path = try folder.write("\(table.hashValue).ttf", TinyFont(family: "Tiny", colors: table).bytes)
    return try draw(50, 100) { Text("I").font(.file(path, size: 100)).foregroundColor(Color(hex: 0x00FF00)) }
  }

  @Test(arguments: [(1, [0.0, 0, 255, 255]), (0xFFFF, [0, 255, 0, 255])])
  func layeredGlyphsTakeThePaletteOrTheTextsColour(index: Int, color: [Double]) throws {
    let image = try colored(words(0, 1, 0, 14, 0, 20, 2) + words(1, 0, 2) + words(1, 0, 1, index))
    #expect(image[15, 40].channels == color && image.area == 800)
  }

  @Test func paintedGlyphsHaveTransformsAndGradients() throws {
    let moved: [UInt8] = [14, 0, 0, 8] + words(200, 0)
    let bar: [UInt8] = [10, 0, 0, 6] + words(1)
    let upward: [UInt8] = [4, 0, 0, 16] + words(0, 0, 0, 800, 800, 0)
    let redToBlue: [UInt8] = [0] + words(2, 0, 0, 0x4000, 0x4000, 1, 0x4000)
    let errors = try colored(colors(moved + bar + upward + redToBlue)).errors { x, y in
      let red = (Double(y) + 0.5) / 80
      return (30..<40).contains(x) && y < 80 ? SIMD4(red, 0, 1 - red, 1) * 255 : .zero
    }
    #expect(errors.largest <= 1.5)
  }

  /// With `pad` there is an edge at the stops, and with `repeat` nothing.
  @Test(arguments: [0, 1] as [UInt8]) func stopsAtOneOffsetAreAnEdge(extend: UInt8) throws {
    let upward: [UInt8] = [10, 0, 0, 6] + words(1) + [4, 0, 0, 16] + words(0, 0, 0, 800, 800, 0)
    let image = try colored(colors(upward + [extend] + words(2, 0x2000, 0, 0x4000, 0x2000, 1, 0x4000)))
    let wanted: [[Double]] = extend == 0 ? [[255, 0, 0, 255], [0, 0, 255, 255]] : [[0, 0, 0, 0], [0, 0, 0, 0]]
    #expect([image[15, 41].channels, image[15, 38].channels] == wanted)
  }

  @Test func aSweepRepeats() throws {
    // From the bar's middle, over an eighth of a turn.
    let sweep: [UInt8] = [10, 0, 0, 6] + words(1) + [8, 0, 0, 12] + words(150, 400, -0x4000, -0x3000)
    let image = try colored(colors(sweep + [1] + words(2, 0, 0, 0x4000, 0x4000, 1, 0x4000)))
    // Just short of a quarter turn, and just past it.
    #expect(image[16, 2].blue > 230 && image[13, 2].red > 230)
  }

  @Test func thousandsOfStylesAreRefused() throws {
    let runs = (1...900).map { #"{"text": "a", "font": {"weight": \#($0)}}"# }.joined(separator: ", ")
    var options = RenderOptions()
    options.limits.work = 5_000_000
    let many = try scene(#"{"size": [9, 9], "layers": [{"text": [\#(runs)]}]}"#)
    #expect(failure { try many.render(options: options) }.contains("too many fonts"))
  }

  @Test func aPaintThatHoldsItselfEnds() throws { #expect(try colored(colors([32, 0, 0, 0, 3, 0, 0, 0])).area == 0) }
}
