internal import Lamina
import LaminaRuntime

open class UICollectionReusableView: UIView {
  public internal(set) var reuseIdentifier: String?

  open func prepareForReuse() {}
  open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

  open func preferredLayoutAttributesFitting(_ attributes: UICollectionViewLayoutAttributes)
    -> UICollectionViewLayoutAttributes
  {
    let fitted = attributes.duplicate()
    let open = attributes.estimatedAxes
    let size = systemLayoutSizeFitting(
      attributes.size, withHorizontalFittingPriority: open.contains(.horizontal) ? .fittingSizeLevel : .required,
      verticalFittingPriority: open.contains(.vertical) ? .fittingSizeLevel : .required)
    fitted.frame.size = size
    return fitted
  }
}

open class UICollectionViewCell: UICollectionReusableView {
  public typealias ConfigurationUpdateHandler = (UICollectionViewCell, UICellConfigurationState) -> Void

  open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }
  private(set) lazy var parts = CellParts(of: self)

  public override init(frame: CGRect) {
    super.init(frame: frame)
    addSubview(parts.contentView)
  }

  public required init?(coder: NSCoder) { nil }

  open var contentView: UIView { parts.contentView }

  open var contentConfiguration: (any UIContentConfiguration)? {
    get { parts.configuration }
    set { parts.configuration = newValue }
  }

  open var backgroundConfiguration: UIBackgroundConfiguration? {
    get { parts.background }
    set { parts.background = newValue }
  }

  open var backgroundView: UIView? {
    get { parts.backgroundView }
    set { parts.backgroundView = newValue }
  }

  open var selectedBackgroundView: UIView? {
    get { parts.selectedBackgroundView }
    set { parts.selectedBackgroundView = newValue }
  }

  open var isSelected: Bool {
    get { parts.isSelected }
    set {
      parts.isSelected = newValue
      setNeedsUpdateConfiguration()
    }
  }

  open var isHighlighted: Bool {
    get { parts.isHighlighted }
    set {
      parts.isHighlighted = newValue
      setNeedsUpdateConfiguration()
    }
  }

  open func setNeedsUpdateConfiguration() { parts.needsConfiguring = true }
  open func updateConfiguration(using state: UICellConfigurationState) {}
  open override func layoutSubviews() { arrangeParts() }

  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    arrangeParts()
    guard let view = parts.configuredView else {
      return super.systemLayoutSizeFitting(
        targetSize, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
    }
    let aside = bounds.width - contentView.bounds.width
    let room = CGSize(width: targetSize.width - aside, height: targetSize.height)
    let size = view.systemLayoutSizeFitting(
      room, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
    return CGSize(width: size.width + aside, height: size.height)
  }

  override func content() -> Layer? { parts.background?.layer(in: self) }

  private func arrangeParts() {
    parts.configureIfNeeded { state in
      updateConfiguration(using: state)
      configurationUpdateHandler?(self, state)
    }
    parts.layOut()
  }
}

@MainActor @preconcurrency public struct UICellAccessory {
  public enum DisplayedState: Sendable { case always, whenEditing, whenNotEditing }

  fileprivate let view: UIView?

  private init(_ view: UIView?, _ displayed: DisplayedState) { self.view = displayed == .whenEditing ? nil : view }

  public static func disclosureIndicator(displayed: DisplayedState = .always) -> Self {
    Self(CellParts.mark(isTick: false), displayed)
  }
  public static func checkmark(displayed: DisplayedState = .always) -> Self {
    Self(CellParts.mark(isTick: true), displayed)
  }
  public static func detail(displayed: DisplayedState = .always) -> Self {
    Self(UIButton(type: .detailDisclosure), displayed)
  }

  public static func label(text: String, displayed: DisplayedState = .always) -> Self {
    let label = UILabel()
    label.text = text
    label.textColor = .secondaryLabel
    return Self(label, displayed)
  }
}

open class UICollectionViewListCell: UICollectionViewCell {
  open var accessories: [UICellAccessory] = [] { didSet { parts.accessories = accessories.compactMap(\.view) } }
  /// Nil outside a list's section.
  var row: ListRowPlace? { didSet { setNeedsLayout() } }

  open func defaultContentConfiguration() -> UIListContentConfiguration { row?.usualContent ?? .cell() }
  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { row?.usualBackground ?? .listPlainCell() }

  open override func layoutSubviews() {
    super.layoutSubviews()
    parts.showSeparator(insets: row?.hasSeparator == true ? parts.usualSeparatorInsets(under: nil) : nil, color: nil)
    parts.roundCorners(top: row?.startsCard == true, bottom: row?.endsCard == true)
  }

  override var usualMargins: UIEdgeInsets {
    super.usualMargins.covering(
      UIEdgeInsets(left: Theme.current.list.margin.length, right: Theme.current.list.margin.length))
  }

  override func content() -> Layer? { (parts.background ?? defaultBackgroundConfiguration()).layer(in: self) }
}
