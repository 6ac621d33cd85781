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

  @Test(.needs("ffmpeg"), arguments: ["apng", "gif", "mp4", "webm"]) func anotherDecoderSeesEveryFrame(suffix: String)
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
}
