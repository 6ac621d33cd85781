import LaminaRuntime

extension UIImage {
  public typealias Configuration = SymbolConfiguration

  public enum SymbolWeight: Int, Sendable {
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }
  public enum SymbolScale: Sendable { case `default`, unspecified, small, medium, large }

  public struct SymbolConfiguration: Hashable, Sendable {
    private var font: FontRequest?
    private var weight: FontWeight?
    private var scale: Double?
    package private(set) var color: UIColor?

    public static let unspecified = Self(scale: .unspecified)

    public init(scale: SymbolScale) {
      self.scale = [.small: Symbol.smallScale, .medium: 1, .large: Symbol.largeScale][scale]
    }
    public init(weight: SymbolWeight) { self.weight = FontWeight(rawValue: Double(weight.rawValue) * 100) }
    public init(hierarchicalColor: UIColor) { self.init(paletteColors: [hierarchicalColor]) }

    public init(paletteColors: [UIColor]) {
      if Set(paletteColors).count > 1 { unsupported("a UIImage's palette", instead: "the symbol has the first colour") }
      color = paletteColors.first
    }

    public init(pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified) {
      self = Self(font: .systemFont(ofSize: pointSize), scale: scale).applying(Self(weight: weight))
    }

    public init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
      self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
    }

    public init(font: UIFont, scale: SymbolScale = .unspecified) {
      self.init(scale: scale)
      self.font = font.withSize(font.pointSize).request
    }

    public func applying(_ other: Self?) -> Self {
      var merged = self
      merged.font = other?.font ?? font
      merged.weight = other?.weight ?? weight
      merged.scale = other?.scale ?? scale
      merged.color = other?.color ?? color
      return merged
    }

    /// The font at whose size the symbol has a medium scale.
    package var scaledFont: FontRequest {
      let base = font ?? FontRequest(.style(.body))
      return FontRequest(.fixed(base.size(at: .large) * (scale ?? 1)), weight: weight ?? base.shownWeight)
    }
  }

  public static var add: UIImage { UIImage(source: .symbol("plus.circle.fill")) }
  public static var remove: UIImage { UIImage(source: .symbol("minus.circle.fill")) }
  public static var actions: UIImage { UIImage(source: .symbol("ellipsis.circle.fill")) }
  public static var checkmark: UIImage { UIImage(source: .symbol("checkmark.circle.fill")) }
}
