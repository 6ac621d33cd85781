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
    let radius = min(cornerRadius, rect.width / 2, rect.height / 2)
    self.init(roundedRect: rect, cornerSize: Size(width: radius, height: radius), style: style)
  }

  /// A rectangle whose corners have different radii along x and y.
  public init(roundedRect rect: Rect, cornerSize: Size, style: RoundedCornerStyle = .continuous) {
    let radii = Point(min(cornerSize.width, rect.width / 2), min(cornerSize.height, rect.height / 2))
    guard radii.x > 0, radii.y > 0 else {
      self.init(rect)
      return
    }
    self.init()
    reserve(verbs: 10, points: 17)
    move(to: Point(rect.maxX, rect.midY))
    let corners = Box(rect).corners
    for (index, axis) in Self.axes.enumerated() {
      // In corner coordinates, x leads back along the incoming side and y on along the outgoing one, in radii.
      let placement = Transform2D(
        a: axis.y * radii.x, b: -axis.x * radii.y, c: -axis.x * radii.x, d: -axis.y * radii.y,
        tx: corners[(index + 2) % 4].x, ty: corners[(index + 2) % 4].y)
      let sides = Point(rect.width / radii.x, rect.height / radii.y)
      addCorner(style, sides: axis.x == 0 ? sides : Point(sides.y, sides.x), placement)
    }
    closeSubpath()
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
    let difference = endAngle.radians - startAngle.radians
    let direction = clockwise ? -1.0 : 1.0
    let turn = 2 * Double.pi
    let sweep =
      difference * direction >= 0
      ? difference : direction * (turn - abs(difference).truncatingRemainder(dividingBy: turn))
    let placement = Transform2D(a: radius, b: 0, c: 0, d: radius, tx: center.x, ty: center.y)
    addLine(to: Point(angle: startAngle.radians).applying(placement))
    addUnitArc(from: startAngle.radians, sweep: sweep, placement)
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
  private static let quarterHandle = 4 * (2.0.squareRoot() - 1) / 3

  private mutating func addUnitArc(
    from start: Point, to end: Point, handle: Double, _ placement: Transform2D, endingAt exactEnd: Point? = nil
  ) {
    addCurve(
      to: exactEnd ?? end.applying(placement), control1: (start - start.left * handle).applying(placement),
      control2: (end + end.left * handle).applying(placement))
  }

  /// `sides` holds the lengths of the incoming and outgoing sides, in radii.
  private mutating func addCorner(_ style: RoundedCornerStyle, sides: Point, _ placement: Transform2D) {
    func at(_ x: Double, _ y: Double) -> Point { Point(x, y).applying(placement) }
    guard style == .continuous else {
      addLine(to: at(1, 0))
      return addCurve(to: at(0, 1), control1: at(1 - Self.quarterHandle, 0), control2: at(0, 1 - Self.quarterHandle))
    }
    // SwiftUI's curve, which shortens its lead-in where a side has no room for all of it.
    func leadIn(_ side: Double) -> (end: Double, first: Double, second: Double) {
      let room = ((side - 2) / (2 * 0.528665)).clamped(0, 1)
      return (1 + 0.528665 * room, 0.96 + 0.12849 * room, 0.82 + 0.048407 * room)
    }
    let incoming = leadIn(sides.x)
    let outgoing = leadIn(sides.y)
    addLine(to: at(incoming.end, 0))
    addCurve(to: at(0.631494, 0.0749114), control1: at(incoming.first, 0), control2: at(incoming.second, 0))
    addCurve(to: at(0.0749114, 0.631494), control1: at(0.372824, 0.169060), control2: at(0.169060, 0.372824))
    addCurve(to: at(0, outgoing.end), control1: at(0, outgoing.second), control2: at(0, outgoing.first))
  }
}
