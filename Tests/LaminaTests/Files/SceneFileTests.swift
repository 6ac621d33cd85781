import Lamina
import Testing

@testable import LaminaImport

@Suite struct SceneFileTests {
  static let badLayers: [(keys: String, message: String)] = [
    (#""opacty": 1"#, #"layers[1].opacty (line 2, column 21): unknown key "opacty"; did you mean "opacity"?"#),
    (#""opacity": 2"#, "must be from 0 to 1, and is 2"),
    (#""frame": [1, 2]"#, "expected [x, y, width, height], found a list of 2"),
    (#""blendMode": "multiple""#, #"did you mean "multiply""#),
    (#""extrude": {"depth": -1}"#, "layers[1].extrude.depth"),
    (#""cornerRadius": -1"#, "must not be negative"), (#""clip": "yes""#, "expected true or false"),
    (#""background": {"linear": [0, 0, 1, 1]}"#, #""stops" is missing"#),
    (#""animate": {"blur": {}}"#, #""values" is missing"#),
  ]

  func text(withLayer keys: String) -> String {
    "{\"size\": [9, 9], \"duration\": 1, \"layers\":\n    [{}, {\(keys)}]}"
  }

  @Test(
    arguments: badLayers + [
      (#""background": "reed""#, "not a colour"), (#""path": "M0 0L""#, "character 6"),
      (#""transform": "rotat(4)""#, #"did you mean "rotate""#),
      (#""image": "none.png""#, "No such file"), (#""shape": "circle", "path": """#, "one content"),
      (#""fill": "red""#, "needs a layer with"),
      (#""blur" 1"#, #"line 2, column 18: expected ":""#), (#""blur": 1e999"#, "not a finite number"),
      (#""blur": 1, "blur": 2"#, "twice"),
      (#""mesh": {"positions": [], "triangles": [[0, 1, 2]]}"#, "triangles[0]"),
      (#""animate": {"blur": {"values": [1, "red"]}}"#, "animate.blur.values[1]"),
      (#""animate": {"blur": {"values": [1, 2], "times": [0]}}"#, "1 times for 2 values"),
      (#""animate": {"blur": {"values": [1, 2], "times": [1, 0]}}"#, "rising order"),
      (#""animate": {"blur": {"values": [1, 2], "easing": "bouncy"}}"#, "no easing"),
    ])
  func errorsNameThePlaceAndTheCause(keys: String, message: String) {
    let found = failure { try scene(text(withLayer: keys)) }
    #expect(found.contains(message), "\(found)")
  }

  @Test func aLaterVersionIsRefusedAsSuch() {
    #expect(failure { try scene(#"{"version": 2, "novelty": 1}"#) }.contains("version 2 of the scene format"))
  }

  @Test(.needs(command: "/usr/bin/python3 -m jsonschema --version"), .needsText, .needsSVG)
  func theSchemaAgreesWithTheReader() throws {
    let folder = try Folder()
    try folder.write("schema.json", SceneSchema.json.utf8)
    let validate = "/usr/bin/python3 -m jsonschema schema.json"
    let good = try folder.run(
      "for f in '\(assets)'/*.json '\(stored)'/v1/*.json; do grep -v ^// \"$f\" | \(validate) || exit; done")
    #expect(good.status == 0, "\(good.errors)")
    for bad in Self.badLayers {
      try folder.write("bad.json", text(withLayer: bad.keys).utf8)
      let result = try folder.run("\(validate) <bad.json")
      #expect(result.status == 1 && !result.errors.contains("Traceback"), "\(bad.keys)")
    }
  }

  @Test func theStoredScenesAndTheManualHaveEveryKey() throws {
    let scenes = try [
      "v1/flat", "v1/space", "v1/artwork", "v1.1/effects", "v1.1/exact", "v1.1/text", "v1.1/light", "v1.1/layout",
    ]
    .map {
      String(decoding: try bytes(of: "\(stored)/\($0).json"), as: UTF8.self)
    }.joined()
    let manual = String(decoding: try bytes(of: assets + "/../docs/scene-format.md"), as: UTF8.self)
    let keys = SceneSchema.json.matches(of: /\n {6}"([$\w]+)"/).map(\.1)
    #expect(keys.count > 90)
    // A font file has its own test, since the project ships none.
    #expect(keys.filter { !scenes.contains("\"\($0)\":") } == ["file"])
    #expect(keys.filter { !manual.contains("`\($0)`") } == [])
  }

  @Test func settingsChangeNamedLayers() throws {
    var options = ReadOptions()
    options.settings = ["a.background": "blue", "a.border.width": "2", "a.frame": "[1, 1, 7, 7]"]
    let image = try scene(text(withLayer: #""name": "a", "background": "red""#), options: options).render()
    #expect([0, 2, 4].map { image[$0, 4].word } == [0, 0xFF00_0000, 0xFFFF_0000])
    options.settings = ["titel.text": "x"]
    #expect(
      failure { try scene(text(withLayer: #""name": "title""#), options: options) }.contains(#"did you mean "title""#))
  }

  @Test func imagesFitTheirBounds() throws {
    let folder = try Folder()
    try draw(20, 10) { Color.red.padding(.horizontal, 5).background(Color.blue) }.write(toFile: folder["a.png"])
    let images = try ["stretch", "contain", "cover"].map {
      try draw(20, layers: #"{"image": "a.png", "fit": "\#($0)"}"#, folder: folder.path)
    }
    #expect(images.map(\.area) == [400, 200, 400] && images.map { $0[2, 10].red } == [0, 0, 255])
  }

  @Test(.needsSVG, arguments: ["scene", "svg", "obj"]) func filesAsPeopleSaveThem(kind: String) throws {
    let text = [
      "scene": "// é\n{\"size\": [9, 9], /* a */\n \"layers\": [{\"path\": \"M0 0L8.5 1L1 8z\",},],}\n",
      "svg":
        "<?xml version='1.0' encoding='UTF-8'?>\n<!-- é --><svg width='9' height='9'>\n <path d='M0 0L8.5 1L1 8z'/></svg>\n",
      "obj": "# é\nv 0 0 0\nv 8.5 1 0\nv 1 8 0\nf 1 2 3\n",
    ][kind, default: ""]
    let wide = ("\u{FEFF}" + text).utf16
    var spellings: [[UInt8]] = [
      Array(text.utf8), Array(("\u{FEFF}" + text).utf8), Array(text.replacing("\n", with: "\r\n").utf8),
      Array(text.replacing(" ", with: "\t").utf8),
      wide.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }, wide.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] },
    ]
    if kind != "scene" { spellings.append(text.replacing("UTF-8", with: "ISO-8859-1").utf16.map { UInt8($0) }) }
    let folder = try Folder()
    let images = try spellings.map { bytes in
      let path = try folder.write("Mön dossier/É 1.TXT", bytes)
      return try kind == "obj"
        ? draw(9, layers: #"{"mesh": "\#(path)"}"#, folder: folder.path) : Scene(contentsOfFile: path).render()
    }
    #expect(images[0].area > 20 && images.allSatisfy { $0 == images[0] })
  }
}
