import Lamina
import Testing

@testable import LaminaCodecs

@Suite struct DiffTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  /// A translucent dot that moves over a still one. `stray` moves it further, in the third frame alone.
  func slide(stray: Double = 0, duration: Double = 0.4, fps: Double = 10) -> Scene {
    Scene(width: 30, height: 12, duration: duration, framesPerSecond: fps) { time in
      let frame = (time * fps).rounded()
      Circle().fill(.blue.opacity(0.5))
      Circle().fill(.red.opacity(0.7)).offset(x: 4 * frame - 8 + (frame == 2 ? stray : 0))
    }
  }

  @Test func everyFrameAndItsTimingCounts() throws {
    try slide().write(toFile: folder["a.apng"])
    try slide().write(toFile: folder["first.png"])
    try slide(stray: 1).write(toFile: folder["moved.apng"])
    try slide(duration: 0.3).write(toFile: folder["short.apng"])
    try slide(duration: 0.8, fps: 5).write(toFile: folder["slow.apng"])
    let outcomes = [
      ("a.apng", 0, "all 4 frames match"), ("moved.apng", 1, "1 of the frames differ; in frame 2"),
      ("moved.apng --max-pixels 99", 0, "match"), ("moved.apng --json", 1, #""different_frames": [2]"#),
      ("short.apng", 1, "4 and 3"), ("first.png", 1, "4 and 1"), ("slow.apng", 1, "timing"),
    ]
    for (other, status, words) in outcomes {
      let result = try folder.run("lamina diff a.apng " + other)
      #expect(result.status == status && result.output.contains(words), "\(other): \(result)")
    }
  }

  /// ffmpeg chooses among all the ways to blend and to clear a frame, where Lamina uses only one.
  @Test(.needsFFmpeg) func anotherEncodersFramesArePlayedRight() throws {
    try slide().write(toFile: folder["%d.png"])
    try folder.run("ffmpeg -framerate 10 -i %d.png -plays 0 other.apng")
    var reader = try #require(try APNGReader(folder.read("other.apng"), limits: Limits()))
    for frame in 0..<4 {
      let (image, seconds) = try #require(try reader.next())
      #expect(try image.largestDifference(from: Image(contentsOfFile: folder["\(frame).png"])) == 0 && seconds == 0.1)
    }
    #expect(try reader.next() == nil)
  }

  @Test(arguments: ["a.png", "a.apng"]) func twinsGetTheReportOfAFullComparison(name: String) throws {
    try slide().write(toFile: folder[name])
    // With a picture to write, every pixel is compared.
    let full = try folder.run("lamina diff \(name) \(name) --json -o picture.png")
    #expect(try folder.run("lamina diff \(name) \(name) --json") == full && full.status == 0)
  }

  @Test func damagedTwinsDoNotMatch() throws {
    let whole = try slide().render().pngData()
    var flipped = whole
    flipped[whole.count - 30] ^= 1
    for bytes in [flipped, Array(whole.dropLast(20))] {
      try folder.write("a.png", bytes)
      #expect(try folder.run("lamina diff a.png a.png").status == 2)
    }
  }

  @Test func anAnimationThatIsCutShortIsAnError() throws {
    try slide().write(toFile: folder["a.apng"])
    let result = try folder.run("head -c -200 a.apng >cut.apng; lamina diff a.apng cut.apng")
    #expect(result.status == 2 && result.errors.contains("cut.apng"), "\(result)")
  }

  @Test func noFileOfAFolderPassesUncompared() throws {
    for (side, stray) in [("a", 0.0), ("b", 1)] {
      try slide(stray: stray).write(toFile: folder[side + "/x.apng"])
      try slide(stray: stray).write(toFile: folder[side + "/.hidden/x.png"], time: 0.2)
      try folder.write(side + "/x.gif", "GIF89a\(stray)".utf8)
      try folder.write(side + "/same.txt", "same".utf8)
      try folder.write(side + "/.DS_Store", side.utf8)
    }
    let result = try folder.run("lamina diff a b")
    let names = result.output.split(separator: "\n").map { $0.prefix { $0 != ":" } }
    #expect(result.status == 1 && names == [".hidden/x.png", "x.apng", "x.gif", "3 of 4 files differ"], "\(result)")
  }

  @Test func damagedFilesEndNeitherTheRunNorItsJSON() throws {
    try slide().write(toFile: folder["a/z.png"])
    try folder.run(
      "cp a/z.png a/cut.png; mkfifo a/pipe.png; ln -s none a/link.png; cp -a a b; truncate -s 60 b/cut.png")
    let result = try folder.run("lamina diff a b --json")
    #expect(result.status == 2 && result.errors.split(separator: "\n").count == 3, "\(result)")
    #expect(result.output.contains(#"{"name": "cut.png", "match": false, "error": "b/cut.png: damaged PNG"#))
    #expect(result.output.contains(#"{"name": "z.png", "match": true"#) && result.output.hasSuffix("}]}\n"))
  }
}
