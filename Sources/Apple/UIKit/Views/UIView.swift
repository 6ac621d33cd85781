internal import Lamina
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

  open var translatesAutoresizingMaskIntoConstraints = true {
    willSet { setNeedsSolving() }
    didSet { setNeedsSolving() }
  }
  open var preservesSuperviewLayoutMargins = false { didSet { setNeedsSolving() } }
  open var insetsLayoutMarginsFromSafeArea = true { didSet { setNeedsSolving() } }
  open var semanticContentAttribute = UISemanticContentAttribute.unspecified { didSet { setNeedsSolving() } }
  open var autoresizesSubviews = true
  open var isMultipleTouchEnabled = false
  open var isExclusiveTouch = false
  open var clearsContextBeforeDrawing = true
  open var restorationIdentifier: String?
  open var gestureRecognizers: [UIGestureRecognizer]?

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

  /// What it shows over its background, if SwiftUI draws that.
  package lazy var face = (self as? any DrawnBySwiftUI)?.makeFace()
  /// The width that constraints have given it, at which its text wraps.
  package var wrappingWidth: CGFloat?
  weak var controller: UIViewController?
  /// Those that its colours were last resolved by.
  var knownTraits = UITraitCollection.current
  var ownTint: UIColor?
  var autoLayout = AutoLayoutState()
  /// Those that it was last told of.
  var knownSafeArea = UIEdgeInsets.zero
  var traitObservers: [(UITraitCollection) -> Void] = []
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
    set { resizingSubviews { layer.position = newValue } }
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
    let inherited = superview.map { $0.insetsForSubviews.reaching(into: untransformedFrame, of: $0.bounds) } ?? .zero
    return controller.map { inherited.adding($0.additionalSafeAreaInsets).adding($0.barInsets) } ?? inherited
  }

  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard takesTouches, self.point(inside: point, with: event) else { return nil }
    return subviews.reversed().lazy.compactMap { $0.hitTest(self.convert(point, to: $0), with: event) }.first ?? self
  }

  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { layer.convert(point, to: view?.layer) }
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { layer.convert(point, from: view?.layer) }
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { layer.convert(rect, to: view?.layer) }
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect { layer.convert(rect, from: view?.layer) }

  // MARK: Layout

  open class var requiresConstraintBasedLayout: Bool { false }
  open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

  open func invalidateIntrinsicContentSize() { setNeedsSolving() }
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }
  open func setNeedsLayout() { layer.setNeedsLayout() }

  open func layoutIfNeeded() {
    let root = layoutRoot.layer
    for _ in 0..<Self.mostLayoutRounds where root.holdsStaleLayout { root.layoutIfNeeded() }
  }

  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
    systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
  }

  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    updateConstraintsIfNeeded()
    let targets = [
      LayoutSystem.Target(axis: .horizontal, length: targetSize.width, priority: horizontal),
      LayoutSystem.Target(axis: .vertical, length: targetSize.height, priority: vertical),
    ]
    return LayoutSystem.solved(within: self, sizing: targets).frame(of: self).size
  }

  /// Whether its intrinsic height depends on its width.
  package var wrapsText: Bool { face?.wrapsText == true }
  /// From its top to its first baseline, and from its last to its bottom.
  var baselineInsets: (first: CGFloat, last: CGFloat) { (0, 0) }
  var usualMargins: UIEdgeInsets { UIEdgeInsets(all: NSLayoutConstraint.systemSpacing) }
  var insetsForSubviews: UIEdgeInsets { safeAreaInsets }

  /// Whether it is loath to be longer than its intrinsic size, unless the program says otherwise.
  func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { false }
  func addOwnRules(to system: LayoutSystem) {}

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
      if newValue != isHidden, superview is UIStackView { setNeedsSolving() }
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

  open var contentScaleFactor: CGFloat {
    get { layer.contentsScale }
    set { layer.contentsScale = newValue }
  }

  open func setNeedsDisplay() { layer.setNeedsDisplay() }
  open func setNeedsDisplay(_ rect: CGRect) { setNeedsDisplay() }

  /// Outside a window, a view has the traits of wherever it is being made.
  var inheritedTraits: UITraitCollection { superview?.traitCollection ?? .current }

  /// What a kind of view shows over its background, in the coordinates of its bounds.
  func content() -> Layer? { face?.layer() }

  // MARK: Hierarchy

  open var window: UIWindow? { superview?.window }

  open override var next: UIResponder? { controller ?? superview }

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

  /// Is called when a subview leaves it.
  func forget(_ subview: UIView) {}

  @discardableResult open func endEditing(_ force: Bool) -> Bool {
    (Self.first as? UIView)?.isDescendant(of: self) == false || Self.first?.resignFirstResponder() != false
  }

  // MARK: For subclasses

  open func layoutSubviews() {}
  open func updateConstraints() {}
  open func safeAreaInsetsDidChange() {}
  open func willRemoveSubview(_ subview: UIView) {}
  open func prepareForInterfaceBuilder() {}
  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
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
