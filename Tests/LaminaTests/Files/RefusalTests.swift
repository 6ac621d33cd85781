import Lamina
import Testing

@Suite struct RefusalTests {
  func refusal(_ body: () throws -> Any) throws -> LaminaError {
    try #require(throws: LaminaError.self) { _ = try body() }
  }

  static let binarySTL = String(repeating: "solid f\n", count: 10) + "\u{1}\0\0\0" + String(repeating: "\0", count: 50)
  static let lottie = #"{"assets": [{"size": 1}], "v": "5.7", "fr": 30, "ip": 0, "op": 60, "layers": []}"#

  @Test(
    .needsSVG,
    arguments: [
      ("GIF89a", "a GIF"), ("....ftypheic", "a HEIC"), (".PNG........CgBI", "a CgBI"),
      ("Kaydara FBX Binary", "an FBX"), ("ply\nformat ascii 1.0", "a PLY"), (lottie, "a Lottie"),
      ("PK\u{3}\u{4}", "a ZIP"), ("<!DOCTYPE html><html><br></html>", "a web page"), ("%PDF-1.5", "a PDF"),
      ("version https://git-lfs.github.com/spec/v1", "a Git LFS pointer"),
    ])
  func anotherFormatIsNamedWhereverItIsGiven(content: String, name: String) throws {
    let folder = try Folder()
    let path = try folder.write("file", content.utf8)
    var errors = [try refusal { try Scene(contentsOfFile: path) }]
    errors += try ["image", "svg", "mesh", "skybox"].map { key in
      try refusal { try draw(9, layers: #"{"\#(key)": "\#(path)"}"#, folder: folder.path) }
    }
    for error in errors {
      #expect(error.kind == .unsupportedFormat && error.description.contains("this is " + name), "\(error)")
    }
  }

  @Test(
    .needsSVG,
    arguments: [
      ("solid a\n facet normal 0 0 1", "an STL"), (binarySTL, "an STL"), ("glTF\u{2}\0\0\0\nf 1", "a glTF"),
      (#"{"asset": {"version": "2.0"}}"#, "a glTF"),
    ], ["image", "svg", "skybox"])
  func aModelIsNamedWhereAPictureIsWanted(file: (content: String, name: String), key: String) throws {
    let folder = try Folder()
    let path = try folder.write("file", file.content.utf8)
    let error = try refusal { try draw(9, layers: #"{"\#(key)": "\#(path)"}"#, folder: folder.path) }
    #expect(error.kind == .unsupportedFormat && error.description.contains("this is " + file.name), "\(error)")
  }

  @Test(.needsSVG) func aCompressedLottieFileAndAVastModelAreNamedToo() throws {
    let folder = try Folder()
    try folder.write("a.json", Self.lottie.utf8)
    #expect(try folder.run("gzip <a.json >a.tgs; lamina render a.tgs -o o.png").errors.contains("a Lottie"))
    #expect(try folder.run("printf BLENDER >b; truncate -s 1G b; lamina render b -o o.png").errors.contains("Blender"))
  }

  @Test(
    .needsSVG,
    arguments: [
      (#""image": "icons/play.svg""#, "this is an SVG drawing, not a PNG, JPEG or WebP image"),
      (#""svg": "tile.png""#, "this is a PNG, JPEG or WebP image, not an SVG drawing"),
      (#""mesh": "tile.png""#, #"not a glTF, STL or OBJ model; a layer shows it as its "image""#),
    ])
  func aFileUnderTheWrongKeyIsSentToTheRightOne(keys: String, message: String) {
    #expect(failure { try draw(9, layers: "{\(keys)}") }.contains(message))
  }

  @Test func kindsTellALimitFromBadInput() throws {
    var options = ReadOptions()
    options.limits.pixels = 100
    options.limits.nesting = 3
    let kinds = try [#"{"opacity": 2}"#, #"{"image": "none.png"}"#, #"{"image": "tile.png"}"#, "[[[[[[[[[[]]]]]]]]]]"]
      .map {
        layer in try refusal { try scene(#"{"size": [9, 9], "layers": [\#(layer)]}"#, options: options) }.kind
      }
    #expect(kinds == [.invalidInput, .fileAccess, .limit, .limit])
    #expect(try refusal { try draw(9, 9, scale: 1e5) { Color.red } }.kind == .limit)
  }

  @Test func theLibraryNamesItsOwnOptionsAndTheCommandItsFlags() throws {
    let folder = try Folder()
    let path = try folder.write("s.json", #"{"size": [60000, 60000]}"#.utf8)
    var options = ReadOptions()
    options.settings = ["a.text": "b"]
    #expect(failure { try Scene(contentsOfFile: path).write(toFile: folder["o.png"]) }.hasSuffix("Limits.outputPixels"))
    #expect(failure { try Scene(contentsOfFile: path, options: options) }.contains(#"ReadOptions.settings["a.text"]"#))
    #expect(try folder.run("lamina render s.json -o o.png").errors.hasSuffix("--limit output-pixels=N\n"))
    #expect(try folder.run("lamina render s.json --set a.text=b -o o.png").errors.contains("--set a.text: no layer"))
  }
}
