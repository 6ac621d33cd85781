@MainActor @preconcurrency open class UIView: NSObject {
  public enum ContentMode: Sendable {
    case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
    case topLeft, topRight, bottomLeft, bottomRight
  }

  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let flexibleLeftMargin = Self(rawValue: 1), flexibleWidth = Self(rawValue: 2),
      flexibleRightMargin = Self(rawValue: 4),
      flexibleTopMargin = Self(rawValue: 8), flexibleHeight = Self(rawValue: 16),
      flexibleBottomMargin = Self(rawValue: 32)
  }

  open class var layerClass: AnyClass { CALayer.self }

  public let layer: CALayer
  public private(set) var subviews: [UIView] = []
  public private(set) weak var superview: UIView?
  weak var controller: UIViewController?

  open var backgroundColor: UIColor? { didSet { layer.backgroundColor = backgroundColor?.cgColor } }
  open var mask: UIView? { didSet { layer.mask = mask?.layer } }
  open var autoresizingMask: AutoresizingMask = []
  open var contentMode = ContentMode.scaleToFill
  open var tag = 0
  open var isOpaque = true, isUserInteractionEnabled = true
  private var ownTint: UIColor?

  public init(frame: CGRect) {
    layer = (Self.layerClass as? CALayer.Type ?? CALayer.self).init()
    super.init()
    layer.frame = frame
    layer.view = self
    layer.setNeedsDisplay()
  }

  public convenience override init() { self.init(frame: .zero) }
  public required init?(coder: NSCoder) { nil }

  open var frame: CGRect {
    get { layer.frame }
    set { resizing { layer.frame = newValue } }
  }

  open var bounds: CGRect {
    get { layer.bounds }
    set { resizing { layer.bounds = newValue } }
  }

  open var center: CGPoint {
    get { layer.position }
    set { layer.position = newValue }
  }

  open var transform: CGAffineTransform {
    get { layer.affineTransform() }
    set { layer.setAffineTransform(newValue) }
  }

  open var transform3D: CATransform3D {
    get { layer.transform }
    set { layer.transform = newValue }
  }

  open var alpha: CGFloat {
    get { CGFloat(layer.opacity) }
    set { layer.opacity = Float(newValue) }
  }

  open var isHidden: Bool {
    get { layer.isHidden }
    set { layer.isHidden = newValue }
  }

  open var clipsToBounds: Bool {
    get { layer.masksToBounds }
    set { layer.masksToBounds = newValue }
  }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var tintColor: UIColor! {
    get { ownTint ?? superview?.tintColor ?? .tintColor }
    set { ownTint = newValue }
  }

  open var safeAreaInsets: UIEdgeInsets { .zero }
  open var intrinsicContentSize: CGSize { CGSize(width: -1, height: -1) }

  open func addSubview(_ view: UIView) { adopt(view) { layer.addSublayer(view.layer) } }
  open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    adopt(view) { layer.insertSublayer(view.layer, above: sibling.layer) }
  }
  open func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    adopt(view) { layer.insertSublayer(view.layer, below: sibling.layer) }
  }
  open func insertSubview(_ view: UIView, at index: Int) {
    adopt(view) { layer.insertSublayer(view.layer, at: UInt32(clamping: index)) }
  }
  open func bringSubviewToFront(_ view: UIView) { addSubview(view) }
  open func sendSubviewToBack(_ view: UIView) { insertSubview(view, at: 0) }
  open func viewWithTag(_ tag: Int) -> UIView? {
    self.tag == tag ? self : subviews.lazy.compactMap { $0.viewWithTag(tag) }.first
  }

  open func removeFromSuperview() {
    layer.removeFromSuperlayer()
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { layer.convert(point, to: view?.layer) }
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { layer.convert(point, from: view?.layer) }
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { layer.convert(rect, to: view?.layer) }
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect { layer.convert(rect, from: view?.layer) }
  open func setNeedsLayout() { layer.setNeedsLayout() }
  open func layoutIfNeeded() { layer.layoutIfNeeded() }
  open func setNeedsDisplay() { layer.setNeedsDisplay() }
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

  // For subclasses.
  open func layoutSubviews() {}
  open func draw(_ rect: CGRect) {}
  open func didMoveToSuperview() {}
  open func didMoveToWindow() {}
  open func awakeFromNib() {}

  func layOut() {
    controller?.viewWillLayoutSubviews()
    layoutSubviews()
    controller?.viewDidLayoutSubviews()
    setNeedsDisplay()
  }

  func appear() {
    didMoveToWindow()
    for view in subviews { view.appear() }
  }

  private func adopt(_ view: UIView, _ insertLayer: () -> Void) {
    let isNew = view.superview !== self
    if isNew { view.removeFromSuperview() }
    insertLayer()
    subviews = layer.children.compactMap(\.view)
    view.superview = self
    setNeedsLayout()
    if isNew { view.didMoveToSuperview() }
  }

  private func resizing(_ change: () -> Void) {
    let old = bounds.size
    change()
    for view in subviews where !view.autoresizingMask.isEmpty && old != bounds.size {
      /// The flexible ones among two margins and a length share the growth by their sizes.
      func resized(_ start: CGFloat, _ length: CGFloat, from old: CGFloat, to new: CGFloat, firstBit: Int) -> (
        start: CGFloat, length: CGFloat
      ) {
        let least: CGFloat = 1e-6
        let shares = [start, length, old - start - length].enumerated().map {
          view.autoresizingMask.rawValue >> (firstBit + $0) & 1 == 1 ? max($1, least) : 0
        }
        let growth = (new - old) / max(shares.reduce(0, +), least)
        return (start + shares[0] * growth, length + shares[1] * growth)
      }
      let across = resized(view.frame.minX, view.frame.width, from: old.width, to: bounds.width, firstBit: 0)
      let down = resized(view.frame.minY, view.frame.height, from: old.height, to: bounds.height, firstBit: 3)
      view.frame = CGRect(x: across.start, y: down.start, width: across.length, height: down.length)
    }
  }
}

public struct UIEdgeInsets: Equatable, Sendable {
  public var top, left, bottom, right: CGFloat

  public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
    (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
  }

  public static let zero = Self()
}

extension CGRect {
  public func inset(by insets: UIEdgeInsets) -> CGRect {
    CGRect(
      x: minX + insets.left, y: minY + insets.top, width: width - insets.left - insets.right,
      height: height - insets.top - insets.bottom)
  }
}
