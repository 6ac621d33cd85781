internal import Lamina
import LaminaRuntime

open class UILabel: UIView {
  open var textAlignment = NSTextAlignment.natural { didSet { stored.realign(textAlignment) } }
  open var lineBreakMode = NSLineBreakMode.byTruncatingTail
  /// Zero for any number.
  open var numberOfLines = 1 { didSet { invalidateIntrinsicContentSize() } }
  /// The width at which its intrinsic size wraps. Zero for that which constraints give it.
  open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { invalidateIntrinsicContentSize() } }
  open var adjustsFontSizeToFitWidth = false
  open var minimumScaleFactor: CGFloat = 0
  /// The size of text does not change while a picture is drawn.
  open var adjustsFontForContentSizeCategory = false
  open var isEnabled = true
  open var isHighlighted = false
  open var highlightedTextColor: UIColor?

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var font: UIFont! = UILabel.usualFont {
    didSet {
      font = font ?? Self.usualFont
      stored.drop(.font)
    }
  }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var textColor: UIColor! = .label {
    didSet {
      textColor = textColor ?? .label
      stored.drop(.foregroundColor)
    }
  }

  private var stored = StoredText() { didSet { invalidateIntrinsicContentSize() } }
  /// Where `drawText(in:)` has last put the text.
  private var textFrame = CGRect.zero

  private static var usualFont: UIFont { .systemFont(ofSize: UIFont.labelFontSize) }
  /// What a label that may shrink without a bound still keeps.
  private static let leastScale = 0.05

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  public required init?(coder: NSCoder) { nil }

  open var text: String? {
    get { stored.string }
    set { stored.string = newValue }
  }

  open var attributedText: NSAttributedString? {
    get { stored.asAttributed(font: font, color: textColor) }
    set {
      stored.string = nil
      stored.attributed = newValue
    }
  }

  open override var intrinsicContentSize: CGSize {
    size(wrappedAt: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : wrappingWidth ?? 0)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(wrappedAt: size.width) }

  open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect {
    var lettering = lettering
    lettering.lineLimit = lines
    return CGRect(origin: bounds.origin, size: lettering.size(wrappedAt: bounds.width))
  }

  /// Programs override it to inset the text.
  open func drawText(in rect: CGRect) { textFrame = rect }

  package override var wrapsText: Bool { numberOfLines != 1 }
  override var baselineInsets: (first: CGFloat, last: CGFloat) {
    (lettering.firstFont.ascender, -lettering.firstFont.descender)
  }

  override func content() -> Layer? {
    textFrame = .zero
    drawText(in: bounds)
    return lettering.layer(in: textFrame, drop: 0.5, tint: tintColor)
  }

  private var lettering: Lettering {
    var lettering = stored.lettering(font: font)
    lettering.color = isEnabled ? (isHighlighted ? highlightedTextColor : nil) ?? textColor : .tertiaryLabel
    lettering.alignment = textAlignment
    lettering.lineBreakMode = lineBreakMode
    lettering.lineLimit = numberOfLines
    if adjustsFontSizeToFitWidth { lettering.minimumScale = max(minimumScaleFactor, Self.leastScale) }
    return lettering
  }

  private func size(wrappedAt width: CGFloat) -> CGSize {
    let room = CGRect(x: 0, y: 0, width: width > 0 ? width : .greatestFiniteMagnitude, height: .greatestFiniteMagnitude)
    return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
  }
}
