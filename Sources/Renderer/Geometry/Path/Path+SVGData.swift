import LaminaSupport

extension Path {
  /// The path that SVG path data describes, such as `"M0 0h10v10z"`.
  public init(svgData: String) throws {
    var parser = PathDataParser(svgData)
    try parser.parse()
    self = parser.path
  }

  /// SVG path data up to its first error, as browsers draw it.
  package init(lenientSVGData data: String) {
    var parser = PathDataParser(data)
    try? parser.parse()
    self = parser.path
  }
}

private struct PathDataParser {
  private(set) var path = Path()
  private var scanner: Scanner
  private var current = Point.zero
  /// The last control point and the kind of curve that it belongs to, for S and T to mirror.
  private var lastControl: (point: Point, isCubic: Bool)?

  /// About what files have, so that the path seldom grows.
  private static let bytesPerPoint = 14

  init(_ data: String) {
    scanner = Scanner(data)
    let points = scanner.bytes.count / Self.bytesPerPoint
    path.reserve(verbs: points / 2 + 4, points: points + 4)
  }

  mutating func parse() throws {
    var command: UInt8 = 0
    scanner.skipSpace()
    while !scanner.isAtEnd {
      if scanner.current.isLetter {
        command = scanner.current
        guard !path.isEmpty || command | 0x20 == UInt8(ascii: "m") else { throw failure("M first") }
        guard Self.isCommand(Unicode.Scalar(command | 0x20)) else { throw failure("one of the commands MLHVCSQTAZ") }
        scanner.position += 1
        scanner.skipSpace()
      } else if command == 0 || command | 0x20 == UInt8(ascii: "z") {
        throw failure("a command")
      }
      try run(Unicode.Scalar(command | 0x20), origin: command & 0x20 == 0 ? .zero : current)
      // Further pairs after a move are lines.
      if command | 0x20 == UInt8(ascii: "m") { command -= 1 }
    }
  }

  private static func isCommand(_ letter: Unicode.Scalar) -> Bool {
    switch letter {
    case "m", "l", "h", "v", "c", "s", "q", "t", "a", "z": true
    default: false
    }
  }

  private mutating func run(_ command: Unicode.Scalar, origin: Point) throws {
    let previous = lastControl
    lastControl = nil
    func mirrored(cubic: Bool) -> Point {
      previous.flatMap { $0.isCubic == cubic ? current * 2 - $0.point : nil } ?? current
    }
    switch command {
    case "m": path.move(to: try origin + point())
    case "l": path.addLine(to: try origin + point())
    case "h": path.addLine(to: try Point(origin.x + number(), current.y))
    case "v": path.addLine(to: try Point(current.x, origin.y + number()))
    case "c", "s":
      let first = command == "s" ? mirrored(cubic: true) : try origin + point()
      let second = try origin + point()
      path.addCurve(to: try origin + point(), control1: first, control2: second)
      lastControl = (second, true)
    case "q", "t":
      let control = command == "t" ? mirrored(cubic: false) : try origin + point()
      path.addQuadCurve(to: try origin + point(), control: control)
      lastControl = (control, false)
    case "a":
      let (radii, tilt, isLarge, sweeps) = try (point(), number(), flag(), flag())
      addArc(radii: radii, tilt: .degrees(tilt), isLarge: isLarge, sweeps: sweeps, to: try origin + point())
    default: path.closeSubpath()
    }
    current = path.currentPoint ?? .zero
  }

  /// Finds the centre in the space where the ellipse is the unit circle.
  private mutating func addArc(radii: Point, tilt: Angle, isLarge: Bool, sweeps: Bool, to end: Point) {
    guard end != current else { return }
    var placement = Transform2D(rotationAngle: tilt.radians).scaledBy(x: abs(radii.x), y: abs(radii.y))
    guard let inverse = placement.inverted(), case let half = ((end - current) * 0.5).applying(inverse),
      let along = half.unit
    else { return path.addLine(to: end) }
    let growth = max(half.length, 1)
    let sine = half.length / growth
    placement = placement.scaledBy(x: growth, y: growth)
    let centre = along.left * ((isLarge == sweeps ? 1 : -1) * (1 - sine * sine).squareRoot())
    let start = along * -sine - centre
    let sweep = (isLarge ? 2 * .pi - 2 * asin(sine) : 2 * asin(sine)) * (sweeps ? 1 : -1)
    let origin = current.mixed(with: end, 0.5) + centre.applying(placement)
    placement.tx = origin.x
    placement.ty = origin.y
    guard abs(sweep) > 1e-7 else { return path.addLine(to: end) }
    path.addUnitArc(from: atan2(start.y, start.x), sweep: sweep, placement, endingAt: end)
  }

  private mutating func number() throws -> Double {
    guard let value = scanner.number() else { throw failure("a number") }
    scanner.skipSeparator()
    return value
  }

  private mutating func point() throws -> Point { try Point(number(), number()) }

  private mutating func flag() throws -> Bool {
    let isSet = scanner.take("1")
    guard isSet || scanner.take("0") else { throw failure("an arc flag, 0 or 1,") }
    scanner.skipSeparator()
    return isSet
  }

  private func failure(_ expected: String) -> LaminaError {
    LaminaError("path data needs \(expected) at character \(scanner.position + 1)")
  }
}
