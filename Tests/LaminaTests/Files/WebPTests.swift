import Lamina
import Testing

/// ffmpeg writes the files.
@Suite(.needsWebP, .needsFFmpeg) struct WebPTests {
  let folder: Folder
  let original: Image

  init() throws {
    folder = try Folder()
    original = try draw(33, 20) {
      Ellipse().fill(LinearGradient(colors: [.orange, .red], startPoint: .top, endPoint: .bottom))
    }
    try original.write(toFile: folder["a.png"])
    try folder.run("ffmpeg -i a.png -lossless 1 -pix_fmt bgra a.webp")
  }

  @Test func aLosslessFileKeepsEveryPixelAndALossyOneIsNear() throws {
    #expect(try Image(contentsOfFile: folder["a.webp"]).largestDifference(from: original) == 0)
    try folder.run("ffmpeg -i a.png -quality 100 -pix_fmt bgra b.webp")
    #expect(try Image(contentsOfFile: folder["b.webp"]).errors { original[$0, $1].premultiplied }.mean < 5)
  }

  @Test(.needsSVG) func itServesWhereverAnImageDoes() throws {
    #expect(try folder.run("lamina render a.webp -o b.png && lamina diff a.webp b.png").status == 0)
    let pictures = try ["a.png", "a.webp"].map { try draw(40, layers: #"{"image": "\#($0)"}"#, folder: folder.path) }
    #expect(pictures[0] == pictures[1])
    let embedded = "<image width='33' height='20' href='data:image/webp;base64,\(base64(try folder.read("a.webp")))'/>"
    #expect(try draw(33, svg: embedded) == draw(33, svg: original.element))
  }

  @Test func aFileThatIsCutShortIsRefused() throws {
    let whole = try folder.read("a.webp")
    for length in [12, 20, 30, whole.count - 2] {
      #expect(failure { try Image(data: whole.prefix(length)) }.contains("damaged WebP"))
    }
  }

  @Test func anAnimationIsDrawnAsAStillAndNeverPassesAComparison() throws {
    try folder.run("ffmpeg -f lavfi -i testsrc=size=32x32:rate=2:duration=2 -c:v libwebp_anim c.webp")
    let drawn = try folder.run("lamina render c.webp -o c.png")
    #expect(drawn.status == 0 && drawn.errors.contains("animated"))
    #expect(try folder.run("lamina diff c.webp c.png").status == 2)
  }
}
