import LaminaRuntime

public final class UIFontDescriptor: Sendable {
  public enum SystemDesign: Sendable { case `default`, rounded, serif, monospaced }

  public struct SymbolicTraits: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let traitItalic = Self(rawValue: 1 << 0)
    public static let traitBold = Self(rawValue: 1 << 1)
    public static let traitMonoSpace = Self(rawValue: 1 << 10)
    public static let traitTightLeading = Self(rawValue: 1 << 15)
    public static let traitLooseLeading = Self(rawValue: 1 << 16)
  }

  let font: UIFont

  init(_ font: UIFont) { self.font = font }

  public convenience init(name: String, size: CGFloat) { self.init(UIFont(FontRequest(.fixed(size), family: name))) }

  public static func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFontDescriptor {
    UIFont.preferredFont(forTextStyle: style, compatibleWith: traits).fontDescriptor
  }

  public var pointSize: CGFloat { font.pointSize }

  public var symbolicTraits: SymbolicTraits {
    let isBold = font.request.shownWeight.rawValue >= FontWeight.semibold.rawValue
    return SymbolicTraits(isBold ? [.traitBold] : []).union(font.request.isItalic ? .traitItalic : [])
  }

  public func withSize(_ size: CGFloat) -> UIFontDescriptor { font.withSize(size).fontDescriptor }

  public func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
    font.with { $0.design = [.rounded: .rounded, .serif: .serif, .monospaced: .monospaced][design] ?? .standard }
      .fontDescriptor
  }

  public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
    let changed = font.with { font in
      font.isBold = traits.contains(.traitBold)
      font.isItalic = traits.contains(.traitItalic)
      if traits.contains(.traitMonoSpace) { font.design = .monospaced }
      font.leading =
        traits.contains(.traitTightLeading) ? .tight : traits.contains(.traitLooseLeading) ? .loose : .standard
    }
    return changed.fontDescriptor
  }
}
