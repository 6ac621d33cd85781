import LaminaRuntime

open class UIProgressView: UIView {
  public enum Style: Sendable { case `default`, bar }

  open var progress: Float = 0 { didSet { progress = min(max(progress, 0), 1) } }
  open var progressViewStyle = Style.default
  open var progressTintColor: UIColor?
  open var trackTintColor: UIColor?

  public convenience init(progressViewStyle: Style) {
    self.init(frame: .zero)
    self.progressViewStyle = progressViewStyle
  }

  open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Theme.current.progress.trackThickness)
  }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { axis == .vertical }
}

open class UIActivityIndicatorView: UIView {
  public enum Style: Sendable {
    case medium, large, whiteLarge, white, gray

    package var isLarge: Bool { self == .large || self == .whiteLarge }
  }

  open var style = Style.medium { didSet { invalidateIntrinsicContentSize() } }
  open var hidesWhenStopped = true { didSet { isHidden = hidesWhenStopped && !isAnimating } }
  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var color: UIColor!
  public private(set) var isAnimating = false { didSet { isHidden = hidesWhenStopped && !isAnimating } }

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isHidden = true
  }

  public init(style: Style) {
    self.style = style
    color = style == .white || style == .whiteLarge ? .white : nil
    super.init(frame: .zero)
    isHidden = true
    sizeToFit()
  }

  public required init(coder: NSCoder) { super.init(frame: .zero) }

  open func startAnimating() { isAnimating = true }
  open func stopAnimating() { isAnimating = false }

  open override var intrinsicContentSize: CGSize {
    let side = style.isLarge ? Theme.current.progress.largeSpinnerSize : Theme.current.progress.spinnerSize
    return CGSize(width: side, height: side)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { true }
}
