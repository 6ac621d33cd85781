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
    core.addArc(
      center: Point(center), radius: radius, from: startAngle.radians, by: delta.radians, transform: transform.core)
  }

  public mutating func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    core.addArc(rounding: Point(tangent1End), toward: Point(tangent2End), radius: radius, transform: transform.core)
  }
}
