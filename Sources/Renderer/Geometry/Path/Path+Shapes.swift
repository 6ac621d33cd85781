import LaminaSupport

/// How a corner is rounded.
public enum RoundedCornerStyle: String, CaseIterable, Sendable {
  /// A quarter of a circle.
  case circular
  /// Apple's longer curve, whose bend grows gradually.
  case continuous
}

extension Path {
  /// A rectangle, clockwise from its top left.
  public init(_ rect: Rect) { self.init(polygon: Box(rect).corners) }

  /// The ellipse in a rectangle, clockwise from its rightmost point.
  public init(ellipseIn rect: Rect) {
    self.init()
    move(to: Point(rect.maxX, rect.midY))
    let placement = Transform2D(a: rect.width / 2, b: 0, c: 0, d: rect.height / 2, tx: rect.midX, ty: rect.midY)
    for axis in Self.axes { addUnitArc(from: axis, to: -axis.left, handle: Self.quarterHandle, placement) }
    closeSubpath()
  }

  /// A rounded rectangle, clockwise from the middle of its right side. The radius is at most half the shorter side.
  public init(roundedRect rect: Rect, cornerRadius: Double, style: RoundedCornerStyle = .continuous) {
    self = RoundedBox(rect, cornerRadius: cornerRadius, style: style).path
  }

  /// A rectangle whose corners have different radii along x and y.
  public init(roundedRect rect: Rect, cornerSize: Size, style: RoundedCornerStyle = .continuous) {
    self = RoundedBox(rect, cornerSize: cornerSize, style: style).path
  }

  /// Adds a rectangle as a subpath.
  public mutating func addRect(_ rect: Rect) { addPath(Path(rect)) }

  /// Adds an ellipse as a subpath.
  public mutating func addEllipse(in rect: Rect) { addPath(Path(ellipseIn: rect)) }

  /// Adds a rounded rectangle as a subpath.
  public mutating func addRoundedRect(in rect: Rect, cornerSize: Size, style: RoundedCornerStyle = .continuous) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style))
  }

  /// Adds an arc, with a line to its start. As in SwiftUI, `clockwise: false` increases the angle, which looks
  /// clockwise on screen.
  public mutating func addArc(center: Point, radius: Double, startAngle: Angle, endAngle: Angle, clockwise: Bool) {
    addArc(center: center, radius: radius, from: startAngle.radians, to: endAngle.radians, clockwise: clockwise)
  }

  package mutating func addArc(
    center: Point, radius: Double, from start: Double, to end: Double, clockwise: Bool, transform: Transform2D? = nil
  ) {
    let difference = end - start
    let direction = clockwise ? -1.0 : 1.0
    let turn = 2 * Double.pi
    let sweep =
      difference * direction >= 0
      ? difference : direction * (turn - abs(difference).truncatingRemainder(dividingBy: turn))
    let circle = Transform2D(a: radius, b: 0, c: 0, d: radius, tx: center.x, ty: center.y)
    let placement = transform.map(circle.concatenating) ?? circle
    addLine(to: Point(angle: start).applying(placement))
    addUnitArc(from: start, sweep: sweep, placement)
    if !clockwise, abs(difference - turn) < 1e-12 { closeSubpath() }
  }

  /// Adds an arc of the unit circle: whole quarters, then the rest.
  package mutating func addUnitArc(
    from angle: Double, sweep: Double, _ placement: Transform2D, endingAt end: Point? = nil
  ) {
    let quarter = sweep < 0 ? -Double.pi / 2 : Double.pi / 2
    let count = (sweep / quarter - 1e-9).rounded(.up).integer(0, 4096)
    for index in 0..<count {
      let lower = Double(index) * quarter
      let isLast = index == count - 1
      let upper = isLast ? sweep : lower + quarter
      addUnitArc(
        from: Point(angle: angle + lower), to: Point(angle: angle + upper), handle: 4 / 3 * tan((upper - lower) / 4),
        placement, endingAt: isLast ? end : nil)
    }
  }

  private static let axes = [Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)]
  static var quarterHandle: Double { 4 * (2.0.squareRoot() - 1) / 3 }

  private mutating func addUnitArc(
    from start: Point, to end: Point, handle: Double, _ placement: Transform2D, endingAt exactEnd: Point? = nil
  ) {
    addCurve(
      to: exactEnd ?? end.applying(placement), control1: (start - start.left * handle).applying(placement),
      control2: (end + end.left * handle).applying(placement))
  }
}
