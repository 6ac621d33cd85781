import Lamina
import Testing

@Suite(.needsJPEG, .needsWebP) struct PhotoOutputTests {
  let folder: Folder
  let disc = Scene(width: 61, height: 47) {
    Circle().fill(LinearGradient(colors: [.orange, .teal], startPoint: .top, endPoint: .bottom)).padding(4)
  }

  init() throws { folder = try Folder() }

  func written(as name: String, quality: Int? = nil) throws -> Image {
    var options = RenderOptions()
    options.quality = quality ?? options.quality
    try disc.write(toFile: folder[name], options: options)
    return try Image(contentsOfFile: folder[name])
  }

  @Test func aJPEGIsDrawnOverWhite() throws {
    var overWhite = disc
    overWhite.background = .white
    let (wanted, found) = try (overWhite.render(), written(as: "a.JPG"))
    #expect(
      try folder.read("a.JPG").starts(with: [0xFF, 0xD8]) && found.errors { wanted[$0, $1].premultiplied }.mean < 3)
    _ = try written(as: "small.jpeg", quality: 20)
    #expect(try folder.read("small.jpeg").count < folder.read("a.JPG").count * 2 / 3)
  }

  @Test func webPKeepsAlphaAndAtBestEverything() throws {
    let (wanted, lossy) = try (disc.render(), written(as: "a.webp"))
    #expect(lossy.area == wanted.area && lossy.errors { wanted[$0, $1].premultiplied }.mean < 3)
    #expect(try written(as: "b.webp", quality: 100).largestDifference(from: wanted) == 0)
  }

  @Test(.needsFFmpeg, arguments: ["jpg", "webp"]) func numberedFramesOpenInFFmpeg(suffix: String) throws {
    let script =
      "lamina demo cube --width 32 --fps 0.5 --quality 80 -o %d.\(suffix) && ffmpeg -v error -i %d.\(suffix) -f rawvideo -pix_fmt gray - | wc -c"
    #expect(try folder.run(script).output.trimmed == "\(3 * 32 * 32)")
  }

  @Test func whatCannotBeWrittenLeavesTheOldFile() throws {
    try folder.write("a.webp", [1])
    #expect(
      failure { try Scene(width: 20000, height: 1) { Color.red }.write(toFile: folder["a.webp"]) }.contains("16383"))
    #expect(failure { try written(as: "a.webp", quality: 0) }.contains("from 1 to 100"))
    #expect(try folder.run("LAMINA_WITHOUT=webp lamina demo cube -o a.webp").errors.contains("libwebp7"))
    #expect(try folder.read("a.webp") == [1])
  }
}
