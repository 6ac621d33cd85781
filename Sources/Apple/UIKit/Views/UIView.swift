package import Lamina
import LaminaRuntime

@MainActor @preconcurrency open class UIView: UIResponder {
  public enum ContentMode: Sendable {
    case scaleToFill, scaleAspectFit, scaleAspectFill, redraw
    case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight
  }

  open class var layerClass: AnyClass { CALayer.self }

  public let layer: CALayer
  public internal(set) var subviews: [UIView] = []
  public internal(set) weak var superview: UIView?

  open var autoresizingMask: AutoresizingMask = []
  open var contentMode = ContentMode.scaleToFill
  open var tag = 0
  open var isUserInteractionEnabled = true
  /// A promise by the program, which only spares a phone some work.
  open var isOpaque = true
  open var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified { didSet { updateTraits() } }

  open var mask: UIView? {
    didSet {
      if let mask, !layer.canHold(mask.layer) { self.mask = oldValue }
      layer.mask = mask?.layer
    }
  }

  open var backgroundColor: UIColor? {
    didSet {
      layer.backgroundColor = backgroundColor.map(resolved)
      noteRestyling()
    }
  }

  /// What it shows over its background, in the coordinates of its bounds, if another framework draws that.
  package var hostedContent: (() -> Layer?)?
  weak var controller: UIViewController?
  /// Those that its colours were last resolved by.
  var knownTraits = UITraitCollection.current
  var ownTint: UIColor?
  var sizePriorities = SizePriorities()
  /// Whether it is what `appearance()` gives, and so stands for all views of its class.
  var isAppearanceProxy = false

  public init(frame: CGRect) {
    layer = (Self.layerClass as? CALayer.Type ?? CALayer.self).init()
    super.init()
    layer.frame = frame
    layer.owner = ViewBacking(self)
    layer.setNeedsDisplay()
  }

  public convenience override init() { self.init(frame: .zero) }
  public required init?(coder: NSCoder) { nil }

  // MARK: Geometry

  open var frame: CGRect {
    get { layer.frame }
    set { resizingSubviews { layer.frame = newValue } }
  }

  open var bounds: CGRect {
    get { layer.bounds }
    set { resizingSubviews { layer.bounds = newValue } }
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

  open var safeAreaInsets: UIEdgeInsets {
    let inherited = superview.map { $0.safeAreaInsets.reaching(into: frame, of: $0.bounds) } ?? .zero
    return inherited.adding(controller?.additionalSafeAreaInsets ?? .zero)
  }

  open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

  open func invalidateIntrinsicContentSize() { superview?.setNeedsLayout() }
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }
  open func setNeedsLayout() { layer.setNeedsLayout() }
  open func layoutIfNeeded() { layer.layoutIfNeeded() }

  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { layer.convert(point, to: view?.layer) }
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { layer.convert(point, from: view?.layer) }
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { layer.convert(rect, to: view?.layer) }
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect { layer.convert(rect, from: view?.layer) }

  // MARK: Look

  open var alpha: CGFloat {
    get { CGFloat(layer.opacity) }
    set {
      layer.opacity = Float(newValue)
      noteRestyling()
    }
  }

  open var isHidden: Bool {
    get { layer.isHidden }
    set {
      layer.isHidden = newValue
      noteRestyling()
    }
  }

  open var clipsToBounds: Bool {
    get { layer.masksToBounds }
    set {
      layer.masksToBounds = newValue
      noteRestyling()
    }
  }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var tintColor: UIColor! {
    get { ownTint ?? superview?.tintColor ?? .tintColor }
    set {
      noteRestyling()
      guard newValue != ownTint else { return }
      ownTint = newValue
      updateTint()
    }
  }

  open var traitCollection: UITraitCollection {
    inheritedTraits
      .overriding(controller?.styleInForce)
      .overriding(overrideUserInterfaceStyle)
  }

  open func setNeedsDisplay() { layer.setNeedsDisplay() }

  /// Outside a window, a view has the traits of wherever it is being made.
  var inheritedTraits: UITraitCollection { superview?.traitCollection ?? .current }

  /// What a kind of view shows over its background, in the coordinates of its bounds.
  func content() -> Layer? { hostedContent?() }

  // MARK: Hierarchy

  open var window: UIWindow? { superview?.window }

  open func addSubview(_ view: UIView) { adopt(view) { layer.addSublayer(view.layer) } }

  open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    adopt(view) { layer.insertSublayer(view.layer, above: sibling.layer) }
  }

  open func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    adopt(view) { layer.insertSublayer(view.layer, below: sibling.layer) }
  }

  open func insertSubview(_ view: UIView, at index: Int) {
    let others = subviews.filter { $0 !== view }
    guard let next = others.dropFirst(max(index, 0)).first else { return addSubview(view) }
    insertSubview(view, belowSubview: next)
  }

  open func bringSubviewToFront(_ view: UIView) {
    if view.superview === self { addSubview(view) }
  }

  open func sendSubviewToBack(_ view: UIView) {
    if view.superview === self { adopt(view) { layer.insertSublayer(view.layer, at: 0) } }
  }

  open func removeFromSuperview() {
    if superview != nil { move(to: nil) { layer.removeFromSuperlayer() } }
  }

  open func viewWithTag(_ tag: Int) -> UIView? {
    guard self.tag != tag else { return self }
    return subviews.lazy.compactMap { $0.viewWithTag(tag) }.first
  }

  /// No view of UIKit is ever being edited.
  @discardableResult open func endEditing(_ force: Bool) -> Bool { true }

  // MARK: For subclasses

  open func layoutSubviews() {}
  open func draw(_ rect: CGRect) {}
  open func didAddSubview(_ subview: UIView) {}
  open func willMove(toSuperview newSuperview: UIView?) {}
  open func didMoveToSuperview() {}
  open func willMove(toWindow newWindow: UIWindow?) {}
  open func didMoveToWindow() {}
  open func tintColorDidChange() {}
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  open func awakeFromNib() {}
}
