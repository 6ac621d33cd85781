internal import Lamina
import LaminaRuntime

open class CALayer: NSObject {
  open var bounds = CGRect.zero {
    didSet {
      changed("bounds", from: oldValue)
      guard bounds.size != oldValue.size, !isPresenting else { return }
      setNeedsLayout()
      if needsDisplayOnBoundsChange { setNeedsDisplay() }
    }
  }
  open var position = CGPoint.zero { didSet { changed("position", from: oldValue) } }
  open var zPosition: CGFloat = 0 { didSet { changed("zPosition", from: oldValue) } }
  open var anchorPoint = CGPoint(x: 0.5, y: 0.5) { didSet { changed("anchorPoint", from: oldValue) } }
  open var anchorPointZ: CGFloat = 0 { didSet { changed("anchorPointZ", from: oldValue) } }
  open var transform = CATransform3DIdentity { didSet { changed("transform", from: oldValue) } }
  open var sublayerTransform = CATransform3DIdentity { didSet { changed("sublayerTransform", from: oldValue) } }

  open var opacity: Float = 1 { didSet { changed("opacity", from: oldValue) } }
  open var isHidden = false
  open var isDoubleSided = true
  open var backgroundColor: CGColor? { didSet { changed("backgroundColor", from: oldValue) } }
  open var cornerRadius: CGFloat = 0 { didSet { changed("cornerRadius", from: oldValue) } }
  open var maskedCorners = CACornerMask(CACornerMask.clockwiseFromTopLeft)
  open var cornerCurve = CALayerCornerCurve.circular
  open var borderWidth: CGFloat = 0 { didSet { changed("borderWidth", from: oldValue) } }
  open var borderColor: CGColor? = CGColor(.black) { didSet { changed("borderColor", from: oldValue) } }

  open var shadowColor: CGColor? = CGColor(.black) { didSet { changed("shadowColor", from: oldValue) } }
  open var shadowOpacity: Float = 0 { didSet { changed("shadowOpacity", from: oldValue) } }
  open var shadowOffset = CGSize(width: 0, height: -3) { didSet { changed("shadowOffset", from: oldValue) } }
  open var shadowRadius: CGFloat = 3 { didSet { changed("shadowRadius", from: oldValue) } }
  open var shadowPath: CGPath?

  open var masksToBounds = false
  open var mask: CALayer? {
    didSet {
      if let mask, !canHold(mask) { self.mask = oldValue }
    }
  }

  open var contents: Any?
  open var contentsRect = CGRect(x: 0, y: 0, width: 1, height: 1)
  open var contentsGravity = CALayerContentsGravity.resize
  open var contentsScale: CGFloat = 1
  open var magnificationFilter = CALayerContentsFilter.linear
  open var minificationFilter = CALayerContentsFilter.linear
  open var needsDisplayOnBoundsChange = false
  open var shouldRasterize = false
  open var rasterizationScale: CGFloat = 1

  open var name: String?
  open var beginTime: CFTimeInterval = 0
  open var timeOffset: CFTimeInterval = 0
  open var speed: Float = 1

  // These only spare a phone some work. Here, edges are always smooth.
  open var allowsEdgeAntialiasing = false
  open var isOpaque = false
  open var drawsAsynchronously = false

  public private(set) weak var superlayer: CALayer?
  package var owner: (any LayerOwner)?
  private(set) var children: [CALayer] = []
  var animations: [AddedAnimation] = []
  /// Whether its properties hold, for a moment, other values than the program has given them.
  var isPresenting = false
  var hasBeenShown = false
  /// As it last showed, for a transition to start from.
  var lastFace: Layer?
  var recentChanges = RecentChanges()
  /// What `draw(in:)` drew.
  private(set) var drawing: Layer?
  private var wantsLayout = true
  private var isLayingOut = false
  private var wantsDisplay = false

  public required override init() {}
  public required init?(coder: NSCoder) { nil }

