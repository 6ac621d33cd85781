internal import Lamina
import LaminaRuntime

open class UITableViewCell: UIView {
  public enum CellStyle: Sendable { case `default`, value1, value2, subtitle }
  public enum SeparatorStyle: Sendable { case none, singleLine }
  public enum SelectionStyle: Sendable { case none, blue, gray, `default` }
  public enum EditingStyle: Sendable { case none, delete, insert }
  public enum AccessoryType: Sendable {
    case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
  }
  public typealias ConfigurationUpdateHandler = (UITableViewCell, UICellConfigurationState) -> Void

  public let reuseIdentifier: String?
  open var selectionStyle = SelectionStyle.default
  open var accessoryType = AccessoryType.none { didSet { showAccessories() } }
  open var accessoryView: UIView? { didSet { showAccessories() } }
  open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }

  private let style: CellStyle
  private lazy var parts = CellParts(of: self)
  /// It has the labels and the image that a cell has by its style, once a program has asked for one.
  private var usualContent: UIListContentView?
  private var ownSeparatorInset: UIEdgeInsets? { didSet { setNeedsLayout() } }
  private var place = (isFirst: false, isLast: false)

  private static let usualSize = CGSize(width: 320, height: 44)
  private static let subtitleSize: CGFloat = 12

  public init(style: CellStyle, reuseIdentifier: String?) {
    self.style = style
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: CGRect(origin: .zero, size: Self.usualSize))
    addSubview(parts.contentView)
  }

  public convenience override init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
  public required init?(coder: NSCoder) { nil }

  open var contentView: UIView { parts.contentView }
  open var textLabel: UILabel? { labelled().title }
  open var detailTextLabel: UILabel? { style == .default ? nil : labelled().detail }
  open var imageView: UIImageView? { labelled().icon }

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
    set { setSelected(newValue, animated: false) }
  }

  open var isHighlighted: Bool {
    get { parts.isHighlighted }
    set { setHighlighted(newValue, animated: false) }
  }

  open var separatorInset: UIEdgeInsets {
    get { ownSeparatorInset ?? table?.ownSeparatorInset ?? parts.usualSeparatorInsets(under: usualContent).resolved() }
    set { ownSeparatorInset = newValue }
  }

  open func prepareForReuse() { setNeedsUpdateConfiguration() }
  open func setNeedsUpdateConfiguration() { parts.needsConfiguring = true }
  open func updateConfiguration(using state: UICellConfigurationState) {}
  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
    UIBackgroundConfiguration(backgroundColor: usualBackground)
  }
  open func defaultContentConfiguration() -> UIListContentConfiguration {
    style == .value1 || style == .value2 ? .valueCell() : .cell()
  }

  open func setHighlighted(_ highlighted: Bool, animated: Bool) {
    parts.isHighlighted = highlighted
    setNeedsUpdateConfiguration()
  }

  open func setSelected(_ selected: Bool, animated: Bool) {
    parts.isSelected = selected
    setNeedsUpdateConfiguration()
  }

  open override func layoutSubviews() {
    arrangeParts()
    let isGrouped = table?.style != .plain
    let isHidden = table?.separatorStyle != .singleLine || (isGrouped && place.isLast)
    let insets = NSDirectionalEdgeInsets(leading: separatorInset.left, trailing: separatorInset.right)
    parts.showSeparator(insets: isHidden ? nil : insets, color: table?.separatorColor)
    if table?.style == .insetGrouped { parts.roundCorners(top: place.isFirst, bottom: place.isLast) }
  }

  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    arrangeParts()
    var height = (parts.configuredView ?? usualContent)?.fittingHeight(at: contentView.bounds.width) ?? 0
    if contentView.usesConstraints || usesConstraints {
      let own = super.systemLayoutSizeFitting(
        targetSize, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
      let rule = table?.separatorStyle == .singleLine ? CellParts.separatorThickness : 0
      if own.height > 0 { height = max(height, own.height + rule) }
    }
    return CGSize(width: targetSize.width, height: height > 0 ? height : UIListContentView.leastRowHeight)
  }

  override var usualMargins: UIEdgeInsets {
    let metrics = Theme.current.list
    return UIEdgeInsets(
      top: metrics.rowPadding, left: metrics.margin.length, bottom: metrics.rowPadding, right: metrics.margin.length)
  }

  override func content() -> Layer? {
    let isMarked = (isSelected || isHighlighted) && selectionStyle != .none && selectedBackgroundView == nil
    let usual = UIBackgroundConfiguration(
      backgroundColor: isMarked ? .systemGray4 : backgroundColor == nil ? usualBackground : nil)
    return (parts.background ?? usual).layer(in: self)
  }

  func take(placeAt path: IndexPath, in table: UITableView) {
    place = (path.row == 0, path.row == table.numberOfRows(inSection: path.section) - 1)
    setSelected(table.selection.contains(path), animated: false)
  }

  private var table: UITableView? { superview as? UITableView }
  private var usualBackground: UIColor {
    table?.style ?? .plain == .plain ? .systemBackground : .secondarySystemGroupedBackground
  }

  private func arrangeParts() {
    parts.configureIfNeeded { state in
      updateConfiguration(using: state)
      configurationUpdateHandler?(self, state)
    }
    parts.layOut()
    usualContent?.isHidden = parts.configuredView != nil
    if let usualContent { contentView.hold(usualContent, at: contentView.bounds, isBehind: true) }
    usualContent?.setNeedsLayout()
  }

  private func labelled() -> UIListContentView {
    if let usualContent { return usualContent }
    if style == .value2 { unsupported("a cell's value2 style", instead: "it looks as value1 does") }
    var content = defaultContentConfiguration()
    content.textProperties.numberOfLines = 1
    content.secondaryTextProperties.numberOfLines = 1
    if style == .subtitle, !Theme.current.hasGlass {
      content.secondaryTextProperties.font = .systemFont(ofSize: Self.subtitleSize)
    }
    let view = UIListContentView(configuration: content)
    usualContent = view
    setNeedsLayout()
    return view
  }

  private func detailButton() -> UIButton {
    let tell = UIAction { [weak self] _ in
      guard let self, let table, let path = table.indexPath(for: self) else { return }
      table.delegate?.tableView(table, accessoryButtonTappedForRowWith: path)
    }
    return UIButton(type: .detailDisclosure, primaryAction: tell)
  }

  private func showAccessories() {
    let hasButton = accessoryType == .detailButton || accessoryType == .detailDisclosureButton
    let hasMark = accessoryType != .none && accessoryType != .detailButton
    let usual = [
      hasButton ? detailButton() : nil,
      hasMark ? CellParts.mark(isTick: accessoryType == .checkmark) : nil,
    ]
    parts.accessories = (accessoryView == nil ? usual : [accessoryView]).compactMap { $0 }
  }
}
