internal import Lamina
import LaminaRuntime

extension CGContext {
  public var path: CGPath? { CGPath(core: ownOutline) }
  public var isPathEmpty: Bool { outline.isEmpty }
  public var boundingBoxOfClipPath: CGRect { CGRect(state.sketch.clipBounds) }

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

  public func clip(to rect: CGRect) { state.sketch.clip(to: CorePath(Rect(rect))) }

  public func clip(using rule: CGPathFillRule = .winding) {
    let path = takePath()
    if !path.isEmpty { state.sketch.clip(to: path, rule: rule.core) }
  }

  /// The path that has been built, which drawing uses up.
  func takePath() -> CorePath {
    defer { beginPath() }
    return ownOutline
  }

  private var ownOutline: CorePath { outline.core.applying(ctm.inverted().core) }
}
