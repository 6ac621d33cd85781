import Lamina
import Testing

@testable import LaminaCodecs

@Suite struct AnimationFileTests {
  /// Five frames, of an odd size.
  let slide = Scene(width: 41, height: 31, duration: 0.5, framesPerSecond: 10) { time in
    Color.red.frame(width: 12, height: 12).position(x: 10 + 40 * time, y: 16)
  }

  @Test func framesAreNumberedAndAShardWritesTheSameBytes() throws {
    let folder = try Folder()
    var options = RenderOptions()
    options.frames = 2...3
    try slide.write(toFile: folder["all/%03d.png"])
    try slide.write(toFile: folder["part/%03d.png"], options: options)
    #expect(
      try Files.names(in: folder["all"]) == (0..<5).map { "00\($0).png" }
        && Files.names(in: folder["part"]) == ["002.png", "003.png"])
    #expect(
      try folder.read("part/003.png") == folder.read("all/003.png")
        && folder.read("all/003.png") == slide.render(time: 0.3).pngData())
  }

  @Test func anAPNGStoresOnlyWhatChanged() throws {
    let folder = try Folder()
    try slide.write(toFile: folder["a.apng"])
    let file = try folder.read("a.apng")
    let controls = file.indices.filter { file.has("fcTL", at: $0) }
    let fields = controls.map { start in [8, 12, 16, 20, 24].map { file.number(at: start + $0, count: 4) } }
    #expect(fields.count == 5 && fields[0] == [41, 31, 0, 0, 0x1_000A] && fields[2] == [16, 12, 8, 10, 0x1_000A])
  }

  @Test(.needsFFmpeg, arguments: ["apng", "gif", "mp4", "webm"]) func anotherDecoderSeesEveryFrame(suffix: String)
    throws
  {
    let folder = try Folder()
    try slide.write(toFile: folder["-a b;.\(suffix)"])
    try folder.run("ffmpeg \(suffix == "webm" ? "-c:v libvpx-vp9" : "") -i './-a b;.\(suffix)' -pix_fmt rgba %d.png")
    #expect(try folder.names.count == 6)
    let frame = try Image(contentsOfFile: folder["4.png"])
    if suffix == "apng" || suffix == "gif" { #expect(try frame.largestDifference(from: slide.render(time: 0.3)) == 0) }
    expectColor(frame[22, 16], 255, 0, 0, within: 6)
    #expect(
      suffix == "mp4" ? frame.width == 42 && frame[3, 3].green > 250 : frame.width == 41 && frame[3, 3].alpha == 0)
  }

  /// The width of the ink in each frame, and the GIF's length in hundredths of a second, as ffmpeg reads them.
  func gif(fps: Double, widthAt: @escaping @Sendable (Double) -> Double) throws -> (widths: [Double], length: Int?) {
    let folder = try Folder()
    try Scene(width: 120, height: 8, duration: 1, framesPerSecond: fps) { time in
      Color.red.frame(width: widthAt(time).rounded()).frame(width: 120, alignment: .leading)
    }.write(toFile: folder["a.gif"])
    try folder.run("mkdir f; ffmpeg -i a.gif -vsync passthrough -pix_fmt rgba f/%03d.png")
    let delays = try folder.run("ffprobe -v error -show_entries packet=duration -of csv=p=0 a.gif").output
    return (
      try Files.names(in: folder["f"]).map { try Image(contentsOfFile: folder["f/" + $0]).area / 8 },
      delays.split(separator: "\n").compactMap { Int($0) }.reduce(0, +)
    )
  }

  @Test(.needsFFmpeg) func aGIFClearsAnOpaqueFrame() throws {
    #expect(try gif(fps: 5) { 120 - 100 * $0 }.widths == [120, 100, 80, 60, 40])
    // The palette is chosen from the even frames, which are all opaque.
    let widths = try gif(fps: 50) { abs($0 - 0.02) < 0.001 ? 30 : 120 }.widths
    #expect(widths == [120, 30] + Array(repeating: 120, count: 48))
  }

  @Test(.needsFFmpeg, arguments: [(60, 50), (30, 30), (7, 7), (1, 1)]) func aGIFLastsItsDuration(
    fps: Double, count: Int
  ) throws {
    let (widths, length) = try gif(fps: fps) { 100 * $0 }
    #expect(widths == (0..<count).map { (100 * Double($0) / Double(count)).rounded() } && length == 100)
  }

  @Test(.needsFFmpeg, arguments: ["mp4", "webm"]) func aVideoIsTaggedWithItsColours(suffix: String) throws {
    let folder = try Folder()
    try slide.write(toFile: folder["a." + suffix])
    let tags = try folder.run(
      "ffprobe -v error -show_entries stream=color_space,color_transfer,color_primaries -of csv=p=0 a.*")
    #expect(tags.output.hasPrefix("bt709,iec61966-2-1,bt709"))
  }

  @Test(arguments: [
    ("100%.png", "100%.png"), ("a%20d.png", "a%20d.png"), ("a%%.png", "a%%.png"), ("100%%done.png", "100%done.png"),
    ("5%%%02d.png", "5%00.png"), ("%d-%3d.png", "%d-000.png"), ("%d-%%d.png", "0-%d.png"),
  ])
  func percentSignsInNames(pattern: String, firstName: String) throws {
    let folder = try Folder()
    try slide.write(toFile: folder[pattern])
    #expect(try folder.names.first == firstName)
  }
}
