internal import Lamina
import LaminaRuntime

open class UITableViewHeaderFooterView: UIView {
  public let reuseIdentifier: String?
  /// Whether rows pass under it.
  var isPinned = false
  private lazy var parts = CellParts(of: self)

  public init(reuseIdentifier: String?) {
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: .zero)
    addSubview(parts.contentView)
  }

  public convenience override init(frame: CGRect) { self.init(reuseIdentifier: nil) }
  public required init?(coder: NSCoder) { nil }

  convenience init(showing content: UIListContentConfiguration) {
    self.init(reuseIdentifier: nil)
    contentConfiguration = content
  }

  open var contentView: UIView { parts.contentView }

  open var textLabel: UILabel? {
    if contentConfiguration == nil { contentConfiguration = defaultContentConfiguration() }
    return (parts.configuredView as? UIListContentView)?.title
  }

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

  open func prepareForReuse() { isPinned = false }
  open func defaultContentConfiguration() -> UIListContentConfiguration { .plainHeader() }
  open override func layoutSubviews() { parts.layOut() }

  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    parts.layOut()
    let own = super.systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
    return CGSize(width: own.width, height: max(own.height, parts.configuredView?.fittingHeight(at: own.width) ?? 0))
  }

  override var usualMargins: UIEdgeInsets {
    super.usualMargins.covering(
      UIEdgeInsets(left: Theme.current.list.margin.length, right: Theme.current.list.margin.length))
  }

  override func content() -> Layer? { (parts.background ?? (isPinned ? .listPlainCell() : nil))?.layer(in: self) }
}
