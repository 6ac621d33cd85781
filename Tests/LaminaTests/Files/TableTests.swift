import Lamina
import Testing

@Suite struct TableTests {
  func rows(_ bytes: some Sequence<UInt8>, wanted: [String] = ["title", "tags"]) throws -> [[String]] {
    let table = try Table(data: Array(bytes), suffix: "", wanted: wanted, limits: Limits())
    for name in wanted { try table.columns.check(name) }
    return table.entries.map { entry in
      (try? entry.row.get()).map { row in wanted.map(row.text) } ?? [failure { try entry.row.get() }]
    }
  }

  let clean = [["One; \"two\"\nthree", "a, b"], ["Zoë", ""]]

  @Test(arguments: [
    "title,tags\n\"One; \"\"two\"\"\nthree\",\"a, b\"\nZoë,",
    "\u{FEFF}title;tags\r\n\"One; \"\"two\"\"\r\nthree\";a, b\r\n;\r\n\r\nZoë;\r\n",
    "sep=\t\rTags\t TITLE \t\ra, b\t\"One; \"\"two\"\"\rthree\"\t\r\tZoë\t\r",
    "Title,\nPosts; by me, in May,\n,\ntitle, tags\n\"One; \"\"two\"\"\nthree\" , \"a, b\"\ntitle,tags\n Zoë \n",
    #"[{"title": "One; \"two\"\nthree", "tags": ["a", "b"]}, {"Title": "Zoë", "tags": null}]"#,
    "{\"title\": \"One; \\\"two\\\"\\nthree\", \"tags\": \"a, b\"}\r\n\r\n{\"title\": \"Zoë\"}\r\n",
  ])
  func everyWayOfSavingGivesTheSameRows(text: String) throws {
    #expect(try rows(text.utf8) == clean)
    let wide = text.drop { $0 == "\u{FEFF}" }.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
    #expect(try rows([0xFF, 0xFE] + wide) == clean)
  }

  @Test(arguments: 0..<30) func whatIsQuotedComesBack(seed: Int) throws {
    var dice = Dice(seed: seed)
    let separator = dice.pick([",", ";", "\t"])
    let cells = (0..<4).map { _ in
      (0..<2).map { _ in (0..<6).map { _ in dice.pick([",", ";", "\t", "\"", "\n", " ", "é", "{{"]) }.joined() + "x" }
    }
    let lines = ([["title", "tags"]] + cells).map {
      $0.map { "\"\($0.replacing("\"", with: "\"\""))\"" }.joined(separator: separator)
    }
    #expect(try rows(lines.joined(separator: dice.pick(["\n", "\r\n"])).utf8) == cells)
  }

  @Test func oneColumnKeepsItsCommasAndStrayQuotes() throws {
    #expect(
      try rows("title\nHello, world\n\"Dune\" again\n5\" nails".utf8, wanted: ["title"]) == [
        ["Hello, world"], ["\"Dune\" again"], ["5\" nails"],
      ])
  }

  @Test func jsonKeepsNumbersAsWrittenAndHasDottedNames() throws {
    let text = #"[{"id": 12345678901234567890, "price": 1.50, "by": {"name": "me"}}]"#
    #expect(
      try rows(text.utf8, wanted: ["id", "price", "by.name", "#"]) == [["12345678901234567890", "1.50", "me", "1"]])
  }

  @Test func aBadRowSpoilsOnlyItself() throws {
    let csv = try rows("title,tags\na,b,c\nd,e".utf8)
    #expect(csv[0][0].contains("3 cells") && csv[1] == ["d", "e"])
    let lines = try rows("{\"title\": 1, \"tags\": 2}\n{\"title\": }\n7\n{\"title\": 3}".utf8)
    #expect(lines[1][0].contains("expected a value") && lines[2][0].contains("an object") && lines[3] == ["3", ""])
  }

  @Test(arguments: [
    (Array("titel,tags\na,b".utf8), #"did you mean "titel""#),
    (Array("title,tags\n\"a,b\nc,d".utf8), "line 2: a cell starts with a quote"),
    (Array("title,tags\nZo".utf8) + [0xEB], "line 2 is not UTF-8"),
    (Array("PK\u{3}\u{4}".utf8), "save the sheet as CSV"),
    (Array("title,tags\n".utf8), "no row"), (Array("Title,TITLE,tags\na,b,c".utf8), "2 columns named"),
    (Array("[{\"title\": 1},".utf8), "line 1"),
  ])
  func aFileThatCannotBeReadSaysWhy(bytes: [UInt8], cause: String) {
    #expect(failure { try rows(bytes) }.contains(cause))
  }

  @Test(arguments: [
    ["\"Heroes\"", "\"Begin a quote", "Middle", "A single of 12\""], ["\"Never closed", "Next"],
    ["\"Heroes\"", "Next"],
  ])
  func quotesBetweenTabsAreTextWhereNoCellIsQuoted(titles: [String]) throws {
    let text = "title\ttags\n" + titles.map { $0 + "\tx\n" }.joined()
    #expect(try rows(text.utf8) == titles.map { [$0, "x"] })
  }

  @Test func quotesBetweenTabsAsExcelWritesThem() throws {
    let text = "title\ttags\n\"\"\"Heroes\"\"\"\t\"a, b\"\nTwo\t\"c\nd\"\n"
    #expect(try rows(text.utf8) == [["\"Heroes\"", "a, b"], ["Two", "c\nd"]])
  }

  @Test(arguments: [",name\n0,Ann\n1,Bob\n", "\"\",\"a\",\"b\"\n1,x,y\n2,x,y\n", ",,Title\na,,c\n1,2,3\n4,5,6\n"])
  func aColumnWithNoNameDoesNotHideTheHeader(text: String) throws {
    #expect(try rows(text.utf8, wanted: ["#"]) == [["1"], ["2"]])
  }

  @Test func aValueOfALoneColumnMayBeItsName() throws {
    #expect(try rows("word\nfirst\nword\n".utf8, wanted: ["word"]) == [["first"], ["word"]])
  }
}
