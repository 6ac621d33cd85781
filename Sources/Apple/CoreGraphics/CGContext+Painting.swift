package import Lamina
import LaminaRuntime

extension CGContext {
  public func drawPath(using mode: CGPathDrawingMode) {
    let path = takePath()
    switch mode {
    case .fill, .fillStroke: fill(path: path)
    case .eoFill, .eoFillStroke: fill(path: path, rule: .evenOdd)
    case .stroke: break
    }
    if mode != .fill, mode != .eoFill { stroke(path: path, style: state.stroke) }
  }

  public func fillPath(using rule: CGPathFillRule = .winding) { fill(path: takePath(), rule: rule.core) }
  public func strokePath() { drawPath(using: .stroke) }
  public func fill(_ rect: CGRect) { fill(path: CorePath(Rect(rect))) }
  public func stroke(_ rect: CGRect) { stroke(path: CorePath(Rect(rect)), style: state.stroke) }
  public func fillEllipse(in rect: CGRect) { fill(path: CorePath(ellipseIn: Rect(rect))) }
  public func strokeEllipse(in rect: CGRect) { stroke(path: CorePath(ellipseIn: Rect(rect)), style: state.stroke) }
  public func clear(_ rect: CGRect) { whileBlending(.clear) { fill(rect) } }

  /// Quartz draws an image with y up, so here it is upside down, as it is in UIKit.
  public func draw(_ image: CGImage, in rect: CGRect) {
    let frame = Rect(rect)
    let flip = Transform2D(scaleX: 1, y: -1).about(frame.center)
    draw(image.artwork.layer(in: frame).applying(flip), within: frame)
  }

  public func drawLinearGradient(
    _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
  ) {
    flood(with: .linearGradient(gradient.core(extendedBy: options), from: Point(start), to: Point(end)))
  }

  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
    options: CGGradientDrawingOptions
  ) {
    let paint = Paint.focalGradient(
      gradient.core(extendedBy: options),
      focus: Point(startCenter),
      focalRadius: startRadius,
      center: Point(endCenter),
      radius: endRadius,
      wrap: .clamp)
    flood(with: paint)
  }

  package func whileBlending(_ mode: CGBlendMode, _ draw: () -> Void) {
    saveGState()
    setBlendMode(mode)
    draw()
    restoreGState()
  }

  package func draw(_ layer: Layer, within frame: Rect) { state.sketch.add([Piece(layer)], within: CorePath(frame)) }

  package func fill(path: CorePath, rule: FillRule = .nonZero) {
    let layer = Layer(content: .path(path, fill: .color(state.fillColor), fillRule: rule))
    state.sketch.add([Piece(layer)], within: path, rule: rule)
  }

  package func stroke(path: CorePath, style: CoreStrokeStyle) {
    let layer = Layer(content: .path(path, stroke: Layer.Stroke(.color(state.strokeColor), style: style)))
    state.sketch.add([Piece(layer)], within: path.strokedPath(style))
  }

  /// The clip makes the edges, so the paint reaches past them.
  private func flood(with paint: Paint) {
    let toOwnPoints = ctm.inverted().core
    let all = Box(state.sketch.bounds).applying(toOwnPoints).rect
    draw(Layer(content: .path(CorePath(all), fill: paint)), within: all)
  }
}
