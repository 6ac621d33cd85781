internal import Lamina
import LaminaRuntime

public enum CALayerCornerCurve: Sendable { case circular, continuous }
public enum CALayerContentsFilter: Sendable { case nearest, linear, trilinear }

public enum CALayerContentsGravity: Sendable {
  case resize, resizeAspect, resizeAspectFill, center, top, bottom, left, right, topLeft, topRight, bottomLeft,
    bottomRight
}

public struct CACornerMask: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let layerMinXMinYCorner = Self(rawValue: 1), layerMaxXMinYCorner = Self(rawValue: 2),
    layerMinXMaxYCorner = Self(rawValue: 4), layerMaxXMaxYCorner = Self(rawValue: 8)
  static let all = Self(rawValue: 15)
}

open class CALayer: NSObject {
  open var bounds = CGRect.zero {
    didSet {
      changed("bounds", from: oldValue)
      if bounds.size != oldValue.size, !isPresenting { setNeedsLayout() }
    }
  }
  open var position = CGPoint.zero { didSet { changed("position", from: oldValue) } }
  open var zPosition: CGFloat = 0 { didSet { changed("zPosition", from: oldValue) } }
  open var anchorPoint = CGPoint(x: 0.5, y: 0.5) { didSet { changed("anchorPoint", from: oldValue) } }
  open var anchorPointZ: CGFloat = 0 { didSet { changed("anchorPointZ", from: oldValue) } }
  open var transform = CATransform3DIdentity { didSet { changed("transform", from: oldValue) } }
  open var sublayerTransform = CATransform3DIdentity { didSet { changed("sublayerTransform", from: oldValue) } }
  open var opacity: Float = 1 { didSet { changed("opacity", from: oldValue) } }
  open var backgroundColor: CGColor? { didSet { changed("backgroundColor", from: oldValue) } }
  open var cornerRadius: CGFloat = 0 { didSet { changed("cornerRadius", from: oldValue) } }
  open var borderWidth: CGFloat = 0 { didSet { changed("borderWidth", from: oldValue) } }
  open var borderColor: CGColor? = CGColor(.black) { didSet { changed("borderColor", from: oldValue) } }
  open var shadowColor: CGColor? = CGColor(.black) { didSet { changed("shadowColor", from: oldValue) } }
  open var shadowOpacity: Float = 0 { didSet { changed("shadowOpacity", from: oldValue) } }
  open var shadowOffset = CGSize(width: 0, height: -3) { didSet { changed("shadowOffset", from: oldValue) } }
  open var shadowRadius: CGFloat = 3 { didSet { changed("shadowRadius", from: oldValue) } }
  open var shadowPath: CGPath?
  open var maskedCorners = CACornerMask.all
  open var cornerCurve = CALayerCornerCurve.circular
  open var isHidden = false
  open var isDoubleSided = true
  open var masksToBounds = false
  open var mask: CALayer?
  open var contents: Any?
  open var contentsRect = CGRect(x: 0, y: 0, width: 1, height: 1)
  open var contentsGravity = CALayerContentsGravity.resize
  open var contentsScale: CGFloat = 1
  open var magnificationFilter = CALayerContentsFilter.linear
  open var minificationFilter = CALayerContentsFilter.linear
  open var shouldRasterize = false
  open var rasterizationScale: CGFloat = 1
  open var name: String?
  open var beginTime: CFTimeInterval = 0
  open var timeOffset: CFTimeInterval = 0
  open var speed: Float = 1
  // These only tune how a phone draws. Here, edges are always smooth.
  open var allowsEdgeAntialiasing = false, isOpaque = false, drawsAsynchronously = false,
    needsDisplayOnBoundsChange = false

  public private(set) weak var superlayer: CALayer?
  private(set) var children: [CALayer] = []
  /// The view whose own layer this is.
  weak var view: UIView?
  var animations: [(key: String?, model: CAAnimation, running: RunningAnimation)] = []
  /// Whether its properties hold, for a moment, the values that its animations give them.
  var isPresenting = false
  var hasBeenShown = false
  /// What `draw(in:)` drew.
  private(set) var drawing: Layer?
  private var wantsLayout = true
  private var wantsDisplay = false

  public required override init() {}
  public init(layer: Any) {}
  public required init?(coder: NSCoder) { nil }

  /// By key path.
  class var properties: [String: LayerProperty] { LayerProperty.ofEveryLayer }

  /// What a kind of layer draws over its background, in the coordinates of its bounds.
  func ownContent() -> Layer? { nil }

  /// The sublayers as they show at a time on this layer's clock.
  func presentedSublayers(at time: Double) -> [Layer] { children.inOrderOfDepth.map { $0.presented(at: time) } }

  open var frame: CGRect {
    get {
      CGRect(
        Box(Rect(bounds)).corners.map(projection.project).reduce(into: Box.empty) {
          $0 = $0.union(Box(min: $1, max: $1))
        }.rect)
    }
    set {
      let size =
        CATransform3DIsAffine(transform)
        ? newValue.standardized.size.applying(affineTransform().inverted()) : newValue.standardized.size
      bounds.size = CGSize(width: abs(size.width), height: abs(size.height))
      position = CGPoint(
        x: newValue.minX + anchorPoint.x * newValue.width - transform.m41,
        y: newValue.minY + anchorPoint.y * newValue.height - transform.m42)
    }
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

  open func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }
  open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    insert(layer) { $0.firstIndex { $0 === sibling } ?? 0 }
  }
  open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    insert(layer) { $0.firstIndex { $0 === sibling }.map { $0 + 1 } ?? $0.count }
  }
  open func insertSublayer(_ layer: CALayer, at index: UInt32) { insert(layer) { min(Int(index), $0.count) } }

  open func replaceSublayer(_ old: CALayer, with new: CALayer) {
    insertSublayer(new, above: old)
    old.removeFromSuperlayer()
  }

  open func removeFromSuperlayer() {
    superlayer?.children.removeAll { $0 === self }
    superlayer = nil
  }

  private func insert(_ layer: CALayer, at place: ([CALayer]) -> Int) {
    guard !sequence(first: self, next: \.superlayer).contains(layer) else {
      return Device.current.warn("a layer cannot be put inside itself")
    }
    layer.removeFromSuperlayer()
    children.insert(layer, at: place(children))
    layer.superlayer = self
  }

  open func setNeedsLayout() { wantsLayout = true }
  open func setNeedsDisplay() { wantsDisplay = true }
  open func layoutSublayers() { onMainActor(view) { $0?.layOut() } }
  open func draw(in context: CGContext) { onMainActor(view) { view in view.map { $0.draw($0.bounds) } } }

  open func layoutIfNeeded() {
    if wantsLayout { layoutSublayers() }
    wantsLayout = false
    for child in children + [mask].compactMap({ $0 }) { child.layoutIfNeeded() }
  }

  open func displayIfNeeded() {
    guard wantsDisplay else { return }
    wantsDisplay = false
    let recorded = CGContext.recording(size: bounds.size) { context in
      context.translateBy(x: -bounds.minX, y: -bounds.minY)
      draw(in: context)
    }
    drawing = recorded.sublayers.isEmpty ? nil : recorded
  }

  open func render(in context: CGContext) {
    layoutIfNeeded()
    context.canvas.add([Piece(presentedAtOrigin())])
  }
}
