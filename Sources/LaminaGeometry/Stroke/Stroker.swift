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
  private var makesFolds = false
  private var folds: [Fold] = []
  private var detail = Detail(tolerance: 1)
  /// The largest turn that one chord of an arc may take, as a unit vector.
  private var arcStep = Point.zero

  private var pen = Point.zero
  private var heading = Point.zero
  /// The length of the last straight step, if an inner corner may shorten it.
  private var lastLength = 0.0
  private var first: (point: Point, heading: Point, length: Double, index: Int) = (.zero, .zero, 0, 0)
  private var isDrawing = false
  private var hasSegment = false

  package init() {}

  /// Strokes the path as a solid line; dashes are cut beforehand.
  /// `sparingCrossings` is for those who pay for each: tight bends then become `Fold`s.
  package mutating func stroke(_ path: Path, style: StrokeStyle, detail: Detail, sparingCrossings: Bool = false) {
    makesFolds = sparingCrossings
    radius = style.lineWidth / 2
    cap = style.lineCap
    join = style.lineJoin
    miterLimit = style.miterLimit
    self.detail = Detail(tolerance: detail.tolerance, box: detail.box.outset(by: radius))
    let halfCosine = 1 - (detail.tolerance / radius).clamped(1e-6, 0.076)
    arcStep = Point(2 * halfCosine * halfCosine - 1, 2 * halfCosine * (1 - halfCosine * halfCosine).squareRoot())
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
    detail.divide(curve) { part, steps in
      let step = 1 / Double(steps)
      let (start, slope, square, cube) = part.pushedOut(step: step)
      let linear = part.coefficients.linear
      for index in 1..<steps {
        let t = Double(index) * step
        let point = start + (slope + (square + cube * t) * t) * t
        let velocity = linear + (square * 2 + cube * (3 * t)) * t
        if !tryStep(to: point, heading: velocity.unit) { stepCarefully(along: part, from: t - step, to: t, depth: 0) }
      }
      if !tryStep(along: part, to: 1) { stepCarefully(along: part, from: 1 - step, to: 1, depth: 0) }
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
    // A gap that rounding left would add two corners that point anywhere.
    if isDrawing, (first.point - pen).length > 1e-9 * detail.tolerance + 1e-14 * pen.length {
      line(from: pen, to: first.point)
    }
  }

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

  @inline(__always) private mutating func addRib(at point: Point, heading direction: Point) {
    let offset = direction.left * radius
    polygons.points.append(point + offset)
    right.append(point - offset)
    pen = point
    heading = direction
  }

  /// Steps to the curve's true normal at `t`, unless the turn is too sharp or the inner side would fold over.
  @inline(__always) private mutating func tryStep(along curve: Curve, to t: Double) -> Bool {
    tryStep(
      to: t == 1 ? curve.end : curve.point(at: t), heading: t == 1 ? curve.endDirection : curve.velocity(at: t).unit)
  }

  @inline(__always) private mutating func tryStep(to point: Point, heading direction: Point?) -> Bool {
    guard let direction,
      heading.dot(direction) >= arcStep.x, (point - pen).dot(direction) > radius * abs(heading.cross(direction))
    else { return false }
    addRib(at: point, heading: direction)
    return true
  }

  /// Halves the step, and in the end takes it as a straight line between two round turns.
  private mutating func stepCarefully(along curve: Curve, from lower: Double, to upper: Double, depth: Int) {
    let point = upper == 1 ? curve.end : curve.point(at: upper)
    let direction = (upper == 1 ? curve.endDirection : curve.velocity(at: upper).unit) ?? heading
    if depth < 4, radius * (heading - direction).length > 8 * detail.tolerance {
      let middle = (lower + upper) / 2
      for (from, to) in [(lower, middle), (middle, upper)] where !tryStep(along: curve, to: to) {
        stepCarefully(along: curve, from: from, to: to, depth: depth + 1)
      }
      return
    }
    lastLength = 0
    let step = makesFolds ? Fold.Step(from: (pen, heading), to: (point, direction), radius: radius) : nil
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

    // Meeting in one point leaves no overlap, whose edge pixels would be counted twice.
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
    let sine = clockwise ? arcStep.y : -arcStep.y
    let target = end * (1 / radius)
    // As in the flattener, vertices lie a little outside so that the chords keep the area.
    let outerRadius = radius * (1 + (1 - arcStep.x) / 6)
    var spoke = start * (1 / radius)
    while spoke.dot(target) < arcStep.x, spoke.cross(target) * sine > -1e-3 * arcStep.y {
      spoke = spoke * arcStep.x - spoke.left * sine
      add(pen + spoke * outerRadius, onLeft: onLeft)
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
