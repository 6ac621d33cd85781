/// A rectangle whose corners may be rounded. It is the commonest shape, and unlike a `Path` it needs no memory of its own.
@usableFromInline package struct RoundedBox: Equatable, Sendable {
  @usableFromInline package var box: Box
  /// Each at most half of its side. The corners are square unless both are above zero.
  @usableFromInline var radii: Point
  @usableFromInline var style: RoundedCornerStyle

  @inlinable package init(_ rect: Rect, cornerSize: Size, style: RoundedCornerStyle) {
    box = Box(rect)
    radii = Point(min(cornerSize.width, rect.width / 2), min(cornerSize.height, rect.height / 2))
    self.style = style
  }

  @inlinable package init(_ rect: Rect, cornerRadius: Double, style: RoundedCornerStyle) {
    let radius = min(cornerRadius, rect.width / 2, rect.height / 2)
    self.init(rect, cornerSize: Size(width: radius, height: radius), style: style)
  }

  @inlinable package var isRounded: Bool { radii.x > 0 && radii.y > 0 }

  /// Nil unless the corners are quarters of an ellipse.
  @inlinable package var ellipticalRadii: Point? { isRounded && style == .circular ? radii : nil }

  /// Empty if any side is not a finite number, as a path's is.
  @inlinable package var controlBox: Box { box.min.isFinite && box.max.isFinite ? box : .empty }

  package var path: Path {
    var builder = PathBuilder()
    builder.path.reserve(verbs: isRounded ? 10 : 5, points: isRounded ? 17 : 4)
    send(to: &builder)
    return builder.path
  }

  /// Clockwise: from the top left if it is square, and otherwise from the middle of the right side.
  @inline(__always) func send(to sink: inout some PathSink & ~Copyable) {
    let topRight = Point(box.max.x, box.min.y)
    let bottomLeft = Point(box.min.x, box.max.y)
    if isRounded {
      var pen = Point(box.max.x, box.min.y + box.height / 2)
      sink.begin(at: pen)
      sendCorner(box.max, arrivingOnSide: Point(1, 0), from: &pen, to: &sink)
      sendCorner(bottomLeft, arrivingOnSide: Point(0, 1), from: &pen, to: &sink)
      sendCorner(box.min, arrivingOnSide: Point(-1, 0), from: &pen, to: &sink)
      sendCorner(topRight, arrivingOnSide: Point(0, -1), from: &pen, to: &sink)
    } else {
      sink.begin(at: box.min)
      sink.line(from: box.min, to: topRight)
      sink.line(from: topRight, to: box.max)
      sink.line(from: box.max, to: bottomLeft)
    }
    sink.end(closed: true)
  }

  fileprivate func sendCorner(
    _ corner: Point, arrivingOnSide side: Point, from pen: inout Point, to sink: inout some PathSink & ~Copyable
  ) {
    // In corner coordinates, x leads back along the incoming side and y on along the outgoing one, in radii.
    let placement = Transform2D(
      a: side.y * radii.x, b: -side.x * radii.y, c: -side.x * radii.x, d: -side.y * radii.y, tx: corner.x, ty: corner.y)
    func at(_ x: Double, _ y: Double) -> Point { Point(x, y).applying(placement) }
    func line(to end: Point) {
      sink.line(from: pen, to: end)
      pen = end
    }
    func curve(_ first: Point, _ second: Point, to end: Point) {
      sink.curve(Curve(pen, first, second, end))
      pen = end
    }
    guard style == .continuous else {
      line(to: at(1, 0))
      return curve(at(1 - Path.quarterHandle, 0), at(0, 1 - Path.quarterHandle), to: at(0, 1))
    }
    // SwiftUI's curve, which shortens its lead-in where a side, in radii, has no room for all of it.
    func leadIn(isAcross: Bool) -> (end: Double, first: Double, second: Double) {
      let room = (((isAcross ? box.width / radii.x : box.height / radii.y) - 2) / (2 * 0.528665)).clamped(0, 1)
      return (1 + 0.528665 * room, 0.96 + 0.12849 * room, 0.82 + 0.048407 * room)
    }
    let incoming = leadIn(isAcross: side.x == 0)
    let outgoing = leadIn(isAcross: side.x != 0)
    line(to: at(incoming.end, 0))
    curve(at(incoming.first, 0), at(incoming.second, 0), to: at(0.631494, 0.0749114))
    curve(at(0.372824, 0.169060), at(0.169060, 0.372824), to: at(0.0749114, 0.631494))
    curve(at(0, outgoing.second), at(0, outgoing.first), to: at(0, outgoing.end))
  }
}

extension Path {
  /// A rectangle with a radius for each corner, clockwise. A corner may take half of a side, and all of the rest that its
  /// neighbour leaves.
  package init(roundedRect rect: Rect, radiiFromTopLeft radii: [Double], style: RoundedCornerStyle) {
    guard radii.contains(where: { $0 != radii[0] }) else {
      self.init(roundedRect: rect, cornerRadius: radii[0], style: style)
      return
    }
    var builder = PathBuilder()
    var pen = Point.zero
    let corners = Box(rect).corners
    let sides = [Point(-1, 0), Point(0, -1), Point(1, 0), Point(0, 1)]
    for index in 0..<4 {
      func room(along side: Double, beside neighbour: Int) -> Double { max(side / 2, side - max(radii[neighbour], 0)) }
      let across = room(along: rect.width, beside: index ^ 1)
      let down = room(along: rect.height, beside: 3 - index)
      let radius = radii[index].clamped(0, min(across, down))
      // Each corner is that of a box which gives it the same room.
      let box = RoundedBox(Rect(x: 0, y: 0, width: 2 * across, height: 2 * down), cornerRadius: radius, style: style)
      if index == 0 {
        pen = corners[0] + Point(0, radius > 0 ? down : 0)
        builder.begin(at: pen)
      }
      if radius > 0 {
        box.sendCorner(corners[index], arrivingOnSide: sides[index], from: &pen, to: &builder)
      } else if index > 0 {
        builder.line(from: pen, to: corners[index])
        pen = corners[index]
      }
    }
    builder.end(closed: true)
    self = builder.path
  }
}

private struct PathBuilder: PathSink {
  var path = Path()

  mutating func begin(at point: Point) { path.move(to: point) }
  mutating func line(from start: Point, to end: Point) { path.addLine(to: end) }
  mutating func curve(_ curve: Curve) { path.add(curve) }
  mutating func end(closed: Bool) { if closed { path.closeSubpath() } }
}
