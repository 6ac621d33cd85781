import Lamina
import Testing

@Suite struct BatchTests {
  let folder: Folder

  init() throws {
    folder = try Folder()
    try folder.write(
      "t.json", #"{"size": [8, 4], "duration": 1, "fps": 2, "layers": [{"background": "{{color}}"}]}"#.utf8)
    try folder.write("in/a.json", #"{"size": [8, 4], "background": "red"}"#.utf8)
    try folder.write("in/deep/b.json", #"{"size": [4, 4], "background": "blue"}"#.utf8)
    try folder.write("in/notes.txt", "no picture".utf8)
  }

  func render(rows: String, _ options: String) throws -> (status: Int32, output: String, errors: String) {
    try folder.write("rows.csv", rows.utf8)
    return try folder.run("lamina render t.json --data rows.csv " + options)
  }

  var written: [String] { get throws { try Files.paths(below: folder["out"]) { _ in false } } }

  @Test func eachRowIsAPictureAndABadOneStopsNoOther() throws {
    let result = try render(rows: "slug,color\na,red\n\nb,nonsense\nc,blue", "-o 'out/{{#}}-{{slug}}.png'")
    #expect(result.status == 2 && result.errors.contains("row 2 (line 4)") && result.errors.contains("1 of 3 rows"))
    #expect(try written == ["1-a.png", "3-c.png"])
    expectColor(try Image(contentsOfFile: folder["out/3-c.png"])[1, 1], 0, 0, 255)
  }

  @Test func aValueCannotMakeOrLeaveAFolderOrCountFrames() throws {
    let rows = "slug,color\n../up,red\n/abs/x,red\n..,red\n100%d,red\n{{color}},red\n,red"
    let result = try render(rows: rows, "-o 'out/{{slug}}/{{slug}}.png'")
    #expect(result.status == 2 && result.errors.contains("row 6") && result.errors.contains("{{slug}} is empty"))
    #expect(try written == ["100%d", "_.", "_._up", "_abs_x", "{{color}}"].map { "\($0)/\($0).png" })
  }

  @Test(arguments: [
    ("-o 'out/{{slug}}.png'", "row 1 (line 2) and row 3 (line 4)"), ("-o out/x.png", "{{#}}"),
    ("-o 'out/{{slg}}.png'", #"did you mean "slug""#), ("-o 'out/{{#}}.png' --width 4,8", "two sizes"),
    ("-o 'out/{{#}}.{{slug}}'", "must end in its format"), ("-o 'out/{{#}}.png' --shard 3/2", "K/N"),
    ("-o 'out/{{#}}.png' --width 4,8 --height 1,2,3", "in pairs"),
  ])
  func whatWouldSpoilTheBatchIsFoundBeforeAnythingIsWritten(options: String, cause: String) throws {
    let result = try render(rows: "slug,color\na/b,red\nc,red\na_b,red", options)
    #expect(result.status == 2 && result.errors.contains(cause), "\(result)")
    #expect(try !folder.names.contains("out"))
  }

  @Test func shardsWriteTheNamesAndBytesOfTheWhole() throws {
    try folder.write("rows.csv", "color\nred\nblue\nteal\ngold\ngray".utf8)
    let command = "lamina render t.json --data rows.csv"
    let script =
      "\(command) -o 'all/{{#}}-%d.png' && for k in 1 2 3; do \(command) --shard $k/3 --threads $k -o 'out/{{#}}-%d.png'; done"
    #expect(try folder.run(script + " && diff -r all out").status == 0 && written.count == 10)
  }

  @Test func foldersAndSizesAreTheSameAsSingleRuns() throws {
    let result = try folder.run("lamina render in missing.svg --width 8,16 -o 'out/{{name}}-{{width}}x{{height}}.png'")
    #expect(result.status == 2 && result.errors.contains("missing.svg"))
    #expect(try written == ["a-16x8.png", "a-8x4.png", "deep/b-16x16.png", "deep/b-8x8.png"])
    #expect(try folder.run("lamina render in/a.json --width 16 -o - | cmp - out/a-16x8.png").status == 0)
  }

  @Test func inputsAreNeverWrittenOverNorOutputsReadBack() throws {
    let command = "lamina render in -o 'in/made/{{name}}.png'"
    #expect(
      try folder.run("\(command) && \(command)").status == 0 && Files.names(in: folder["in/made"]) == ["a.png", "deep"])
    let before = try folder.read("in/made/a.png")
    #expect(
      try folder.run("lamina render in/made --width 2 -o 'in/made/{{name}}.png'").errors.contains("one of the inputs"))
    #expect(try folder.read("in/made/a.png") == before)
  }

  @Test func listsOfRecordsAndPhotosBesideTheDataAreFound() throws {
    let template =
      #"{"size": [9, 1], "layers": [{"each": "dots", "frame": ["{{item.x}}", 0, 1, 1], "image": "{{item.file}}"}]}"#
    try folder.write("t.json", template.utf8)
    try folder.write(
      "data/dot.png", Image(width: 1, height: 1) { _, _ in Image.Pixel(red: 9, green: 0, blue: 0) }.pngData())
    let row = #"{"dots": [{"x": 1, "file": "dot.png"}, {"x": 7, "file": "dot.png"}]}"# + "\n"
    try folder.write("data/rows.jsonl", String(repeating: row, count: 5).utf8)
    #expect(try folder.run("lamina render t.json --data data/rows.jsonl -o 'out/{{#}}.png'").status == 0)
    #expect(try Image(contentsOfFile: folder["out/5.png"]).inkBounds.numbers == [1, 0, 7, 1])
  }

  @Test(.needsSVG) func underStrictEveryRowHearsASharedFilesWarning() throws {
    try folder.write("odd.svg", "<svg viewBox='0 0 1 1'><image href='none.png'/></svg>".utf8)
    try folder.write("t.json", #"{"size": [4, 4], "layers": [{"when": "on", "svg": "odd.svg"}]}"#.utf8)
    let rows = "on\n1\n1\n1\nfalse\n1"
    #expect(try render(rows: rows, "--strict -o 'out/{{#}}.png'").status == 2 && written == ["4.png"])
    #expect(try render(rows: rows, "-o 'out/{{#}}.png'").errors.matches(of: /warning/).count == 1)
  }

  @Test func otherBracesInASingleOutputStayPlain() throws {
    #expect(try folder.run("lamina render in/a.json -o 'out/{{x}}.png'").status == 0 && written == ["{{x}}.png"])
  }
}
