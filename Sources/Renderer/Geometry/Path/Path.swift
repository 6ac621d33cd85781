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
  /// Around all the points. It is kept up as they are added, since every stage of drawing asks for it.
  private var extent = Box.empty

  /// An empty path.
  public init() {}

  /// The path that `build` draws.
  public init(_ build: (inout Path) -> Void) { build(&self) }

  /// Whether two paths have the same elements.
  public static func == (a: Path, b: Path) -> Bool { a.verbs == b.verbs && a.points == b.points }

  /// Whether the path has no elements.
  public var isEmpty: Bool { verbs.isEmpty }

  /// Where the next line or curve would start.
  public var currentPoint: Point? { verbs.last == .close ? points[subpathStart] : points.last }

  /// Starts a subpath.
  public mutating func move(to point: Point) {
    subpathStart = points.count
    verbs.append(.move)
    add(point)
  }

  /// Adds a straight line. In an empty path, it starts a subpath instead.
  public mutating func addLine(to point: Point) {
    guard !isEmpty else { return move(to: point) }
    begin(.line, orAt: point)
    add(point)
  }

  /// Adds a quadratic Bézier curve.
  public mutating func addQuadCurve(to point: Point, control: Point) {
    begin(.quad, orAt: control)
    add(control)
    add(point)
  }

  /// Adds a cubic Bézier curve.
  public mutating func addCurve(to point: Point, control1: Point, control2: Point) {
    begin(.cubic, orAt: control1)
    add(control1)
    add(control2)
    add(point)
  }

  /// Joins the subpath's end to its start.
  public mutating func closeSubpath() {
    if !isEmpty, verbs.last != .close { verbs.append(.close) }
  }

  /// Adds a subpath of lines through the points.
  public mutating func addLines(_ points: [Point]) {
    guard let first = points.first else { return }
    if isEmpty { reserve(verbs: points.count + 1, points: points.count) }
    move(to: first)
    for point in points.dropFirst() { addLine(to: point) }
  }

  /// Adds the subpaths of another path.
  public mutating func addPath(_ path: Path, transform: Transform2D = .identity) {
    guard !path.isEmpty else { return }
    subpathStart = points.count + path.subpathStart
    verbs += path.verbs
    for point in path.points { add(point.applying(transform)) }
  }

  /// The path after a transform.
  public func applying(_ transform: Transform2D) -> Path {
    guard transform != .identity else { return self }
    var result = self
    result.points = []
    result.points.reserveCapacity(points.count)
    result.extent = .empty
    for point in points { result.add(point.applying(transform)) }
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
        let first = rest.removeFirst()
        let second = rest.removeFirst()
        return .curve(to: rest.removeFirst(), control1: first, control2: second)
      case .close: return .closeSubpath
      }
    }
  }

  mutating func reserve(verbs verbCount: Int, points pointCount: Int) {
    verbs.reserveCapacity(verbCount)
    points.reserveCapacity(pointCount)
  }

  @inline(__always) private mutating func add(_ point: Point) {
    points.append(point)
    extent.include(point)
    // A box of NaN includes no later point, and counts as empty.
    if !point.x.isFinite || !point.y.isFinite { extent = Box(min: Point(.nan, .nan), max: Point(.nan, .nan)) }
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
  /// The bounds of all points, control points included. Empty if any is not a finite number.
  package var controlBox: Box { extent.isEmpty ? .empty : extent }

  /// The path as a box, if it is one rectangle whose sides follow the axes.
  package var box: Box? {
    guard (4...5).contains(points.count), verbs.dropFirst().allSatisfy({ $0 == .line || $0 == .close }),
      points.count == 4 || points[4] == points[0]
    else { return nil }
    let a = points[0]
    let b = points[1]
    let c = points[2]
    let d = points[3]
    let follows =
      (a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x) || (a.x == b.x && b.y == c.y && c.x == d.x && d.y == a.y)
    return follows ? controlBox : nil
  }

  /// The same for every copy of a path that is not changed, and for no other path while one of them lives.
  package var identity: Int { points.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) } }

  /// Whether each point of this path, once transformed, lies within `tolerance` of the other's.
  package func matches(_ other: Path, after transform: Transform2D, tolerance: Double) -> Bool {
    guard verbs == other.verbs else { return false }
    if identity == other.identity, transform == .identity { return true }
    return zip(points, other.points).allSatisfy { ($0.applying(transform) - $1).length < tolerance }
  }

  package init(polygon: [Point]) {
    addLines(polygon)
    closeSubpath()
  }
}