  /// Takes the animatable properties of another layer.
  public init(layer: Any) {
    super.init()
    if let layer = layer as? CALayer { copyProperties(of: layer) }
  }

  /// By key path.
  class var properties: [String: LayerProperty] { LayerProperty.ofEveryLayer }

  /// Whether it only holds layers, in its parent's 3D space.
  var keepsDepth: Bool { false }

  /// What a kind of layer draws over its background, in the coordinates of its bounds.
  func ownContent() -> Layer? { nil }

  /// The sublayers as they show at a time on this layer's clock, from back to front.
  func presentedSublayers(at time: Double) -> [Layer] {
    let byDepth = children.sorted { $0.zPosition < $1.zPosition }
    return byDepth.map { $0.presented(at: time) }
  }

  open var frame: CGRect {
    get { frameAroundBounds }
    set { fitBounds(to: newValue) }
  }

  open func affineTransform() -> CGAffineTransform { CATransform3DGetAffineTransform(transform) }

  open func setAffineTransform(_ transform: CGAffineTransform) {
    self.transform = CATransform3DMakeAffineTransform(transform)
  }

  open var sublayers: [CALayer]? {
    get { children.isEmpty ? nil : children }
    set {
      for child in children { child.removeFromSuperlayer() }
      for child in newValue ?? [] { addSublayer(child) }
    }
  }

  open func addSublayer(_ layer: CALayer) { insert(layer, at: children.count) }
  open func insertSublayer(_ layer: CALayer, at index: UInt32) { insert(layer, at: Int(index)) }
  open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) { insert(layer, at: index(of: sibling) ?? 0) }

  open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    insert(layer, at: index(of: sibling).map { $0 + 1 } ?? children.count)
  }

  open func replaceSublayer(_ old: CALayer, with new: CALayer) {
    insertSublayer(new, above: old)
    old.removeFromSuperlayer()
  }

  open func removeFromSuperlayer() {
    superlayer?.children.removeAll { $0 === self }
    superlayer = nil
  }

  open func setNeedsLayout() { wantsLayout = true }
  open func needsLayout() -> Bool { wantsLayout }
  open func setNeedsDisplay() { wantsDisplay = true }
  open func layoutSublayers() { owner?.layOut() }
  open func draw(in context: CGContext) { owner?.draw(in: context) }

  open func layoutIfNeeded() {
    guard !isLayingOut else { return }
    isLayingOut = true
    if wantsLayout { layoutSublayers() }
    isLayingOut = false
    wantsLayout = false
    for child in children { child.layoutIfNeeded() }
    mask?.layoutIfNeeded()
  }

  open func displayIfNeeded() {
    guard wantsDisplay else { return }
    wantsDisplay = false
    let recorded = CGContext.recording(bounds) { draw(in: $0) }
    drawing = recorded.sublayers.isEmpty ? nil : recorded
  }

  open func render(in context: CGContext) {
    layoutIfNeeded()
    context.state.sketch.add([Piece(presentedAtOrigin())])
  }

  /// Whether it or a layer within it still waits for its layout.
  package var holdsStaleLayout: Bool { !isLayingOut && (wantsLayout || children.contains { $0.holdsStaleLayout }) }

  /// False, after a warning, if that would make a loop.
  package func canHold(_ layer: CALayer) -> Bool {
    guard layer.reaches(self) else { return true }
    Device.current.warn("a layer cannot be put inside itself")
    return false
  }

  private func reaches(_ layer: CALayer) -> Bool {
    self === layer || mask?.reaches(layer) == true || children.contains { $0.reaches(layer) }
  }

  private func index(of child: CALayer?) -> Int? { children.firstIndex { $0 === child } }

  /// The index is read after the layer has left its old place.
  private func insert(_ layer: CALayer, at index: @autoclosure () -> Int) {
    guard canHold(layer) else { return }
    layer.removeFromSuperlayer()
    let place = min(index(), children.count)
    children.insert(layer, at: place)
    layer.superlayer = self
  }
}
