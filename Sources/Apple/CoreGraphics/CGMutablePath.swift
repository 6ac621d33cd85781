internal import Lamina
import LaminaRuntime

public final class CGMutablePath: CGPath, @unchecked Sendable {
  public convenience init() { self.init(core: CorePath()) }

  public func closeSubpath() { core.closeSubpath() }

  public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
    core.move(to: Point(point.applying(transform)))
  }

  public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
    core.addLine(to: Point(point.applying(transform)))
  }

  public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
    core.addLines(points.map { Point($0.applying(transform)) })
  }

  public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
    core.addQuadCurve(to: Point(end.applying(transform)), control: Point(control.applying(transform)))
  }

  public func addCurve(
    to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity
  ) {
    core.addCurve(
      to: Point(end.applying(transform)),
      control1: Point(control1.applying(transform)),
      control2: Point(control2.applying(transform)))
  }

  public func addPath(_ other: CGPath, transform: CGAffineTransform = .identity) {
    let added = other.core
    core.addPath(added, transform: transform.core)
  }

  public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(CGPath(rect: rect, transform: nil), transform: transform)
  }

  public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(CGPath(ellipseIn: rect, transform: nil), transform: transform)
  }

  public func addRoundedRect(
    in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
  ) {
    let rounded = CGPath(roundedRect: rect, cornerWidth: cornerWidth, cornerHeight: cornerHeight, transform: nil)
    addPath(rounded, transform: transform)
  }

  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    core.addArc(
      center: Point(center), radius: radius, from: startAngle, to: endAngle, clockwise: clockwise,
      transform: transform.core)
  }

  public func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
  ) {
    core.addArc(center: Point(center), radius: radius, from: startAngle, by: delta, transform: transform.core)
  }

  public func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    core.addArc(rounding: Point(tangent1End), toward: Point(tangent2End), radius: radius, transform: transform.core)
  }
}
