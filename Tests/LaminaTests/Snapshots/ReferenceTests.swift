import LaminaDemos
import LaminaTesting
import Testing

/// These pictures only guard against change; the other suites prove the drawing right.
@Suite struct ReferenceTests {
  @Test(arguments: ["flower", "cube", "mirror-cube", "gold-logo", "isometric", "morph"]) func demos(name: String) throws
  {
    let scene = try #require(Demo.all.first { $0.name == name }).scene { _ in }
    try assertSnapshot(scene, named: name, scale: 400 / scene.size.width, time: name == "morph" ? 0.6 : 0)
  }

  @Test(arguments: ["flat", "space"]) func storedScenes(name: String) throws {
    try assertSnapshot(Scene(contentsOfFile: "\(stored)/v1/\(name).json"), named: "v1-" + name, time: 0.7)
  }

  @Test(arguments: ["effects", "exact", "light"]) func addedKeys(name: String) throws {
    try assertSnapshot(Scene(contentsOfFile: "\(stored)/v1.1/\(name).json"), named: name, time: 0.7)
  }

  @Test(.needsText, .needsLineBreaks, arguments: ["text", "layout"]) func addedKeysWithText(name: String) throws {
    try assertSnapshot(Scene(contentsOfFile: "\(stored)/v1.1/\(name).json"), named: name, time: 0.7)
  }

  @Test(.needsText, .needsSVG) func storedArtwork() throws {
    try assertSnapshot(Scene(contentsOfFile: stored + "/v1/artwork.json"), named: "v1-artwork")
  }

  @Test(.needsSVG, arguments: ["paints", "mirrors"]) func examples(name: String) throws {
    try assertSnapshot(Scene(contentsOfFile: "\(assets)/\(name).json"), named: name, scale: 0.5)
  }
}
