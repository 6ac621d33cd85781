import Lamina
import Testing

@testable import LaminaText

@Suite(.needsText, .needsLineBreaks) struct LineBreakTests {
  /// In a font of one width, in a room of so many letters.
  func outline(_ string: String, letters: Double = 99) throws -> Path {
    try Text(string).font(.custom("DejaVu Sans Mono", size: 2048)).path(width: 1233 * letters)
  }

  /// Each follows a rule of UAX #14.
  @Test(arguments: [
    ("Ah bonjour !", "Ah\nbonjour !"), ("abcd ( efgh )", "abcd\n( efgh )"), ("abcdef 10\u{A0}km", "abcdef\n10\u{A0}km"),
    ("abcdefg -12.5", "abcdefg\n-12.5"), ("abcdef-ghijk", "abcdef-\nghijk"), ("abcdef/ghijk", "abcdef/\nghijk"),
    ("abcdef\u{200B}ghijk", "abcdef\nghijk"), ("abc def\u{AD}ghijk", "abc def-\nghijk"), ("abc\u{AD}def", "abcdef"),
    // The hyphen would be an eleventh letter.
    ("abc defghi\u{AD}jk", "abc\ndefghijk"),
  ])
  func breaksWhereUnicodeAllows(text: String, lines: String) throws {
    expectNear(try outline(text, letters: 10).numbers, try outline(lines).numbers)
  }

  /// "Language", "Thai" and "easy".
  @Test func thaiBreaksBetweenItsWords() {
    let starts = LineBreaks(Array("ภาษาไทยง่าย".unicodeScalars), language: "th").starts
    #expect(starts.indices.filter { starts[$0] } == [4, 7])
  }

  @Test func withoutTheLibraryLinesBreakAtSpacesWithAWarning() throws {
    let folder = try Folder()
    try folder.write("s.json", #"{"size": [40, 60], "layers": [{"text": "one two"}]}"#.utf8)
    let result = try folder.run("lamina render s.json -o a.png; LAMINA_WITHOUT=icuuc lamina render s.json -o b.png")
    #expect(try result.errors.contains("only at spaces") && folder.read("a.png") == folder.read("b.png"))
  }
}
