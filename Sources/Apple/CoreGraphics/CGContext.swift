package import Lamina
import LaminaRuntime

/// Quartz's stateful way to draw. Its y axis points down, as in UIKit.
public final class CGContext {
  package struct State {
    package var sketch: Sketch
    package var fillColor = CoreColor.black
    package var strokeColor = CoreColor.black
    package var stroke = CoreStrokeStyle()
  }

  package var state: State
  public var interpolationQuality = CGInterpolationQuality.default {
    didSet {
      if interpolationQuality == .none { unsupported("a context without interpolation", instead: "images are smooth") }
    }
  }
  /// In the surface's points, since the transform may change before it is drawn.
  var outline = CGMutablePath()
  /// Whether it is a bitmap with no alpha.
  var isOpaque = false
  private var saved: [State] = []
  /// For each transparency layer that is open, what held before it.
  private var beneathLayers: [(state: State, saved: [State])] = []

  package init(_ sketch: Sketch) { state = State(sketch: sketch) }

  /// What `body` draws within some bounds, with their corner at the origin.
  package static func recording(_ bounds: CGRect, _ body: (CGContext) -> Void) -> Layer {
    let sketch = Sketch(size: Size(bounds.size))
    let context = CGContext(sketch)
    context.translateBy(x: -bounds.minX, y: -bounds.minY)
    body(context)
    return sketch.recorded
  }

  public func saveGState() { saved.append(state) }
  public func restoreGState() { state = saved.popLast() ?? state }

  /// What is drawn until the layer ends takes the alpha, the shadow and the blend mode as one thing.
  public func beginTransparencyLayer(auxiliaryInfo: [AnyHashable: Any]?) {
    beneathLayers.append((state, saved))
    saved = []
    state.sketch = state.sketch.newGroup()
  }

  public func beginTransparencyLayer(in rect: CGRect, auxiliaryInfo: [AnyHashable: Any]?) {
    beginTransparencyLayer(auxiliaryInfo: auxiliaryInfo)
    clip(to: rect)
  }

  public func endTransparencyLayer() {
    guard let beneath = beneathLayers.popLast() else { return }
    beneath.state.sketch.add(state.sketch)
    state = beneath.state
    saved = beneath.saved
  }

  public var ctm: CGAffineTransform { CGAffineTransform(state.sketch.transform) }

  public func concatenate(_ transform: CGAffineTransform) { state.sketch.transform = transform.concatenating(ctm).core }
  public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
  public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
  public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

  public func setAlpha(_ alpha: CGFloat) { state.sketch.opacity = alpha }
  public func setBlendMode(_ mode: CGBlendMode) { state.sketch.blending = mode.core }
  public func setFillColor(_ color: CGColor) { state.fillColor = color.core }
  public func setStrokeColor(_ color: CGColor) { state.strokeColor = color.core }
  public func setLineWidth(_ width: CGFloat) { state.stroke.lineWidth = width }
  public func setLineCap(_ cap: CGLineCap) { state.stroke.lineCap = cap.core }
  public func setLineJoin(_ join: CGLineJoin) { state.stroke.lineJoin = join.core }
  public func setMiterLimit(_ limit: CGFloat) { state.stroke.miterLimit = limit }

  public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    state.stroke.dashPhase = phase
    state.stroke.dash = lengths.map { Double($0) }
  }

  /// The transform neither turns nor scales a shadow.
  public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1 / 3)) {
    state.sketch.shadow = color.map {
      Layer.Shadow(color: $0.core, blur: blur / 2, offset: Point(offset.width, offset.height))
    }
  }
}
