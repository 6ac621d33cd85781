public struct Font: Hashable, Sendable {
  public struct Weight: Hashable, Sendable {
    let value: Double

    public static let ultraLight = Self(value: 100), thin = Self(value: 200), light = Self(value: 300),
      regular = Self(value: 400),
      medium = Self(value: 500), semibold = Self(value: 600), bold = Self(value: 700), heavy = Self(value: 800),
      black = Self(value: 900)
  }

  public struct Width: Hashable, Sendable {
    public var value: CGFloat

    public init(_ value: CGFloat) { self.value = value }

    public static let compressed = Self(-0.3), condensed = Self(-0.2), standard = Self(0), expanded = Self(0.2)
  }

  public enum Design: Hashable, Sendable { case `default`, serif, rounded, monospaced }
  public enum Leading: Hashable, Sendable { case standard, tight, loose }

  public enum TextStyle: Int, CaseIterable, Sendable {
    case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2

    var size: Double { [34, 28, 22, 20, 17, 15, 17, 16, 13, 12, 11][rawValue] }
    /// From one baseline to the next.
    var pitch: Double { [41, 34, 28, 25, 22, 20, 22, 21, 18, 16, 13][rawValue] }
  }

  var size: Double
  var style: TextStyle?
  /// Nil for the system's.
  var family: String?
  var followsDynamicType = false
  var weight: Weight?
  var design = Design.default
  var width = Width.standard
  var leading = Leading.standard
  var isBold = false, isItalic = false, hasSmallCapitals = false, hasEvenDigits = false

  public static let largeTitle = system(.largeTitle), title = system(.title), title2 = system(.title2),
    title3 = system(.title3),
    headline = system(.headline), subheadline = system(.subheadline), body = system(.body), callout = system(.callout),
    footnote = system(.footnote), caption = system(.caption), caption2 = system(.caption2)

  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    Font(
      size: style.size, style: style, followsDynamicType: true,
      weight: weight ?? (style == .headline ? .semibold : nil), design: design ?? .default)
  }

  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(size: size, weight: weight, design: design ?? .default)
  }
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font { Font(size: fixedSize, family: name) }

  public static func custom(_ name: String, size: CGFloat, relativeTo style: TextStyle = .body) -> Font {
    Font(size: size, family: name, followsDynamicType: true)
  }

  public func weight(_ weight: Weight) -> Font { with(\.weight, weight).with(\.isBold, false) }
  public func width(_ width: Width) -> Font { with(\.width, width) }
  public func leading(_ leading: Leading) -> Font { with(\.leading, leading) }
  public func bold() -> Font { with(\.isBold, true) }
  public func italic() -> Font { with(\.isItalic, true) }
  public func monospaced() -> Font { with(\.design, .monospaced) }
  public func monospacedDigit() -> Font { with(\.hasEvenDigits, true) }
  public func smallCaps() -> Font { with(\.hasSmallCapitals, true) }
  public func lowercaseSmallCaps() -> Font { smallCaps() }

  private func with<Value>(_ keyPath: WritableKeyPath<Font, Value>, _ value: Value) -> Font {
    var font = self
    font[keyPath: keyPath] = value
    return font
  }
}
