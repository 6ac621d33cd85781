internal import Lamina

nonisolated extension Path {
  public mutating func move(to point: CGPoint) { core.move(to: Point(point)) }
  public mutating func addLine(to end: CGPoint) { core.addLine(to: Point(end)) }
  public mutating func addLines(_ points: [CGPoint]) { core.addLines(points.map { Point($0) }) }
  public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
    core.addQuadCurve(to: Point(end), control: Point(control))
  }
  public mutating func closeSubpath() { core.closeSubpath() }

  public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    core.addCurve(to: Point(end), control1: Point(control1), control2: Point(control2))
  }

  public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
    core.addPath(path.core, transform: transform.core)
  }
  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(rect), transform: transform)
  }
  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(ellipseIn: rect), transform: transform)
  }

  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerRadii: cornerRadii, style: style), transform: transform)
  }

  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    core.addArc(
      center: Point(center), radius: radius, from: startAngle.radians, to: endAngle.radians, clockwise: clockwise,
      transform: transform.core)
  }

  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
  ) {
    addArc(
      center: center, radius: radius, startAngle: startAngle, endAngle: startAngle + delta, clockwise: delta < .zero,
      transform: transform)
  }

  public mutating func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    let corner = Point(tangent1End)
    let start = currentPoint.map { Point($0.applying(transform.inverted())) } ?? corner
    let straightest = 1e-9
    guard let back = (start - corner).unit, let onward = (Point(tangent2End) - corner).unit,
      abs(back.cross(onward)) > straightest,
      let inward = (back + onward).unit
    else { return addLine(to: tangent1End.applying(transform)) }
    let half = acos(back.dot(onward).clamped(-1, 1)) / 2
    let center = corner + inward * (Double(radius) / sin(half))
    let touch = corner + back * (Double(radius) / tan(half)) - center
    let sweep = (Double.pi - 2 * half) * (back.cross(onward) < 0 ? 1 : -1)
    addRelativeArc(
      center: CGPoint(center), radius: radius, startAngle: .radians(atan2(touch.y, touch.x)), delta: .radians(sweep),
      transform: transform)
  }
}
