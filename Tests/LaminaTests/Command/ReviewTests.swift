import LaminaTesting
import Testing

@Suite struct ReviewTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  /// Of 100 pixels, the first so many are black.
  func picture(_ marks: Int) throws -> Image {
    try Image(width: 10, height: 10) { x, y in Image.Pixel(word: 10 * y + x < marks ? 0xFF00_0000 : 0xFFFF_FFFF) }
  }

  func write(_ pictures: [String: Int]) throws {
    for (name, marks) in pictures { try folder.write(name, picture(marks).pngData()) }
  }

  @Test(arguments: [
    ("--max-percent 13", 0), ("--max-percent 12.9", 1), ("--max-percent 1 --max-pixels 13", 0),
    ("--ignore 0,0,10,2", 0),
    ("--ignore 0,0,10,1 --ignore=-5,1,8,1", 0), ("--ignore 0,0,10,1 --ignore 0,1,2,1", 1),
    ("--ignore 0,0,10,1 --max-percent 3", 0),
    ("--ignore 1,2,3", 2), ("--max-percent 101", 2),
  ])
  func tolerancesDecideTheStatus(options: String, status: Int) throws {
    try write(["a.png": 0, "b.png": 13])
    #expect(try folder.run("lamina diff a.png b.png \(options)").status == status)
  }

  @Test func theReportIsWorstFirstAndHoldsItsPictures() throws {
    let awkward = "<img src=x> \"é\" & #?.png"
    try write(["a/little.png": 0, "b/little.png": 1, "a/same.png": 3, "b/same.png": 3, "b/new.png": 2])
    try write(["a/" + awkward: 0, "b/" + awkward: 50])
    #expect(try folder.run("lamina diff a b --report r.html").status == 1)
    let page = String(decoding: try folder.read("r.html"), as: UTF8.self)
    let names = page.matches(of: /<bdi>(.*)<\/bdi> <small>(.*)<\/small>/).map { "\($0.1) \($0.2)" }
    #expect(names == ["&#60;img src=x&#62; &#34;é&#34; &#38; #?.png 50%", "little.png 1%", "new.png new"])
    let sources = page.matches(of: /\ssrc="([^"]*)"/).map(\.1)
    #expect(sources.count == 7 && sources.allSatisfy { $0.hasPrefix("data:image/png;base64,") })
    #expect(try sources[1].hasSuffix(base64(picture(50).pngData())))
  }

  @Test func acceptingCopiesPicturesAndRemovesNothing() throws {
    try write(["a/changed.png": 0, "b/changed.png": 9, "a/near.png": 0, "b/near.png": 1, "b/deep/new.png": 2])
    #expect(try folder.run("lamina diff a b --max-pixels 1 --accept").status == 0)
    #expect(
      try ["changed", "near", "deep/new"].map { try Image(contentsOfFile: folder["a/\($0).png"]) }
        == [9, 0, 2].map(picture))
    try write(["a/gone.png": 1])
    try folder.write("b/notes.txt", [1])
    #expect(try folder.run("lamina diff a b --accept").status == 1)
    try folder.write("b/damaged.png", picture(1).pngData().dropLast(30))
    try folder.write("b/changed.png", [1])
    #expect(try folder.run("lamina diff a b --accept").status == 2)
    #expect(try Files.names(in: folder["a"]) == ["changed.png", "deep", "gone.png", "near.png"])
    #expect(try Image(contentsOfFile: folder["a/changed.png"]) == picture(9))
  }

  @Test func theFirstAcceptMakesTheReferences() throws {
    try write(["b/x.png": 4])
    #expect(
      try folder.run("lamina diff a b --accept && lamina diff one.png b/x.png --accept && cmp a/x.png one.png").status
        == 0)
  }

  @Test func failedSnapshotsNameTheirLineAndCanBeAccepted() throws {
    func check(_ name: String, _ marks: Int, record: Bool = false) -> String {
      failure { try assertSnapshot(picture(marks), named: name, folder: folder["Tests/__Snapshots__"], record: record) }
    }
    let place = "\(#filePath):\(#line - 2): "
    #expect(
      check("old", 0, record: true) == "" && check("old", 5).hasPrefix(place) && check("group/new", 7).hasPrefix(place))
    let review = try folder.run("lamina diff Tests --report r.html")
    #expect(
      review.status == 1 && review.output.contains("__Snapshots__/old.png: 5 of 100")
        && review.output.contains("2 of 2"))
    #expect(try folder.run("lamina diff Tests/__Snapshots__ Tests/__Snapshots__/__Failures__ --accept").status == 0)
    #expect(try folder.run("lamina diff Tests").output.contains("no snapshot test has failed"))
    #expect(check("old", 5) == "" && check("group/new", 7) == "")
    #expect(try PixelRevision.of(png: folder.read("Tests/__Snapshots__/old.png")) == PixelRevision.current)
  }
}
