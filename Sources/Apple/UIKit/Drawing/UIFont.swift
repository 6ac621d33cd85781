import LaminaRuntime

public final class UIFont: Hashable, Sendable {
  public struct Weight: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    public static let ultraLight = Self(-0.8)
    public static let thin = Self(-0.6)
    public static let light = Self(-0.4)
    public static let regular = Self(0)
    public static let medium = Self(0.23)
    public static let semibold = Self(0.3)
    public static let bold = Self(0.4)
    public static let heavy = Self(0.56)
    public static let black = Self(0.62)

    public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }

    private static let faces: [(weight: Weight, face: FontWeight)] = [
      (.ultraLight, .ultraLight), (.thin, .thin), (.light, .light), (.regular, .regular), (.medium, .medium),
      (.semibold, .semibold), (.bold, .bold), (.heavy, .heavy), (.black, .black),
    ]

    var nearestFace: FontWeight? {
      func distance(to other: Weight) -> CGFloat { abs(other.rawValue - rawValue) }
      return Self.faces.min { distance(to: $0.weight) < distance(to: $1.weight) }?.face
    }
  }

  public struct TextStyle: Hashable, Sendable {
    fileprivate let role: TextRole

    public static let largeTitle = Self(role: .largeTitle)
    public static let title1 = Self(role: .title)
    public static let title2 = Self(role: .title2)
    public static let title3 = Self(role: .title3)
    public static let headline = Self(role: .headline)
    public static let subheadline = Self(role: .subheadline)
    public static let body = Self(role: .body)
    public static let callout = Self(role: .callout)
    public static let footnote = Self(role: .footnote)
    public static let caption1 = Self(role: .caption)
    public static let caption2 = Self(role: .caption2)
  }

  package let request: FontRequest
  /// The size of Dynamic Type that it was made for.
  package let textSize: TextSize

  init(_ request: FontRequest, at textSize: TextSize = .large) {
    self.request = request
    self.textSize = textSize
  }

  /// Never nil, since programs unwrap it by force. A font that is not installed gets a warning when it is drawn.
  public convenience init?(name: String, size: CGFloat) { self.init(FontRequest(.fixed(size), family: name)) }

  public convenience init(descriptor: UIFontDescriptor, size: CGFloat) {
    let font = size > 0 ? descriptor.font.withSize(size) : descriptor.font
    self.init(font.request, at: font.textSize)
  }

  public static var smallSystemFontSize: CGFloat { 12 }
  public static var buttonFontSize: CGFloat { 18 }
  public static var systemFontSize: CGFloat { Theme.current.textStyles.systemSize }
  public static var labelFontSize: CGFloat { Theme.current.textStyles.labelSize }

  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(FontRequest(.fixed(size), weight: weight.nearestFace))
  }

  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }
  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont {
    systemFont(ofSize: size).with { $0.isItalic = true }
  }

  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: size, weight: weight).with { $0.design = .monospaced }
  }

  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: size, weight: weight).with { $0.hasEvenDigits = true }
  }

  public static func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection? = nil)
    -> UIFont
  {
    let category = (traits ?? .current).preferredContentSizeCategory
    return UIFont(FontRequest(.style(style.role)), at: category.size ?? .large)
  }

  public var pointSize: CGFloat { request.size(at: textSize) }
  public var lineHeight: CGFloat { pointSize * SystemFont.lineHeight }
  public var ascender: CGFloat { pointSize * SystemFont.ascent }
  public var descender: CGFloat { -pointSize * SystemFont.descent }
  public var fontName: String { request.family ?? ".SFUI-Regular" }
  public var familyName: String { request.family ?? ".AppleSystemUIFont" }
  public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(self) }
  public var capHeight: CGFloat { pointSize * SystemFont.capHeight }

  public static func == (a: UIFont, b: UIFont) -> Bool { a.request == b.request && a.textSize == b.textSize }
  public func hash(into hasher: inout Hasher) { hasher.combine(request) }

  public func withSize(_ size: CGFloat) -> UIFont {
    with { font in
      // A style's weight stays, though the style does not.
      if font.family == nil { font.weight = font.shownWeight }
      font.sizing = .fixed(size)
    }
  }

  func with(_ change: (inout FontRequest) -> Void) -> UIFont { UIFont(request.with(change), at: textSize) }
}

extension UIFont: FontRequesting {}

public final class UIFontMetrics: Sendable {
  private let role: TextRole

  public init(forTextStyle style: UIFont.TextStyle) { role = style.role }

  public static let `default` = UIFontMetrics(forTextStyle: .body)

  public func scaledFont(for font: UIFont, maximumPointSize: CGFloat = .infinity) -> UIFont {
    font.withSize(min(scaledValue(for: font.pointSize), maximumPointSize))
  }

  public func scaledValue(for value: CGFloat) -> CGFloat {
    FontRequest(.relative(value, to: role)).size(
      at: UITraitCollection.current.preferredContentSizeCategory.size ?? .large)
  }
}
