import Lamina
import Testing

/// Blend modes, operators and backdrops reach what lies behind them in a 3D space.
@Suite struct SpaceMixingTests {
  static let mixings =
    BlendMode.allCases.map { #""blendMode": "\#($0.rawValue)""# }
    + Compositing.allCases.map { #""compositing": "\#($0.rawValue)""# }

  func picture(_ layers: [String], antialias: Antialiasing = .area, isSpace: Bool) throws -> Image {
    try scene(
      """
      {"size": [80, 48], "background": "#eed", "antialias": "\(antialias.rawValue)", "layers": [
        {"frame": [0, 30, 80, 12], "background": "#36c8"},
        {"preserve3D": \(isSpace), "layers": [\(layers.joined(separator: ","))]}]}
      """
    ).render()
  }

  /// With no perspective, planes that face the eye give the picture of flat layers in the order of their depths.
  func expectAsFlat(_ layers: [String], antialias: Antialiasing, within slack: Double) throws {
    let lifted = layers.enumerated().map { #"{"transform": "translateZ(\#($0))", \#($1)}"# }
    let flat = try picture(lifted, antialias: antialias, isSpace: false)
    #expect(try picture(lifted.reversed(), antialias: antialias, isSpace: true).largestDifference(from: flat) <= slack)
    let coplanar = layers.map { "{\($0)}" }
    #expect(try picture(coplanar, antialias: antialias, isSpace: true).largestDifference(from: flat) <= slack)
  }

  @Test(arguments: mixings, [Antialiasing.area, .exact])
  func aPlaneMixesAsAFlatLayerDoes(mixing: String, antialias: Antialiasing) throws {
    let layers = [
      ##""frame": [0, 0, 70, 34], "background": "#d94""##, ##""frame": [5, 9, 30, 30], "background": "#4a69""##,
      ##""frame": [20, 4, 57, 42], "background": "#59cc", \##(mixing)"##,
      ##""frame": [40, 20, 9, 24], "background": "#a3c8""##,
    ]
    try expectAsFlat(layers, antialias: antialias, within: 2)
  }

  @Test(arguments: [#""blendMode": "difference""#, #""compositing": "source-in""#], [Antialiasing.area, .exact])
  func soDoesASublayerOrASpaceWithin(mixing: String, antialias: Antialiasing) throws {
    let ground = ##""frame": [0, 0, 70, 34], "background": "#d94""##
    let inner = ##"{"frame": [2, 3, 40, 36], "background": "#59c", \##(mixing)}"##
    let sublayer = ##""frame": [20, 4, 57, 42], "layers": [{"frame": [0, 0, 9, 9], "background": "red"}, \##(inner)]"##
    try expectAsFlat([ground, sublayer], antialias: antialias, within: 2)
    let space = ##""frame": [20, 4, 57, 42], "preserve3D": true, \##(mixing), "layers": [{"background": "#59c"}]"##
    try expectAsFlat([ground, space], antialias: antialias, within: 2)
  }

  @Test(arguments: [Antialiasing.area, .exact]) func aPlaneThatCrossesAnotherMixesOnlyInFront(antialias: Antialiasing)
    throws
  {
    let image = try picture(
      [
        #"{"background": "yellow"}"#,
        #"{"frame": [0.5, 0, 80, 48], "background": "cyan", "blendMode": "multiply", "transform": "rotateY(30deg)"}"#,
      ], antialias: antialias, isSpace: true)
    expectColor(image[20, 10], 0, 255, 0)
    expectColor(image[40, 10], 127.5, 255, 0)
    expectColor(image[60, 10], 255, 255, 0)
  }

  @Test func aPlaneMixesWithASolid() throws {
    let solid =
      #"{"frame": [20, 4, 30, 20], "background": "yellow", "transform": "isometric()", "extrude": {"depth": 12}}"#
    let veil = #"{"background": "cyan", "blendMode": "multiply", "transform": "translateZ(99)"}"#
    let flat = try picture([solid, veil], isSpace: false)
    #expect(try picture([veil, solid], isSpace: true).largestDifference(from: flat) <= 2)
  }

  @Test(arguments: [Antialiasing.area, .exact]) func aBackdropShowsWhatIsBehindAndNotWhatIsInFront(
    antialias: Antialiasing
  )
    throws
  {
    let layers = [
      ##""frame": [0, 0, 30, 34], "background": "#d94""##,
      ##""frame": [10, 4, 50, 40], "background": "#fff3", "backdrop": "blur(4) saturate(2)""##,
      ##""frame": [24, 10, 6, 30], "background": "black""##,
      ##""frame": [0, 0, 80, 48], "layers": [{"frame": [20, 20, 56, 16], "backdrop": "invert(1)"}]"##,
      ##""frame": [44, 0, 4, 48], "background": "navy""##,
    ]
    try expectAsFlat(layers, antialias: antialias, within: 2)
  }

  @Test func aBackdropShowsOnlyThePartOfASolidThatIsBehindIt() throws {
    let solid =
      #"{"frame": [10, 4, 60, 20], "background": "red", "extrude": {"depth": 60, "paint": "red", "brightness": [0, 0]}, "transform": "rotateY(90deg) translateZ(30)"}"#
    func image(_ turn: Int) throws -> Image {
      let pane = #"{"backdrop": "invert(1)", "transform": "rotateY(\#(turn)deg) translateZ(30) scale(9)"}"#
      return try picture([solid, pane], isSpace: true)
    }
    // The solid's nearest side lies at z = 30.
    expectColor(try image(20)[20, 10], 0, 255, 255)
    expectColor(try image(20)[60, 10], 255, 0, 0)
  }
}
