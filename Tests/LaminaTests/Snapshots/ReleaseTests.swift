import Lamina
import Testing

/// Release 1.0 drew these pictures, and they are never recorded again. Only rounding may move a pixel.
@Suite(.needsText, .needsSVG) struct ReleaseTests {
  func expectAsReleased(_ name: String, arguments: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
    let folder = try Folder()
    let result = try folder.run("FONTCONFIG_FILE='\(stored)/fonts.conf' lamina render \(arguments) -o o.png")
    #expect(result.status == 0 && result.errors == "", "\(result)", sourceLocation: sourceLocation)
    let released = try Image(contentsOfFile: "\(stored)/v1/pictures/\(name).png")
    let difference = try Image(contentsOfFile: folder["o.png"]).largestDifference(from: released)
    #expect(difference <= 2, sourceLocation: sourceLocation)
  }

  @Test(arguments: [("flat", "0"), ("flat", "0.7"), ("space", "0"), ("artwork", "0")])
  func storedScenes(name: String, time: String) throws {
    try expectAsReleased("\(name)-\(time)", arguments: "'\(stored)/v1/\(name).json' --time \(time)")
  }

  @Test(arguments: ["mirrors", "paints", "tile"]) func examples(name: String) throws {
    try expectAsReleased("example-" + name, arguments: "'\(assets)/\(name).json' --width 400")
  }

  @Test(arguments: ["screen", "social-card"]) func examplesThatWereRewritten(name: String) throws {
    try expectAsReleased("example-" + name, arguments: "'\(stored)/examples/\(name).json' --width 400")
  }

  @Test(arguments: ["heart", "pause", "play"]) func icons(name: String) throws {
    try expectAsReleased("example-" + name, arguments: "'\(assets)/icons/\(name).svg' --width 96")
  }
}
