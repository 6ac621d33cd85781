internal import Lamina
import LaminaRuntime

public enum CGPathDrawingMode: Sendable { case fill, eoFill, stroke, fillStroke, eoFillStroke }
public typealias CGBlendMode = BlendMode

/// Quartz's stateful way to draw, over a `GraphicsContext`. Its y axis points down, as in UIKit.
public final class CGContext {
  struct Settings {
    var canvas: GraphicsContext
    var fill = CoreColor.black
    var strokeColor = CoreColor.black
    var stroke = StrokeStyle()
    var shadow: GraphicsContext.Filter?
  }

  var settings: Settings
  private var saved: [Settings] = []
  /// In the surface's points, since the transform may change before it is drawn.
  private var outline = CGMutablePath()

  init(_ canvas: GraphicsContext) { settings = Settings(canvas: canvas) }

  /// What `body` draws while a new context is UIKit's current one.
  static func recording(size: CGSize, _ body: (CGContext) -> Void) -> Layer {
    let context = CGContext(GraphicsContext(size: size, context: nil))
    Device.current[OpenDrawing.self].graphicsContexts.append(context)
    defer { Device.current[OpenDrawing.self].graphicsContexts.removeLast() }
    body(context)
    return context.settings.canvas.recorded
  }

  public var ctm: CGAffineTransform { settings.canvas.transform }
  public var path: CGPath? { CGPath(outline.path.applying(ctm.inverted())) }

  var canvas: GraphicsContext {
    var canvas = settings.canvas
    if let shadow = settings.shadow { canvas.addFilter(shadow) }
    return canvas
  }

  public func saveGState() { saved.append(settings) }
  public func restoreGState() { settings = saved.popLast() ?? settings }
  public func translateBy(x: CGFloat, y: CGFloat) { settings.canvas.translateBy(x: x, y: y) }
  public func scaleBy(x: CGFloat, y: CGFloat) { settings.canvas.scaleBy(x: x, y: y) }
  public func rotate(by angle: CGFloat) { settings.canvas.rotate(by: .radians(angle)) }
  public func concatenate(_ transform: CGAffineTransform) { settings.canvas.concatenate(transform) }
  public func setAlpha(_ alpha: CGFloat) { settings.canvas.opacity = alpha }
  public func setBlendMode(_ mode: CGBlendMode) { settings.canvas.blendMode = mode }
  public func setFillColor(_ color: CGColor) { settings.fill = color.core }
  public func setStrokeColor(_ color: CGColor) { settings.strokeColor = color.core }
  public func setLineWidth(_ width: CGFloat) { settings.stroke.lineWidth = width }
  public func setLineCap(_ cap: CGLineCap) { settings.stroke.lineCap = cap }
  public func setLineJoin(_ join: CGLineJoin) { settings.stroke.lineJoin = join }
  public func setMiterLimit(_ limit: CGFloat) { settings.stroke.miterLimit = limit }

  public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    settings.stroke.dashPhase = phase
    settings.stroke.dash = lengths
  }

  public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1 / 3)) {
    settings.shadow = color.map {
      .shadow(color: Color(cgColor: $0), radius: blur / 2, x: offset.width, y: offset.height)
    }
  }

  public func beginPath() { outline = CGMutablePath() }
  public func closePath() { outline.closeSubpath() }
  public func move(to point: CGPoint) { outline.move(to: point, transform: ctm) }
  public func addLine(to point: CGPoint) { outline.addLine(to: point, transform: ctm) }
  public func addLines(between points: [CGPoint]) { outline.addLines(between: points, transform: ctm) }
  public func addRect(_ rect: CGRect) { outline.addRect(rect, transform: ctm) }
  public func addEllipse(in rect: CGRect) { outline.addEllipse(in: rect, transform: ctm) }
  public func addPath(_ path: CGPath) { outline.addPath(path, transform: ctm) }
  public func addQuadCurve(to end: CGPoint, control: CGPoint) {
    outline.addQuadCurve(to: end, control: control, transform: ctm)
  }

  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    outline.addCurve(to: end, control1: control1, control2: control2, transform: ctm)
  }

  public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
    outline.addArc(
      center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise, transform: ctm)
  }

  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    outline.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: ctm)
  }

  public func drawPath(using mode: CGPathDrawingMode) { draw(takePath(), using: mode) }
  public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .evenOdd ? .eoFill : .fill) }
  public func strokePath() { drawPath(using: .stroke) }
  public func fill(_ rect: CGRect) { draw(Path(rect), using: .fill) }
  public func stroke(_ rect: CGRect) { draw(Path(rect), using: .stroke) }
  public func fillEllipse(in rect: CGRect) { draw(Path(ellipseIn: rect), using: .fill) }
  public func strokeEllipse(in rect: CGRect) { draw(Path(ellipseIn: rect), using: .stroke) }
  public func clip(to rect: CGRect) { settings.canvas.clip(to: Path(rect)) }

  public func clip(using rule: CGPathFillRule = .winding) {
    settings.canvas.clip(to: takePath(), style: FillStyle(eoFill: rule == .evenOdd))
  }

  public func clear(_ rect: CGRect) {
    var eraser = settings.canvas
    eraser.blendMode = .destinationOut
    eraser.fill(Path(rect), with: .color(.black))
  }

  /// Quartz draws an image with y up, so here it is upside down, as it is in UIKit.
  public func draw(_ image: CGImage, in rect: CGRect) {
    canvas.add([Piece(image.layer(in: Rect(rect))).applying(Transform2D(scaleX: 1, y: -1).about(Rect(rect).center))])
  }

  public func drawLinearGradient(
    _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
  ) {
    flood(.linearGradient(gradient.core.ending(as: options), from: Point(start), to: Point(end)))
  }

  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
    options: CGGradientDrawingOptions
  ) {
    flood(
      .focalGradient(
        gradient.core.ending(as: options), focus: Point(startCenter), focalRadius: startRadius,
        center: Point(endCenter),
        radius: endRadius, wrap: .clamp))
  }

  func draw(_ path: Path, using mode: CGPathDrawingMode) {
    if mode != .stroke {
      canvas.fill(
        path, with: .color(Color(settings.fill)), style: FillStyle(eoFill: mode == .eoFill || mode == .eoFillStroke))
    }
    if mode != .fill, mode != .eoFill {
      canvas.stroke(path, with: .color(Color(settings.strokeColor)), style: settings.stroke)
    }
  }

  private func flood(_ paint: Paint) {
    canvas.add([Piece(Layer(content: .path(CorePath(Rect(canvas.clipBoundingRect)), fill: paint)))])
  }

  private func takePath() -> Path {
    defer { beginPath() }
    return outline.path.applying(ctm.inverted())
  }
}

extension CoreGradient {
  /// Clear beyond each end that the options do not extend.
  fileprivate func ending(as options: CGGradientDrawingOptions) -> CoreGradient {
    guard let first = stops.first?.color, let last = stops.last?.color else { return self }
    let before = options.contains(.drawsBeforeStartLocation) ? [] : [first.opacity(0), first]
    let after = options.contains(.drawsAfterEndLocation) ? [] : [last, last.opacity(0)]
    return CoreGradient(
      stops: before.map { Stop(color: $0, location: 0) } + stops + after.map { Stop(color: $0, location: 1) })
  }
}
