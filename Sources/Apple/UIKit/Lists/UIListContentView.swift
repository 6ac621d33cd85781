import LaminaRuntime

/// An image, a title, and a detail below or beside that.
public final class UIListContentView: UIView, UIContentView {
  let icon = UIImageView()
  let title = UILabel()
  let detail = UILabel()
  private var settings: UIListContentConfiguration { didSet { dress() } }

  public init(configuration: UIListContentConfiguration) {
    settings = configuration
    super.init(frame: .zero)
    isUserInteractionEnabled = false
    icon.contentMode = .scaleAspectFit
    for part in [icon, title, detail] { addSubview(part) }
    dress()
  }

  public required init?(coder: NSCoder) { nil }

  public var configuration: any UIContentConfiguration {
    get { settings }
    set { settings = newValue as? UIListContentConfiguration ?? settings }
  }

  public override var intrinsicContentSize: CGSize {
    let offer = CGSize(width: wrappingWidth ?? UIView.layoutFittingExpandedSize.width, height: 0)
    return CGSize(width: offer.width, height: sizeThatFits(offer).height)
  }

  public override func sizeThatFits(_ size: CGSize) -> CGSize {
    let words = wordSizes(in: size.width)
    let iconHeight = icon.image?.isSymbolImage == true || !settings.isRow ? 0 : iconSize.height
    let height = max(words.height, iconHeight) + margins.down
    return CGSize(width: size.width, height: max(height, settings.isRow ? Self.leastRowHeight : 0))
  }

  public override func layoutSubviews() {
    let words = wordSizes(in: bounds.width)
    let inner = bounds.inset(by: margins)
    let room = CGRect(x: textStart, y: inner.minY, width: max(inner.maxX - textStart, 0), height: inner.height)
    let column = room.placing(CGSize(width: room.width, height: words.height))
    let isBeside = settings.prefersSideBySideTextAndSecondaryText
    let titleWidth = isBeside ? words.title.width : column.width
    let side = min(iconSize.height, bounds.height)
    let slot = CGRect(x: margins.left, y: 0, width: iconSlot, height: bounds.height)
    icon.frame = mirroredIfNeeded(slot.placing(CGSize(width: iconSize.width, height: side)))
    title.frame = mirroredIfNeeded(
      column.placing(CGSize(width: titleWidth, height: words.title.height), across: 0, down: isBeside ? 0.5 : 0))
    detail.frame = mirroredIfNeeded(column.placing(words.detail, across: isBeside ? 1 : 0, down: isBeside ? 0.5 : 1))
  }

  package override var wrapsText: Bool { true }

  static var leastRowHeight: CGFloat {
    let metrics = Theme.current.list
    let line = Device.current.roundedUp(UIFont.preferredFont(forTextStyle: .body).lineHeight)
    return max(metrics.leastRowHeight, line + 2 * metrics.leastPaddingOfLine)
  }

  /// From its leading edge. A separator starts here too.
  var textStart: CGFloat { margins.left + (icon.image == nil ? 0 : iconSlot + settings.imageToTextPadding) }

  /// At its sides it keeps those of the cell that it lies in.
  private var margins: UIEdgeInsets {
    let outer = superview?.directionalLayoutMargins ?? .zero
    return settings.directionalLayoutMargins.resolved().covering(
      UIEdgeInsets(left: outer.leading, right: outer.trailing))
  }

  private var iconSize: CGSize {
    let own = icon.sizeThatFits(.zero)
    let most = settings.imageProperties.maximumSize
    let scale = min(most.width > 0 ? most.width / own.width : 1, most.height > 0 ? most.height / own.height : 1, 1)
    return CGSize(width: own.width * scale, height: own.height * scale)
  }

  private var iconSlot: CGFloat {
    let reserved = settings.imageProperties.reservedLayoutSize.width
    return reserved > 0
      ? reserved : icon.image?.isSymbolImage == true ? Theme.current.list.iconSlot.width : iconSize.width
  }

  private func wordSizes(in width: CGFloat) -> (title: CGSize, detail: CGSize, height: CGFloat) {
    func size(of label: UILabel, within room: CGFloat) -> CGSize {
      let size = label.sizeThatFits(CGSize(width: max(room, 1), height: 0))
      return CGSize(width: min(size.width, max(room, 0)), height: size.height)
    }
    let room = width - textStart - margins.right
    let first = size(of: title, within: room)
    guard settings.prefersSideBySideTextAndSecondaryText else {
      let second = size(of: detail, within: room)
      return (
        first, second,
        first.height + second.height + (second.height > 0 ? settings.textToSecondaryTextVerticalPadding : 0)
      )
    }
    let second = size(of: detail, within: room - first.width - NSLayoutConstraint.systemSpacing)
    return (first, second, max(first.height, second.height))
  }

  private func dress() {
    settings.textProperties.dress(title, settings.text, settings.attributedText)
    settings.secondaryTextProperties.dress(detail, settings.secondaryText, settings.secondaryAttributedText)
    icon.image = settings.image
    icon.tintColor = settings.imageProperties.tintColor
    icon.preferredSymbolConfiguration = UIImage.SymbolConfiguration(textStyle: .body, scale: .large).applying(
      settings.imageProperties.preferredSymbolConfiguration)
    icon.layer.cornerRadius = settings.imageProperties.cornerRadius
    icon.clipsToBounds = icon.layer.cornerRadius > 0
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }
}
