import Lamina
import LaminaDevices
import Testing

/// Earlier releases drew these pictures, and they are never recorded again. Besides rounding, only edges may
/// change, and only toward their true areas.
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
    "v2/pictures/overlaps.png": "stored/v2/overlaps.json",
    "v2/pictures/mixing.png": "stored/v2/mixing.json",
    "v2/pictures/example-screen.png": "Assets/screen.json --width 200",
    "v2/pictures/example-social-card.png": "Assets/social-card.json --width 400",
    "v2/pictures/reference-paints.png": "Assets/paints.json --width 360",
  ]

  @Test(.needsLineBreaks, arguments: arguments.keys.sorted()) func aStoredSceneDrawsAsItDid(picture: String) throws {
    let folder = try Folder()
    let arguments = Self.arguments[picture, default: ""].replacing("stored/", with: "Tests/LaminaTests/Stored/")
    func draw(_ option: String) throws -> Image {
      // Some name files all over the checkout.
      let result = try folder.run(
        "cd '\(assets)/..'; FONTCONFIG_FILE='\(stored)/fonts.conf' lamina render \(arguments) \(option) -o '\(folder["o.png"])'"
      )
      #expect(result.status == 0 && result.errors == "", "\(result)")
      return try Image(contentsOfFile: folder["o.png"])
    }
    let released = try Image(contentsOfFile: "\(stored)/\(picture)")
    let drawn = try draw("")
    try #require(drawn.width == released.width && drawn.height == released.height)
    let moved = zip(drawn.places, drawn.errors { released[$0, $1].premultiplied }).filter { $1 > 2 }
    guard !moved.isEmpty else { return }

    let exact = try draw("--antialias exact")
    func error(of image: Image) -> Double {
      moved.reduce(0) { sum, pixel in sum + distance(image[pixel.0.x, pixel.0.y], exact[pixel.0.x, pixel.0.y]) }
    }
    #expect(error(of: drawn) < error(of: released))
    // Something that is gone would be gone in exact mode too.
    #expect(moved.allSatisfy { place, step in step <= min(48, contrast(around: place, in: released) + 2) })
  }

  @Test func aStoredReferenceTellsItsRevision() throws {
    #expect(PixelRevision.of(png: try bytes(of: stored + "/v2/pictures/reference-paints.png")) == 3)
  }

  @Test func storedStepsMeanWhatTheyDid() throws {
    let text = String(decoding: try bytes(of: stored + "/v2/every.steps"), as: UTF8.self)
    let wanted: [UserStep.Action] = [
      .tap(.label("Add"), count: 1), .tap(.identifier("photo"), count: 2),
      .press(.point(Point(120, 340)), seconds: 0.8),
      .type("Peaches\u{8}\n"), .drag(.label("Card"), by: Point(40, -10), .lifts),
      .drag(.label("Card"), by: Point(40, 0), .holds),
      .drag(nil, by: Point(0, 25), .holds), .lift, .drag(.label("Row"), by: Point(-200, 0), .flings),
      .pinch(.identifier("map"), scale: 2, degrees: 0), .pinch(.identifier("map"), scale: 1, degrees: 90),
      .set(.label("Volume"), to: "50%"), .set(.label("Alerts"), to: "on"), .scrollBy(Point(0, 300), in: nil),
      .scrollBy(Point(100, 0), in: .identifier("gallery")), .scrollTo(.label("Last"), in: nil),
      .scrollTo(.label("Last"), in: .identifier("gallery")), .back, .wait(seconds: 1.5),
    ]
    #expect(try UserStep.list(text, named: "every.steps").map(\.action) == wanted)
  }

  func distance(_ a: Image.Pixel, _ b: Image.Pixel) -> Double {
    max((a.premultiplied - b.premultiplied).max(), (b.premultiplied - a.premultiplied).max())
  }

  func contrast(around place: (x: Int, y: Int), in image: Image) -> Double {
    (0..<9).map { index in
      let x = min(max(place.x + index % 3 - 1, 0), image.width - 1)
      let y = min(max(place.y + index / 3 - 1, 0), image.height - 1)
      return distance(image[x, y], image[place.x, place.y])
    }.largest
  }

  @Test func everyStoredSceneAndPictureIsAmongThem() throws {
    let files = try Files.paths(below: stored) { _ in false }
    #expect(Set(files.filter { $0.contains("/pictures/") }) == Set(Self.arguments.keys))
    let drawn = Set(Self.arguments.values.map { String($0.prefix { $0 != " " }) })
    #expect(drawn.isSuperset(of: files.filter { $0.hasSuffix(".json") }.map { "stored/" + $0 }))
  }
}
