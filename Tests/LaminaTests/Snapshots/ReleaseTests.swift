import Lamina
import Testing

/// Earlier releases drew these pictures, and they are never recorded again. Only rounding may move a pixel.
@Suite(.needsText, .needsSVG) struct ReleaseTests {
  /// By the picture's path below `Stored`, what it was drawn from.
  static let arguments: [String: String] = [
    "v1/pictures/flat-0.png": "stored/v1/flat.json",
    "v1/pictures/flat-0.7.png": "stored/v1/flat.json --time 0.7",
    "v1/pictures/space-0.png": "stored/v1/space.json",
    "v1/pictures/artwork-0.png": "stored/v1/artwork.json",
    "v1/pictures/example-mirrors.png": "Assets/mirrors.json --width 400",
    "v1/pictures/example-paints.png": "Assets/paints.json --width 400",
    "v1/pictures/example-tile.png": "Assets/tile.json --width 400",
    "v1/pictures/example-screen.png": "stored/examples/screen.json --width 400",
    "v1/pictures/example-social-card.png": "stored/examples/social-card.json --width 400",
    "v1/pictures/example-heart.png": "Assets/icons/heart.svg --width 96",
    "v1/pictures/example-pause.png": "Assets/icons/pause.svg --width 96",
    "v1/pictures/example-play.png": "Assets/icons/play.svg --width 96",
    "v1.1/pictures/effects.png": "stored/v1.1/effects.json --time 0.7",
    "v1.1/pictures/exact.png": "stored/v1.1/exact.json --time 0.7",
    "v1.1/pictures/light.png": "stored/v1.1/light.json --time 0.7",
    "v1.1/pictures/text.png": "stored/v1.1/text.json --time 0.7",
    "v1.1/pictures/layout.png": "stored/v1.1/layout.json --time 0.7",
    "v1.1/pictures/layout-row.png": "stored/v1.1/layout.json --data stored/v1.1/row.csv",
  ]

  @Test(.needsLineBreaks, arguments: arguments.keys.sorted()) func aStoredSceneDrawsAsItDid(picture: String) throws {
    let folder = try Folder()
    let arguments = Self.arguments[picture, default: ""].replacing("stored/", with: "Tests/LaminaTests/Stored/")
    // Some name files all over the checkout.
    let result = try folder.run(
      "cd '\(assets)/..'; FONTCONFIG_FILE='\(stored)/fonts.conf' lamina render \(arguments) -o '\(folder["o.png"])'")
    #expect(result.status == 0 && result.errors == "", "\(result)")
    let released = try Image(contentsOfFile: "\(stored)/\(picture)")
    #expect(try Image(contentsOfFile: folder["o.png"]).largestDifference(from: released) <= 2)
  }

  @Test func everyStoredSceneAndPictureIsAmongThem() throws {
    let files = try Files.paths(below: stored) { _ in false }
    #expect(Set(files.filter { $0.contains("/pictures/") }) == Set(Self.arguments.keys))
    let drawn = Set(Self.arguments.values.map { String($0.prefix { $0 != " " }) })
    #expect(drawn.isSuperset(of: files.filter { $0.hasSuffix(".json") }.map { "stored/" + $0 }))
  }
}
