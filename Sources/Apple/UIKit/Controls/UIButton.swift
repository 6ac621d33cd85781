internal import Lamina
import LaminaRuntime

open class UIButton: UIControl {
  public enum ButtonType: Sendable {
    case custom, system, detailDisclosure, infoLight, infoDark, contactAdd, close

    public static var roundedRect: Self { .system }

    fileprivate var symbol: String? {
      switch self {
      case .custom, .system: nil
      case .detailDisclosure, .infoLight, .infoDark: "info.circle"
      case .contactAdd: "plus.circle"
      case .close: "xmark.circle.fill"
      }
    }
  }

  public typealias ConfigurationUpdateHandler = (UIButton) -> Void

  public private(set) var buttonType = ButtonType.custom
  open var configuration: Configuration? { didSet { refresh() } }
  open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }
  open var contentEdgeInsets = UIEdgeInsets.zero { didSet { refresh() } }
  open var titleEdgeInsets = UIEdgeInsets.zero { didSet { setNeedsLayout() } }
  open var imageEdgeInsets = UIEdgeInsets.zero { didSet { setNeedsLayout() } }
  open var adjustsImageWhenHighlighted = true
  open var menu: UIMenu?

  let label = UILabel()
  let subtitle = UILabel()
  let icon = UIImageView()
  private let ground = UIImageView()
  private var titles: [State: String] = [:] { didSet { refresh() } }
  private var attributedTitles: [State: NSAttributedString] = [:] { didSet { refresh() } }
  private var titleColors: [State: UIColor] = [:] { didSet { refresh() } }
  private var images: [State: UIImage] = [:] { didSet { refresh() } }
  private var backgroundImages: [State: UIImage] = [:] { didSet { refresh() } }
  private var symbols: [State: UIImage.SymbolConfiguration] = [:] { didSet { refresh() } }
  private var needsConfiguring = true
  private var isDimmed = false

  private static let systemTitleSize: CGFloat = 15
  private static let pressedAlpha: CGFloat = 0.3

  public override init(frame: CGRect) {
    super.init(frame: frame)
    label.font = .systemFont(ofSize: UIFont.buttonFontSize)
    label.lineBreakMode = .byTruncatingMiddle
    for part in [ground, icon, label, subtitle] { addSubview(part) }
  }

  public required init?(coder: NSCoder) { nil }

  public convenience init(type: ButtonType) {
    self.init(frame: .zero)
    buttonType = type
    if type != .custom { label.font = .systemFont(ofSize: Self.systemTitleSize) }
    if type == .close { tintColor = .tertiaryLabel }
    images[.normal] = type.symbol.flatMap { UIImage(systemName: $0) }
    refresh()
    if type.symbol != nil { sizeToFit() }
  }

  public convenience init(type: ButtonType = .system, primaryAction: UIAction?) {
    self.init(type: type)
    if let primaryAction { adopt(primaryAction) }
  }

  public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
    self.init(type: .system, primaryAction: primaryAction)
    self.configuration = configuration
    refresh()
  }

  public class func systemButton(with image: UIImage, target: Any?, action: Selector?) -> UIButton {
    let button = UIButton(type: .system)
    button.setImage(image, for: .normal)
    if let action { button.addTarget(target, action: action, for: .primaryActionTriggered) }
    button.sizeToFit()
    return button
  }

  open var titleLabel: UILabel? { label }
  open var subtitleLabel: UILabel? { subtitle }
  open var imageView: UIImageView? { icon }
  open var currentTitle: String? { title(for: state) }
  open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
  open var currentImage: UIImage? { image(for: state) }
  open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

  open var currentTitleColor: UIColor {
    if buttonType != .custom, !isEnabled { return titleColors[state] ?? titleColors[.normal] ?? .tertiaryLabel }
    return titleColor(for: state) ?? (buttonType == .custom ? .white : .tintColor)
  }

  open func title(for state: State) -> String? { titles.value(in: state) }
  open func attributedTitle(for state: State) -> NSAttributedString? { attributedTitles.value(in: state) }
  open func titleColor(for state: State) -> UIColor? { titleColors.value(in: state) }
  open func image(for state: State) -> UIImage? { images.value(in: state) }
  open func backgroundImage(for state: State) -> UIImage? { backgroundImages.value(in: state) }
  open func setTitle(_ title: String?, for state: State) { titles[state] = title }
  open func setAttributedTitle(_ title: NSAttributedString?, for state: State) { attributedTitles[state] = title }
  open func setTitleColor(_ color: UIColor?, for state: State) { titleColors[state] = color }
  open func setImage(_ image: UIImage?, for state: State) { images[state] = image }
  open func setBackgroundImage(_ image: UIImage?, for state: State) { backgroundImages[state] = image }

  open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
    symbols[state] = configuration
  }

  open func updateConfiguration() {}

  open func setNeedsUpdateConfiguration() {
    needsConfiguring = true
    refresh()
  }

  open override var intrinsicContentSize: CGSize { arrangement.size(wrappedAt: wrappingWidth) }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { arrangement.size(wrappedAt: nil) }

  open override func layoutSubviews() {
    arrangement.place(in: bounds)
    ground.frame = bounds
  }

  package override var wrapsText: Bool { configuration != nil }

  override var baselineInsets: (first: CGFloat, last: CGFloat) {
    let gap = (intrinsicContentSize.height - label.intrinsicContentSize.height) / 2
    return (gap + label.baselineInsets.first, gap + label.baselineInsets.last)
  }

  override func content() -> Layer? {
    let parts = [
      isGlass ? nil : configuration?.shownBackground(of: self).layer(in: self), hasFace ? face?.layer() : nil,
    ].compactMap { $0 }
    return parts.isEmpty ? nil : Layer(sublayers: parts)
  }

  package var isGlass: Bool { configuration?.look == .glass }
  private var hasFace: Bool { isGlass || menu != nil }

  override func tapped() { sendActions(for: .primaryActionTriggered) }

  override func stateDidChange() {
    dim()
    setNeedsUpdateConfiguration()
  }

  override func adopt(_ primaryAction: UIAction) {
    super.adopt(primaryAction)
    if !primaryAction.title.isEmpty { titles[.normal] = primaryAction.title }
    images[.normal] = primaryAction.image ?? images[.normal]
  }

  private var arrangement: ButtonArrangement {
    if needsConfiguring {
      needsConfiguring = false
      updateConfiguration()
      configurationUpdateHandler?(self)
    }
    return ButtonArrangement(button: self)
  }

  private func refresh() {
    // A system button tints any image that does not ask to keep its colours.
    let image = currentImage.map {
      buttonType != .custom && $0.renderingMode == .automatic ? $0.withRenderingMode(.alwaysTemplate) : $0
    }
    icon.image = image
    icon.preferredSymbolConfiguration = UIImage.SymbolConfiguration(scale: .large).applying(symbols.value(in: state))
    ground.image = currentBackgroundImage
    label.textColor = currentTitleColor
    label.text = currentTitle
    configuration?.dress(self)
    if let title = currentAttributedTitle { label.attributedText = title }
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }

  /// Under a finger, unless the program has given it a look for that.
  private func dim() {
    guard isDimmed != isHighlighted else { return }
    isDimmed = isHighlighted
    let fades = isHighlighted && (buttonType != .custom || configuration != nil)
    let imageFades = fades || (isHighlighted && adjustsImageWhenHighlighted)
    label.alpha = fades && titleColors[.highlighted] == nil ? Self.pressedAlpha : 1
    icon.alpha = imageFades && images[.highlighted] == nil ? Self.pressedAlpha : 1
  }
}
