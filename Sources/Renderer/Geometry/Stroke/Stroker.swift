import LaminaSupport

/// Turns a path into polygons that, filled by the nonzero rule, are its stroke.
///
/// The outline is the sum of pieces that all wind the same way: a quadrilateral for each step and a wedge for each
/// turn. No piece can cancel another, so strokes that are wider than their bends have no holes.
package struct Stroker: PathSink, ~Copyable {
  /// The left side of the stroke goes straight in here; the right side follows in reverse.
  package var polygons = Polygons()
  private var right = Buffer<Point>()

  private var radius = 0.0
  private var cap = LineCap.butt
  private var join = LineJoin.miter
  private var miterLimit = 0.0
  private var folds: [Fold] = []
  private var detail = Detail(tolerance: 1)
  /// The largest turn that one chord of an arc may take.
  private var arcStep = (angle: 0.0, cosine: 1.0)

  private var pen = Point.zero
  private var heading = Point.zero
  /// The length of the last straight step, if an inner corner may shorten it.
  private var lastLength = 0.0
  private var first: (point: Point, heading: Point, length: Double, index: Int) = (.zero, .zero, 0, 0)
  private var isDrawing = false
  private var hasSegment = false

  package init() {}

  /// Strokes the path as a solid line; dashes are cut beforehand.
  package mutating func stroke(_ path: Path, style: StrokeStyle, detail: Detail) {
    withExtendedLifetime(path) { stroke(PathView(of: path), with: style.nib, detail: detail) }
  }

  package mutating func stroke(_ path: PathView, with nib: Nib, detail: Detail) {
    radius = nib.width / 2
    cap = nib.cap
    join = nib.join
    miterLimit = nib.miterLimit
    self.detail = detail
    self.detail.box = detail.box.outset(by: radius)
    let bulge = (detail.bulge(radius: radius) / radius).clamped(1e-6, 0.076)
    arcStep = ((8 * bulge).squareRoot(), 2 * (1 - bulge) * (1 - bulge) - 1)
    polygons.removeAll()
    if radius > 0 { path.send(to: &self) }
    while let fold = folds.popLast() { fold.add(to: &polygons) }
  }

  mutating func begin(at point: Point) {
    pen = point
    isDrawing = false
    hasSegment = false
    right.removeAll()
  }

  @inline(__always) mutating func line(from start: Point, to end: Point) {
    hasSegment = true
    guard !polygons.isOverfull, let direction = (end - pen).unit else { return }
    let length = (end - pen).dot(direction)
    guard length > roundingError else { return }
    if !tryMiter(to: direction, nextLength: length) { head(direction, length: length) }
    addRib(at: end, heading: direction)
    lastLength = length
  }

  /// Between two lines that are long enough, a mitred corner only moves the last rib. That halves the points of a thin
  /// polyline, and has no branch on which way it turns.
  @inline(__always) private mutating func tryMiter(to direction: Point, nextLength: Double) -> Bool {
    let cosine = heading.dot(direction)
    guard isDrawing, join == .miter, (1 + cosine) * miterLimit * miterLimit >= 2,
      innerSidesMeet(sine: heading.cross(direction), cosine: cosine, nextLength: nextLength)
    else { return false }
    let miter = (heading + direction).left * (radius / (1 + cosine))
    polygons.points[polygons.points.count &- 1] = pen + miter
    right[right.count &- 1] = pen - miter
    return true
  }

  @inline(__always) private func innerSidesMeet(sine: Double, cosine: Double, nextLength: Double) -> Bool {
    2 * radius * abs(sine) < (1 + cosine) * min(lastLength, nextLength)
  }

  mutating func curve(_ curve: Curve) {
    hasSegment = true
    guard !polygons.isOverfull, let direction = curve.startDirection else { return }
    head(direction, length: 0)
    detail.divide(curve, reach: radius) { part, spacing in
      var done = 0.0
      var t = spacing.first
      for _ in 1..<spacing.count {
        if !tryStep(along: part, to: t, step: spacing.step) { stepCarefully(along: part, from: done, to: t, depth: 0) }
        done = t
        t += spacing.step
      }
      if !tryStep(toEndOf: part) { stepCarefully(along: part, from: done, to: 1, depth: 0) }
    }
    lastLength = 0
  }

  mutating func end(closed: Bool) {
    if closed { addClosingLine() }
    if !isDrawing {
      // A subpath of no length is a dot, made of its two caps.
      guard hasSegment || closed, cap != .butt, !polygons.isOverfull else { return }
      head(Point(1, 0), length: 0)
    } else if closed {
      return closeLoop()
    }
    addCap(at: pen, heading: heading)
    addRightSide()
    addCap(at: first.point, heading: -first.heading)
    polygons.close()
  }

  private mutating func addClosingLine() {
    if isDrawing { line(from: pen, to: first.point) }
  }

  /// A line that is no longer than this would add two corners that point anywhere.
  @inline(__always) private var roundingError: Double { 1e-9 * detail.tolerance + 1e-14 * (abs(pen.x) + abs(pen.y)) }

  private mutating func closeLoop() {
    let turnsRight = heading.cross(first.heading) > 0
    if let corner = turn(to: first.heading, join: join, nextLength: first.length) {
      if turnsRight { right[0] = corner } else { polygons.points[first.index] = corner }
    }
    polygons.close()
    addRightSide()
    polygons.close()
  }

  private mutating func addRightSide() {
    let last = polygons.points.count + right.count - 1
    polygons.points.resize(to: last + 1)
    for index in right.indices { polygons.points[last &- index] = right[index] }
  }

  private mutating func head(_ direction: Point, length: Double) {
    if isDrawing {
      turn(to: direction, join: join, nextLength: length)
    } else {
      first = (pen, direction, length, polygons.points.count)
      isDrawing = true
      addRib(at: pen, heading: direction)
    }
  }

  @inline(__always) private mutating func addRib(at point: Point, heading direction: Point, stretch: Double = 1) {
    let offset = direction.left * (radius * stretch)
    polygons.points.append(point + offset)
    right.append(point - offset)
    pen = point
    heading = direction
  }

  /// Steps to the curve's true normal at `t`, unless the turn is too sharp or the inner side would fold over.
  @inline(__always) private mutating func tryStep(along curve: Curve, to t: Double, step: Double) -> Bool {
    let (_, square, cube) = curve.coefficients
    let velocity = curve.velocity(at: t)
    let change = square * 2 + cube * (6 * t)
    let speed = velocity.length
    guard speed > 1e-150 else { return false }
    let direction = velocity * (1 / speed)
    let turn = min(abs(direction.cross(change)) * step * (1 / speed), arcStep.angle)
    let point = curve.point(at: t) - change * (step * step * (1 / 12))
    return tryStep(to: point, heading: direction, stretch: Self.stretch(turn: turn))
  }

  @inline(__always) private mutating func tryStep(toEndOf curve: Curve) -> Bool {
    guard let direction = curve.endDirection else { return false }
    return tryStep(to: curve.end, heading: direction, stretch: 1)
  }

  @inline(__always) private mutating func tryStep(to point: Point, heading direction: Point, stretch: Double) -> Bool {
    guard heading.dot(direction) >= arcStep.cosine,
      (point - pen).dot(direction) > radius * abs(heading.cross(direction))
    else { return false }
    addRib(at: point, heading: direction, stretch: stretch)
    return true
  }

  /// As in the flattener, vertices lie a little outside, so that chords that turn so far keep the area.
  @inline(__always) private static func stretch(turn: Double) -> Double { 1 + turn * turn * (1 / 12) }

  /// Halves the step, and in the end takes it as a straight line between two round turns.
  private mutating func stepCarefully(along curve: Curve, from lower: Double, to upper: Double, depth: Int) {
    let point = upper == 1 ? curve.end : curve.point(at: upper)
    let direction = (upper == 1 ? curve.endDirection : curve.velocity(at: upper).unit) ?? heading
    if depth < 4, radius * (heading - direction).length > 8 * detail.tolerance {
      let middle = (lower + upper) / 2
      for (from, to) in [(lower, middle), (middle, upper)] {
        if to == 1 ? tryStep(toEndOf: curve) : tryStep(along: curve, to: to, step: to - from) { continue }
        stepCarefully(along: curve, from: from, to: to, depth: depth + 1)
      }
      return
    }
    lastLength = 0
    let step = Fold.Step(from: (pen, heading), to: (point, direction), radius: radius)
    let counts = (left: polygons.points.count, right: right.count)
    if let chord = (point - pen).unit {
      turn(to: chord, join: .round, nextLength: 0)
      addRib(at: point, heading: chord)
    }
    turn(to: direction, join: .round, nextLength: 0)
    guard let step else { return }
    if step.isOnLeft {
      folds.add(step, to: &polygons.points, replacingFrom: counts.left)
    } else {
      folds.add(step, to: &right, replacingFrom: counts.right)
    }
  }

  /// Turns on the spot. Returns the inner corner, if the two inner sides were cut short to meet in it.
  @discardableResult private mutating func turn(to direction: Point, join: LineJoin, nextLength: Double) -> Point? {
    let sine = heading.cross(direction)
    let cosine = heading.dot(direction)
    defer { heading = direction }
    guard cosine < 0 || radius * abs(sine) > detail.tolerance / 16 else { return nil }
    let turnsRight = sine > 0
    let outward = turnsRight ? radius : -radius
    let before = heading.left * outward
    let after = direction.left * outward
    let miter = (before + after) * (1 / (1 + cosine))
    if join == .round {
      addArc(from: before, to: after, clockwise: turnsRight, onLeft: turnsRight)
    } else if join == .miter, (1 + cosine) * miterLimit * miterLimit >= 2 {
      add(pen + miter, onLeft: turnsRight)
    }
    add(pen + after, onLeft: turnsRight)

    // Meeting in one point leaves no crossing to untangle.
    if innerSidesMeet(sine: sine, cosine: cosine, nextLength: nextLength) {
      if turnsRight { right.count -= 1 } else { polygons.points.count -= 1 }
      add(pen - miter, onLeft: !turnsRight)
      return pen - miter
    }
    add(pen, onLeft: !turnsRight)
    add(pen - after, onLeft: !turnsRight)
    return nil
  }

  @inline(__always) private mutating func add(_ point: Point, onLeft: Bool) {
    if onLeft { polygons.points.append(point) } else { right.append(point) }
  }

  /// Adds the points between the ends of an arc around the pen, of at most half a turn.
  private mutating func addArc(from start: Point, to end: Point, clockwise: Bool, onLeft: Bool) {
    let direction = start * (1 / radius)
    let angle = atan2(abs(direction.cross(end)), direction.dot(end))
    let spacing = ChordCuts(keepingAreaWith: angle / arcStep.angle)
    guard spacing.count > 1 else { return }
    let sweep = clockwise ? angle : -angle
    let step = Point(angle: sweep * spacing.step)
    var turn = Point(angle: sweep * spacing.first)
    var spoke = start * Self.stretch(turn: angle * spacing.step)
    for _ in 1..<spacing.count {
      spoke = spoke * turn.x - spoke.left * turn.y
      add(pen + spoke, onLeft: onLeft)
      turn = step
    }
  }

  private mutating func addCap(at point: Point, heading direction: Point) {
    let side = direction.left * radius
    pen = point
    if cap == .round {
      addArc(from: side, to: -side, clockwise: true, onLeft: true)
    } else if cap == .square {
      polygons.points.append(point + side + direction * radius)
      polygons.points.append(point - side + direction * radius)
    }
  }
}
