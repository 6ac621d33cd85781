public final class UIFont: Sendable {
  public typealias Weight = Font.Weight
  public enum TextStyle: Int, Sendable {
    case largeTitle, title1, title2, title3, headline, subheadline, body, callout, footnote, caption1, caption2
  }

  let font: Font

  private init(_ font: Font) { self.font = font }
  public init?(name: String, size: CGFloat) { font = .custom(name, fixedSize: size) }

  public static let systemFontSize: CGFloat = 14, labelFontSize: CGFloat = 17

  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(.system(size: size, weight: weight))
  }
  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }
  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(.system(size: size).italic()) }
  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight, design: .monospaced))
  }
  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight).monospacedDigit())
  }
  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
    UIFont(.system(Font.TextStyle.allCases[style.rawValue]))
  }

  public var pointSize: CGFloat { font.size }
  public var lineHeight: CGFloat { font.size * Font.lineHeight }
  public var capHeight: CGFloat { font.size * Font.capHeight }

  public func withSize(_ size: CGFloat) -> UIFont {
    var resized = font
    resized.size = size
    return UIFont(resized)
  }
}

extension Font {
  public init(_ font: UIFont) { self = font.font }
}
