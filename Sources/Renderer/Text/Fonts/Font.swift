/// A typeface and its size. Characters that it lacks come from other installed fonts.
public struct Font: Hashable, Sendable {
  /// How bold a font is, on CSS's scale from 1 to 1000.
  public struct Weight: Hashable, Sendable {
    package let value: Double

    /// A weight on CSS's scale, where 400 is regular and 700 bold.
    public init(_ value: Double) { self.value = value }

    /// A weight, by SwiftUI's name.
    public static let ultraLight = Weight(100), thin = Weight(200), light = Weight(300), regular = Weight(400),
      medium = Weight(500), semibold = Weight(600), bold = Weight(700), heavy = Weight(800), black = Weight(900)
  }

  package enum Source: Hashable, Sendable {
    /// In order of preference.
    case families([String])
    case file(String)
  }

  package var source: Source
  package var size: Double
  package var weight = Weight.regular
  package var isItalic = false
  /// As a percentage of the usual width.
  package var stretch = 100.0
  /// By their four letters.
  package var variations: [String: Double] = [:]
  package var features: [String: Int] = [:]
  /// The fonts that a document brings with it. They come before all others.
  package var embedded: FontCollection?

  package init(source: Source = .families(["sans-serif"]), size: Double = 17) {
    self.source = source
    self.size = size
  }

  /// The machine's default sans-serif font.
  public static func system(size: Double, weight: Weight = .regular) -> Font { Font(size: size).weight(weight) }

  /// The default font, at the size that this text style has on iOS.
  public static let largeTitle = system(size: 34), title = system(size: 28), title2 = system(size: 22),
    title3 = system(size: 20),
    headline = system(size: 17, weight: .semibold), body = system(size: 17), callout = system(size: 16),
    subheadline = system(size: 15),
    footnote = system(size: 13), caption = system(size: 12), caption2 = system(size: 11)

  /// A family that is registered, or else installed.
  public static func custom(_ family: String, size: Double) -> Font { Font(source: .families([family]), size: size) }

  /// The font in a TrueType, OpenType, WOFF or WOFF2 file, which draws the same on every machine.
  public static func file(_ path: String, size: Double) -> Font { Font(source: .file(path), size: size) }

  /// The font at another weight.
  public func weight(_ weight: Weight) -> Font {
    var font = self
    font.weight = weight
    return font
  }

  /// The bold font; a family that has none is thickened.
  public func bold() -> Font { weight(.bold) }

  /// The italic font; a family that has none is slanted.
  public func italic() -> Font {
    var font = self
    font.isItalic = true
    return font
  }

  /// A variable font at a place on one of its axes, such as `"wdth"`. An axis that it lacks changes nothing.
  public func variation(_ axis: String, _ value: Double) -> Font {
    var font = self
    font.variations[axis] = value
    return font
  }

  /// The font with an OpenType feature, such as `"tnum"`, turned on (1), off (0), or to one of its alternatives.
  public func feature(_ tag: String, _ value: Int = 1) -> Font {
    var font = self
    font.features[tag] = value
    return font
  }
}
