/// An outline made of lines and curves, with the methods of SwiftUI's `Path`.
public struct Path: Equatable, Sendable {
  /// One step of a path.
  public enum Element: Equatable, Sendable {
    /// The start of a subpath.
    case move(to: Point)
    /// A straight line.
    case line(to: Point)
    /// A quadratic Bézier curve.
    case quadCurve(to: Point, control: Point)
    /// A cubic Bézier curve.
    case curve(to: Point, control1: Point, control2: Point)
    /// A line back to the start of the subpath, which ends it.
    case closeSubpath
  }

  enum Verb: UInt8 { case move, line, quad, cubic, close }

  // Every subpath starts with a move.
  private(set) var verbs: [Verb] = []
  package private(set) var points: [Point] = []
  private var subpathStart: Int = 0

  /// An empty path.
  public init() {}

  /// The path that `build` draws.
  public init(_ build: (inout Path) -> Void) { build(&self) }

  /// Whether the path has no elements.
  public var isEmpty: Bool { verbs.isEmpty }

  /// Where the next line or curve would start.
  public var currentPoint: Point? { verbs.last == .close ? points[subpathStart] : points.last }

  /// Starts a subpath.
  public mutating func move(to point: Point) {
    subpathStart = points.count
    verbs.append(.move)
    points.append(point)
  }

  /// Adds a straight line. In an empty path, it starts a subpath instead.
  public mutating func addLine(to point: Point) {
    guard !isEmpty else { return move(to: point) }
    begin(.line, orAt: point)
    points.append(point)
  }

  /// Adds a quadratic Bézier curve.
  public mutating func addQuadCurve(to point: Point, control: Point) {
    begin(.quad, orAt: control)
    points.append(control)
    points.append(point)
  }

  /// Adds a cubic Bézier curve.
  public mutating func addCurve(to point: Point, control1: Point, control2: Point) {
    begin(.cubic, orAt: control1)
    points.append(control1)
    points.append(control2)
    points.append(point)
  }

  /// Joins the subpath's end to its start.
  public mutating func closeSubpath() {
    if !isEmpty, verbs.last != .close { verbs.append(.close) }
  }

  /// Adds a subpath of lines through the points.
  public mutating func addLines(_ points: [Point]) {
    guard let first = points.first else { return }
    move(to: first)
    for point in points.dropFirst() { addLine(to: point) }
  }

  /// Adds the subpaths of another path.
  public mutating func addPath(_ path: Path, transform: Transform2D = .identity) {
    guard !path.isEmpty else { return }
    subpathStart = points.count + path.subpathStart
    verbs += path.verbs
    points += path.applying(transform).points
  }

  /// The path after a transform.
  public func applying(_ transform: Transform2D) -> Path {
    guard transform != .identity else { return self }
    var result = self
    result.points = points.map { $0.applying(transform) }
    return result
  }

  /// The path moved.
  public func offsetBy(dx: Double, dy: Double) -> Path { applying(Transform2D(translationX: dx, y: dy)) }

  /// The steps of the path, in order.
  public var elements: [Element] {
    var rest = points[...]
    return verbs.map { verb in
      switch verb {
      case .move: return .move(to: rest.removeFirst())
      case .line: return .line(to: rest.removeFirst())
      case .quad:
        let control = rest.removeFirst()
        return .quadCurve(to: rest.removeFirst(), control: control)
      case .cubic:
        let (first, second) = (rest.removeFirst(), rest.removeFirst())
        return .curve(to: rest.removeFirst(), control1: first, control2: second)
      case .close: return .closeSubpath
      }
    }
  }

  private mutating func begin(_ verb: Verb, orAt fallback: Point) {
    if isEmpty || verbs.last == .close { move(to: currentPoint ?? fallback) }
    verbs.append(verb)
  }
}

/// Takes a path's steps with quadratic curves raised to cubic ones.
protocol PathSink: ~Copyable {
  mutating func begin(at point: Point)
  mutating func line(from start: Point, to end: Point)
  mutating func curve(_ curve: Curve)
  mutating func end(closed: Bool)
}

extension Path {
  /// Walks the path without allocating. The line that closes a subpath is left to the sink.
  @inline(__always) func send(to sink: inout some PathSink & ~Copyable) {
    var index = 0
    var isOpen = false
    for verb in verbs {
      switch verb {
      case .move:
        if isOpen { sink.end(closed: false) }
        sink.begin(at: points[index])
        isOpen = true
        index &+= 1
      case .line:
        sink.line(from: points[index &- 1], to: points[index])
        index &+= 1
      case .quad:
        let (start, control, end) = (points[index &- 1], points[index], points[index &+ 1])
        sink.curve(Curve(start, start.mixed(with: control, 2 / 3), end.mixed(with: control, 2 / 3), end))
        index &+= 2
      case .cubic:
        sink.curve(Curve(points[index &- 1], points[index], points[index &+ 1], points[index &+ 2]))
        index &+= 3
      case .close:
        sink.end(closed: true)
        isOpen = false
      }
    }
    if isOpen { sink.end(closed: false) }
  }

  /// The bounds of all points, control points included. Empty if any is not a finite number.
  package var controlBox: Box {
    var box = Box.empty
    var zeroIfFinite = 0.0
    for point in points {
      box.include(point)
      zeroIfFinite += point.x * 0 + point.y * 0
    }
    return zeroIfFinite == 0 ? box : .empty
  }

  /// The path as a box, if it is one rectangle whose sides follow the axes.
  package var box: Box? {
    guard (4...5).contains(points.count), verbs.dropFirst().allSatisfy({ $0 == .line || $0 == .close }),
      points.count == 4 || points[4] == points[0]
    else { return nil }
    let (a, b, c, d) = (points[0], points[1], points[2], points[3])
    let follows =
      (a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x) || (a.x == b.x && b.y == c.y && c.x == d.x && d.y == a.y)
    return follows ? controlBox : nil
  }

  /// Whether two paths differ by no more than rounding.
  package func isNearly(_ other: Path) -> Bool {
    verbs == other.verbs && zip(points, other.points).allSatisfy { ($0 - $1).length < 1e-7 }
  }

  package init(polygon: [Point]) {
    addLines(polygon)
    closeSubpath()
  }
}
