import Lamina
import Testing

@Suite(.needsText) struct ItalicTests {
  /// The width of an italic "I" at 100 points, whose upright bar is 10 wide.
  func width(of font: TinyFont, named key: String, locale: String = "C") throws -> Double {
    let folder = try Folder()
    try folder.write("fonts/a.ttf", font.bytes)
    try folder.write(
      "fonts.conf", #"<fontconfig><dir prefix="relative">fonts</dir><cachedir>c</cachedir></fontconfig>"#.utf8)
    let layer = #"{"text": "I", "font": {\#(key), "size": 100, "italic": true}}"#
    try folder.write("s.json", #"{"size": [80, 100], "layers": [\#(layer)]}"#.utf8)
    let result = try folder.run("FC_LANG=\(locale) FONTCONFIG_FILE=$PWD/fonts.conf lamina render s.json -o o.png")
    #expect(result.errors == "")
    return try Image(contentsOfFile: folder["o.png"]).inkBounds.width
  }

  @Test func anUprightFontIsSlanted() throws {
    #expect(try width(of: TinyFont(family: "Tiny"), named: #""family": "Tiny""#) == 26)
  }

  @Test(arguments: [#""family": "Tiny""#, #""file": "fonts/a.ttf""#], ["C", "de"])
  func anItalicFontIsNotSlantedAgain(key: String, locale: String) throws {
    let font = TinyFont(family: "Tiny", style: ("Italic", "Kursiv"), lean: 100)
    #expect(try width(of: font, named: key, locale: locale) == 20)
  }

  @Test func aVariableFontKeepsTheSlantOfItsItalicInstance() throws {
    #expect(try width(of: TinyFont(family: "Tiny", variableLean: 300), named: #""family": "Tiny""#) == 40)
  }
}
