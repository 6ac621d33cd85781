import LaminaRuntime

open class UISwitch: UIControl {
  open var isOn = false
  open var onTintColor: UIColor?
  open var thumbTintColor: UIColor?

  /// It has one size, whatever its frame says.
  public override init(frame: CGRect) {
    super.init(frame: CGRect(origin: frame.origin, size: Theme.current.toggle.size))
  }
  public required init?(coder: NSCoder) { nil }

  open func setOn(_ on: Bool, animated: Bool) { isOn = on }

  open override var intrinsicContentSize: CGSize {
    let metrics = Theme.current.toggle
    return CGSize(width: metrics.size.width - metrics.overhang, height: metrics.size.height)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { Theme.current.toggle.size }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { true }
}

open class UISlider: UIControl {
  open var minimumValue: Float = 0 { didSet { maximumValue = max(maximumValue, minimumValue) } }
  open var maximumValue: Float = 1 { didSet { if maximumValue < minimumValue { minimumValue = maximumValue } } }
  open var isContinuous = true
  open var minimumTrackTintColor: UIColor?
  open var maximumTrackTintColor: UIColor?
  open var thumbTintColor: UIColor?
  open var minimumValueImage: UIImage?
  open var maximumValueImage: UIImage?
  private var wishedValue: Float = 0

  open var value: Float {
    get { min(max(wishedValue, minimumValue), maximumValue) }
    set { wishedValue = newValue }
  }

  open func setValue(_ value: Float, animated: Bool) { self.value = value }

  package func slide(to new: Float) {
    value = new
    if isContinuous { announceChange() }
  }

  open func setThumbImage(_ image: UIImage?, for state: State) {
    if image != nil { unsupported("a slider's own thumb", instead: "it has the usual one") }
  }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Theme.current.slider.height)
  }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { axis == .vertical }
}

open class UIStepper: UIControl {
  open var minimumValue = 0.0
  open var maximumValue = 100.0
  open var stepValue = 1.0
  open var wraps = false
  open var autorepeat = true
  open var isContinuous = true
  private var wishedValue = 0.0

  /// It has one size, whatever its frame says.
  public override init(frame: CGRect) {
    super.init(frame: CGRect(origin: frame.origin, size: Theme.current.stepper.size))
  }
  public required init?(coder: NSCoder) { nil }

  open var value: Double {
    get { min(max(wishedValue, minimumValue), maximumValue) }
    set { wishedValue = newValue }
  }

  open func setIncrementImage(_ image: UIImage?, for state: State) { warnOfOwnImage() }
  open func setDecrementImage(_ image: UIImage?, for state: State) { warnOfOwnImage() }

  open override var intrinsicContentSize: CGSize { Theme.current.stepper.size }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { true }

  /// What a step does. Nil if there is no way further.
  package func step(isUp: Bool) -> (() -> Void)? {
    let isAtEnd = value == (isUp ? maximumValue : minimumValue)
    guard wraps || !isAtEnd else { return nil }
    return { [self] in
      value = isAtEnd ? (isUp ? minimumValue : maximumValue) : value + (isUp ? stepValue : -stepValue)
      announceChange()
    }
  }

  private func warnOfOwnImage() { unsupported("a stepper's own images", instead: "it has the usual signs") }
}

open class UIPageControl: UIControl {
  open var numberOfPages = 0 { didSet { invalidateIntrinsicContentSize() } }
  open var currentPage = 0
  open var hidesForSinglePage = false
  open var pageIndicatorTintColor: UIColor?
  open var currentPageIndicatorTintColor: UIColor?

  /// By eye.
  private static let padding = CGSize(width: 14, height: 9)

  open func size(forNumberOfPages count: Int) -> CGSize {
    let metrics = Theme.current.tabBar
    let row = CGFloat(count) * (metrics.dotSize + metrics.dotSpacing) - metrics.dotSpacing
    return CGSize(
      width: (row + 2 * Self.padding.width).rounded(), height: (metrics.dotSize + 2 * Self.padding.height).rounded())
  }

  open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { axis == .vertical }
}

open class UIRefreshControl: UIControl {
  open var attributedTitle: NSAttributedString?
  public private(set) var isRefreshing = false

  /// How far a scroll view has to be pulled.
  nonisolated package static let height = 60.0

  func startByPull() {
    guard !isRefreshing else { return }
    beginRefreshing()
    announceChange()
  }

  open func beginRefreshing() {
    unsupported("the spinner of a refresh control", instead: "the content does not wait for it")
    isRefreshing = true
  }

  open func endRefreshing() { isRefreshing = false }
}
