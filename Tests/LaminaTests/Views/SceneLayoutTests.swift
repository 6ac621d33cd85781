import Lamina
import Testing

@Suite struct SceneLayoutTests {
  /// Where the layers named a, b and c lie in a scene of 100 points. Each is found by giving it alone a background.
  func frames(_ layers: String, time: Double = 0) throws -> [[Double]] {
    try ["a", "b", "c"].filter { layers.contains(#""name": "\#($0)""#) }.map { name in
      var options = ReadOptions()
      options.settings = [name + ".background": "red"]
      let text = #"{"size": [100, 100], "duration": 1, "layers": [\#(layers)]}"#
      return try scene(text, options: options).render(time: time).inkBounds.numbers
    }
  }

  func stack(_ keys: String, _ children: String...) -> String {
    let named = zip(["a", "b", "c"], children).map { #"{"name": "\#($0)", \#($1)}"# }
    return #"{\#(keys), "layers": [\#(named.joined(separator: ","))]}"#
  }

  let small = #""width": 20, "height": 10"#
  let large = #""width": 40, "height": 30"#
  let words = #""fill": "transparent", "font": {"family": "DejaVu Sans", "size": 10}, "lineHeight": 1.2"#

  @Test func aColumnHasSpacingAndPadding() throws {
    #expect(
      try frames(stack(#""stack": {"spacing": 5}, "padding": [1, 2, 3, 4]"#, small, large)) == [
        [4, 1, 20, 10], [4, 16, 40, 30],
      ])
  }

  @Test(arguments: [("start", 0.0, 20.0), ("center", 20.0, 40.0), ("end", 40.0, 60.0), ("between", 0.0, 60.0)])
  func justifyPlacesTheSpareLength(justify: String, first: Double, second: Double) throws {
    let row = stack(#""stack": {"axis": "horizontal", "align": "center", "justify": "\#(justify)"}"#, small, large)
    #expect(try frames(row) == [[first, 45, 20, 10], [second, 35, 40, 30]])
  }

  @Test func whatFillsGetsAnEqualShareAlongAndAllAcross() throws {
    let fill = #""width": "fill", "height": "fill""#
    let row = stack(
      #""stack": {"axis": "horizontal", "spacing": 5}, "padding": 5"#, fill, small, fill + #", "padding": 9"#)
    #expect(try frames(row) == [[5, 5, 30, 90], [40, 5, 20, 10], [65, 5, 30, 90]])
  }

  @Test func aStackThatFitsIsNotWidenedByWhatFillsIt() throws {
    let inner = stack(#""stack": {}, "padding": 2"#, large, #""width": "fill", "height": 2"#)
    #expect(try frames(#"{"stack": {"align": "end"}, "layers": [\#(inner)]}"#) == [[58, 2, 40, 30], [58, 32, 40, 2]])
  }

  @Test func hiddenAndFramedLayersTakeNoRoom() throws {
    let column = stack(#""stack": {"spacing": 5}"#, large + #", "hidden": true"#, #""frame": [70, 70, 9, 9]"#, small)
    #expect(try frames(column).suffix(2) == [[70, 70, 9, 9], [0, 0, 20, 10]])
  }

  @Test func aRowWrapsWithItsSpacingBetweenTheLines() throws {
    let row = stack(
      #""stack": {"axis": "horizontal", "spacing": 4, "wrap": true, "align": "end"}"#, small, large, large)
    #expect(try frames(row) == [[0, 20, 20, 10], [24, 0, 40, 30], [0, 34, 40, 30]])
  }

  @Test func anImageKeepsItsAspectInsideItsPadding() throws {
    let folder = try Folder()
    try folder.write("i.png", Image(width: 8, height: 4) { _, _ in Image.Pixel(red: 0, green: 0, blue: 255) }.pngData())
    let column =
      #"{"stack": {}, "layers": [{"image": "i.png"}, {"image": "i.png", "width": 44, "padding": 2, "background": "red"}]}"#
    let image = try draw(100, layers: column, folder: folder.path)
    #expect(image.area == 8 * 4 + 44 * 24 && image.places.count { image[$0.x, $0.y].blue == 255 } == 8 * 4 + 40 * 20)
  }

  /// In DejaVu Sans, a digit is 1303 units of 2048 wide.
  @Test(.needsText, .needsLineBreaks) func aBoxFitsItsTextAndTheNextFollowsIt() throws {
    let column = stack(
      #""stack": {}"#, #""text": "00000", "padding": [2, 4], \#(words)"#, #""text": "000000000 000000000", \#(words)"#,
      small)
    #expect(try frames(column) == [[0, 0, 40, 16], [0, 16, 57, 24], [0, 40, 20, 10]])
  }

  @Test(.needsText, .needsLineBreaks) func inACrowdedRowLongTextWrapsAndShortTextStaysWhole() throws {
    let row = stack(
      #""stack": {"axis": "horizontal"}"#, #""text": "0 0", \#(words)"#, #""text": "00000 00000 00000", \#(words)"#)
    #expect(try frames(row) == [[0, 0, 16, 12], [16, 0, 67, 24]])
  }

  /// One word to a line, for so many lines.
  func lines(_ count: Int, _ keys: String = "") -> String {
    #""text": "\#(repeatElement("0000000000", count: count).joined(separator: " "))", \#(keys) \#(words)"#
  }

  @Test(.needsText, .needsLineBreaks) func inACrowdedColumnLongTextEndsEarlyAndItsSiblingsStay() throws {
    let found = try frames(stack(#""stack": {"spacing": 4}"#, lines(20), lines(2), small))
    #expect(found.map { [$0[1], $0[3]] } == [[0, 48], [52, 24], [80, 10]])
  }

  @Test(.needsText, .needsLineBreaks) func textThatGivesWayIsThatOfALineLimit() throws {
    func picture(_ keys: String) throws -> Image {
      let title = lines(20, keys).replacing("transparent", with: "black")
      return try draw(100, layers: stack(#""stack": {}"#, title, large + #", "background": "red""#))
    }
    #expect(try picture("") == picture(#""lineLimit": 5,"#))
    #expect(try picture("") != picture(#""lineLimit": 4,"#))
  }

  @Test(.needsText, .needsLineBreaks) func textShrinksAsFarAsItMayBeforeAnyIsCut() throws {
    let shrinking = #""minimumScale": 0.5,"#
    #expect(try frames(stack(#""stack": {}"#, lines(6, shrinking), lines(6)))[1][3] == 72)
    // At half its size a line is 6 points high, and 11 of them fit above the box.
    #expect(try frames(stack(#""stack": {}"#, lines(99, shrinking), large))[1] == [0, 66, 40, 30])
  }

  @Test(.needsText, .needsLineBreaks) func textInANestedStackGivesWayToo() throws {
    let row =
      #"{"stack": {"axis": "horizontal"}, "padding": 3, "layers": [{"stack": {}, "layers": [{\#(lines(20))}]}]}"#
    let column = #"{"stack": {}, "layers": [\#(row), {"name": "a", \#(large)}]}"#
    #expect(try frames(column) == [[0, 66, 40, 30]])
  }

  @Test(.needsText, .needsLineBreaks) func inACrowdedRowAnEndlessWordIsBrokenAndAShortOneIsNot() throws {
    let row = stack(
      #""stack": {"axis": "horizontal"}"#, #""text": "\#(String(repeating: "0", count: 30))", \#(words)"#,
      #""text": "00000", \#(words)"#)
    #expect(try frames(row) == [[0, 0, 64, 36], [64, 0, 31, 12]])
  }

  @Test(.needsText) func paddingMovesTextAsAFrameWould() throws {
    let text = #""text": "HH", "align": "right", "verticalAlign": "bottom""#
    #expect(
      try draw(60, layers: #"{\#(text), "padding": [1, 7, 5, 3]}"#)
        == draw(60, layers: #"{\#(text), "frame": [3, 1, 50, 54]}"#))
  }

  @Test(.needsText) func baselinesMeet() throws {
    let nested = #""stack": {}, "padding": 3, "layers": [{"text": "H", "font": {"size": 11}}]"#
    let row = stack(
      #""stack": {"axis": "horizontal", "align": "baseline", "spacing": 9}"#, #""text": "H", "font": {"size": 40}"#,
      nested)
    let image = try draw(100, layers: row)
    let feet = [0..<34, 34..<100].map { columns in
      image.places.filter { columns.contains($0.x) && image[$0.x, $0.y].alpha > 99 }.map(\.y).max()
    }
    #expect(feet[0] != nil && feet[0] == feet[1])
  }

  @Test func sizesAnimateAndPercentagesAreOfTheLaidOutSize() throws {
    let growing = #""height": 10, "animate": {"width": {"values": [10, 50]}}"#
    let row = stack(
      #""stack": {"axis": "horizontal"}"#, growing,
      #""width": "fill", "height": 10, "transform": "translate(-10%, 100%)""#)
    #expect(try frames(row, time: 0.5) == [[0, 0, 30, 10], [23, 10, 70, 10]])
  }

  @Test func deepNestsStayQuickEnoughToPassTheLimits() throws {
    var layer = #"{"width": 5, "height": 5, "background": "red"}"#
    for level in 0..<40 {
      layer =
        #"{"stack": {"axis": "\#(level % 2 == 0 ? "horizontal" : "vertical")"}, "layers": [\#(layer), {"width": "fill"}]}"#
    }
    #expect(try draw(100, layers: layer).area == 25)
  }

  @Test func aWrappingStackOfViewsIsTheSame() throws {
    let views = try draw(100, 100) {
      WrappingStack(spacing: 4) { for _ in 0..<3 { Color.red.frame(width: 40, height: 30) } }
        .frame(width: 100, height: 100, alignment: .topLeading)
    }
    let red = large + #", "background": "red""#
    #expect(
      try views
        == draw(100, layers: stack(#""stack": {"axis": "horizontal", "spacing": 4, "wrap": true}"#, red, red, red)))
  }

  @Test func keysThatDoNothingAreToldOf() throws {
    let log = WarningLog()
    _ = try scene(#"{"size": [9, 9], "layers": [{"width": 4, "padding": 1}]}"#, options: log.reading)
    #expect(log.all.count == 2)
    #expect(failure { try frames(stack(#""stack": {}"#, #""width": "full""#)) }.contains(#"did you mean "fill""#))
    #expect(
      failure { try frames(stack(#""stack": {}, "padding": [1, 2, 3]"#, small)) }.contains("[vertical, horizontal]"))
  }
}
