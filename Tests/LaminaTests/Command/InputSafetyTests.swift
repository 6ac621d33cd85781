import Lamina
import Testing

/// No command writes over a file that it reads.
@Suite struct InputSafetyTests {
  static let commands = [
    "render in.png -o in.png", "mockup in.png --width 50 -o in.png", "isometric in.png -o in.png",
    "render in.png -o soft.png", "render in.png -o hard.png", "render - -o in.png <in.png",
    "render in.png -o - 1<>in.png", "render in.png -o a/../in.png", "render scene.json -o in.png",
    "render scene.json --set first.image=b/x.png -o b/x.png", "render in.svg -o in.png",
    "morph in.svg in.svg -o in.png", "render in.json -o '{{name}}.png'",
    "render scene.json --width 9,20 -o 'b/{{width}}.png' --set first.image=b/20.png",
    "render film.json -o b/%d.png", "render badge.json --data users.csv -o 'b/{{user}}.png'",
    "render badge.json --data users.csv -o 'b/{{other}}.png' --threads 1",
    "render a/x.png b/20.png -o 'b/{{name}}.png'",
    "diff in.png a/x.png -o in.png", "diff in.png a/x.png --report soft.png", "diff b a -o b", "diff b a -o a",
    "diff b a -o a --accept", "diff b a --report a/x.png",
  ]

  func workplace() throws -> Folder {
    let folder = try Folder()
    for name in ["in.png", "b/x.png", "b/20.png"] { try folder.write(name, draw(4, 4) { Color.red }.pngData()) }
    try folder.write("a/x.png", draw(4, 4) { Color.blue }.pngData())
    func scene(_ image: String, keys: String = "") -> String.UTF8View {
      #"{"size": [9, 9], \#(keys) "layers": [{"name": "first", "image": "\#(image)"}]}"#.utf8
    }
    try folder.write("scene.json", scene("in.png"))
    try folder.write("in.json", scene("in.png"))
    try folder.write("film.json", scene("b/20.png", keys: #""duration": 1,"#))
    try folder.write("badge.json", scene("b/{{user}}.png"))
    try folder.write("users.csv", "user,other\n20,new\n20.png/../20,x\nx,newer\n".utf8)
    try folder.write("in.svg", "<svg width='4' height='4'><image href='in.png'/><path d='M0 0H4V4Z'/></svg>".utf8)
    try folder.run("ln -s in.png soft.png; ln in.png hard.png")
    return folder
  }

  @Test(.needsSVG, arguments: commands) func anInputIsKeptAndNothingIsWritten(command: String) throws {
    let folder = try workplace()
    let listing = "find . -type f -exec md5sum {} + | sort"
    let before = try folder.run(listing).output
    let result = try folder.run("lamina " + command)
    #expect(result.status == 2 && result.errors.contains("is one of the inputs"), "\(result)")
    #expect(try folder.run(listing).output == before)
  }

  @Test func anEarlierOutputIsReplaced() throws {
    let script = "for round in 1 2; do lamina render scene.json film.json -o '{{name}}.png' || exit; done"
    #expect(try workplace().run(script).status == 0)
  }

  @Test func acceptingWritesTheFirstOperand() throws {
    let folder = try workplace()
    #expect(try folder.run("lamina diff b/x.png a/x.png --accept").status == 0)
    #expect(try folder.read("b/x.png") == folder.read("a/x.png"))
  }

  @Test func aProgramMayReplaceWhatItRead() throws {
    let folder = try workplace()
    try Scene(contentsOfFile: folder["in.png"]).write(toFile: folder["in.png"], scale: 2)
    #expect(try Image(contentsOfFile: folder["in.png"]).width == 8)
  }
}
