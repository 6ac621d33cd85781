import Lamina
import Testing

@Suite struct TemplateTests {
  func filled(_ layers: String, _ values: [String: String]) throws -> Image {
    var options = ReadOptions()
    options.values = values
    return try scene(#"{"size": [120, 120], "duration": 1, "layers": [\#(layers)]}"#, options: options).render()
  }

  @Test func aPlaceholderMayBeANumberAFlagOrPartOfAString() throws {
    let template = #"{"frame": [0, 0, "{{w}}", "{{ # }}"], "background": "rgb({{Red Part}} 0 0)", "hidden": "{{off}}"}"#
    let image = try filled(template, ["W": " 30 ", "red_part": "200", "off": "FALSE"])
    #expect(image.area == 30 && image[0, 0].red == 200)
    #expect(
      failure { try filled(template, ["w": "1,5", "red part": "1", "off": "false"]) }.contains(#"found the text "1,5""#)
    )
  }

  @Test(
    .needsText, arguments: ["{{b}}", "007", "true", #"["x"]"#, #"", "hidden": true, "name": ""#, "<b>&amp;", "%d \\n"])
  func aValueStaysText(value: String) throws {
    var options = ReadOptions()
    options.settings = ["t.text": value]
    let wanted = try scene(#"{"size": [120, 120], "layers": [{"name": "t", "text": ""}]}"#, options: options).render()
    for text in [#""text": "{{a}}""#, #""text": ["{{a}}"]"#, #""animate": {"text": {"values": ["{{a}}", "{{a}}"]}}"#] {
      #expect(try filled("{\(text)}", ["a": value, "b": "wrong"]) == wanted && wanted.area > 0)
    }
  }

  @Test(arguments: [("", false), (" ", false), ("False", false), ("0", false), ("no", false)])
  func whenLeavesOutWhatIsEmptyOrFalse(value: String, isShown: Bool) throws {
    #expect(try (filled(#"{"when": "v", "background": "red"}"#, ["v": value]).area > 0) == isShown)
  }

  @Test func eachRepeatsALayerInAStack() throws {
    let bars =
      #"{"stack": {}, "layers": [{"each": "sizes", "when": "item", "width": "{{item}}", "height": 2, "background": "red"}]}"#
    let image = try filled(bars, ["sizes": "10, ,30,false,5"])
    #expect(image.area == 90 && image.inkBounds.numbers == [0, 0, 30, 6])
  }

  @Test func anUnknownColumnIsFoundEvenInALayerThatIsLeftOut() {
    let found = failure { try filled(#"{"when": "on", "background": "{{colour}}"}"#, ["on": "", "color": "red"]) }
    #expect(found.contains("layers[0].background") && found.contains(#"did you mean "color""#))
  }

  @Test func nestedListsCannotMultiplyWithoutEnd() {
    let nest = String(repeating: #"{"each": "n", "layers": ["#, count: 12) + String(repeating: "]}", count: 12)
    var options = ReadOptions()
    options.values = ["n": "1,2,3,4,5,6,7,8,9"]
    options.limits.layers = 1000
    #expect(failure { try scene(#"{"size": [9, 9], "layers": [\#(nest)]}"#, options: options) }.contains("limit"))
  }

  @Test(
    arguments: ["0", "0,00", "No", " FALSCH ", "FAUX", "ЛОЖЬ", "FAŁSZ", "YANLIŞ"].map { ($0, 0.0) }
      + ["1", "0.5", "10", "WAHR", "Yes", "Nobody", "-"].map { ($0, 4.0) })
  func whenKnowsHowSpreadsheetsSayNo(value: String, area: Double) throws {
    var options = ReadOptions()
    options.values = ["sale": value]
    let text = #"{"size": [2, 2], "layers": [{"background": "red", "when": "sale"}]}"#
    #expect(try scene(text, options: options).render().area == area)
  }
}
