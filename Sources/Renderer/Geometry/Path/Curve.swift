import LaminaSupport

/// A cubic Bézier curve, or a line held as one.
package struct Curve: Sendable, BitwiseCopyable {
  package var start, control1, control2, end: Point
  package var isLine: Bool = false

  package init(_ start: Point, _ control1: Point, _ control2: Point, _ end: Point) {
    self.start = start
    self.control1 = control1
    self.control2 = control2
    self.end = end
  }

  package init(lineFrom start: Point, to end: Point) {
    self.init(start, start.mixed(with: end, 1 / 3), start.mixed(with: end, 2 / 3), end)
    isLine = true
  }

  /// The curve as `start + t * (linear + t * (square + t * cube))`.
  @inline(__always) var coefficients: (linear: Point, square: Point, cube: Point) {
    ((control1 - start) * 3, (start - control1 * 2 + control2) * 3, end - start + (control1 - control2) * 3)
  }

  /// The coefficients of the vertices for chords of a given step. Chords all fall inside a bend; moving each vertex out
  /// by two thirds of the gap keeps the area true.
  @inline(__always) func pushedOut(step: Double) -> (start: Point, linear: Point, square: Point, cube: Point) {
    let ((linear, square, cube), push) = (coefficients, step * step / 12)
    return (start - square * (2 * push), linear - cube * (6 * push), square, cube)
  }

  @inline(__always) func point(at t: Double) -> Point {
    let (linear, square, cube) = coefficients
    return start + (linear + (square + cube * t) * t) * t
  }

  @inline(__always) func velocity(at t: Double) -> Point {
    let (linear, square, cube) = coefficients
    return linear + (square * 2 + cube * (3 * t)) * t
  }

  package var startDirection: Point? { (control1 - start).unit ?? (control2 - start).unit ?? (end - start).unit }
  package var endDirection: Point? { (end - control2).unit ?? (end - control1).unit ?? (end - start).unit }

  var controlBox: Box {
    var box = Box(min: start, max: start)
    box.include(control1)
    box.include(control2)
    box.include(end)
    return box
  }

  var reversed: Curve {
    var result = Curve(end, control2, control1, start)
    result.isLine = isLine
    return result
  }

  /// The part between two parameters.
  func part(from lower: Double, to upper: Double) -> Curve {
    let first = lower == 0 ? start : point(at: lower)
    let last = upper == 1 ? end : point(at: upper)
    guard !isLine else { return Curve(lineFrom: first, to: last) }
    let third = (upper - lower) / 3
    return Curve(
      first, first + (lower == 0 ? control1 - start : velocity(at: lower) * (1 / 3)) * (3 * third),
      last - (upper == 1 ? end - control2 : velocity(at: upper) * (1 / 3)) * (3 * third), last)
  }

  /// How many equal steps keep the chords within `tolerance` of the curve (Wang's bound).
  @inline(__always) func steps(tolerance: Double) -> Double {
    let bend = max((start - control1 * 2 + control2).length, (control1 - control2 * 2 + end).length)
    return (0.75 * bend / tolerance).squareRoot() + 1
  }

  /// The same with no roots.
  @inline(__always) func needsFewer(stepsThan count: Double, tolerance: Double) -> Bool {
    let scale = 0.75 / ((count - 1) * (count - 1) * tolerance)
    let bends = ((start - control1 * 2 + control2) * scale, (control1 - control2 * 2 + end) * scale)
    return bends.0.dot(bends.0) < 1 && bends.1.dot(bends.1) < 1
  }

  /// The parameters inside the curve at which x or y turns back.
  var extrema: [Double] {
    let (linear, square, cube) = coefficients
    return [(cube.x, square.x, linear.x), (cube.y, square.y, linear.y)].flatMap { a, b, c -> [Double] in
      let q = -(b + (b < 0 ? -1 : 1) * (b * b - 3 * a * c).squareRoot())
      return [q / (3 * a), c / q].filter { $0 > 0 && $0 < 1 }
    }
  }

  /// The arc length between two near parameters, by three-point Gauss–Legendre quadrature.
  func length(from lower: Double, to upper: Double) -> Double {
    let middle = (lower + upper) / 2
    let half = (upper - lower) / 2
    let side = half * 0.6.squareRoot()
    let outer = velocity(at: middle - side).length + velocity(at: middle + side).length
    return (8 * velocity(at: middle).length + 5 * outer) / 9 * half
  }
}
