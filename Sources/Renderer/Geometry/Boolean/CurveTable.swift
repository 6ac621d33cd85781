/// Flattens paths, and remembers which curve each point came from, so that what is left of a curve can be a curve again.
struct CurveTable {
  /// The end of the `step`th chord of a curve.
  private struct Origin: Equatable {
    var curve: Int
    var step: Int
  }

  private let grid: SnapGrid
  /// The smaller path's size. A long curve must be as true as that needs.
  private let leastExtent: Double
  private var curves: [(curve: Curve, steps: Int)] = []
  private var origins: [GridPoint: Origin] = [:]
  /// Coordinates as they were before snapping.
  private var xs: [Int: Double] = [:]
  private var ys: [Int: Double] = [:]

  /// How far a chord may stray, as a share of its curve's size.
  private static let tolerance = 5e-5
  private static let mostSteps = 1024

  init(grid: SnapGrid, leastExtent: Double) {
    self.grid = grid
    self.leastExtent = leastExtent
  }

  mutating func polygons(of path: Path) -> [[GridPoint]] {
    path.contours.map { contour in
      var corners = [remember(contour.start)]
      for curve in contour.curves {
        if !curve.isLine { corners += innerPoints(of: curve) }
        corners.append(remember(curve.end))
      }
      return corners
    }
  }

  private mutating func remember(_ point: Point) -> GridPoint {
    let place = grid.snap(point)
    xs[place.x] = point.x
    ys[place.y] = point.y
    return place
  }

  private mutating func innerPoints(of curve: Curve) -> [GridPoint] {
    // A curve that two shapes share must give the same points whichever way it runs.
    let isBackward = (curve.end.x, curve.end.y, curve.control2.x) < (curve.start.x, curve.start.y, curve.control1.x)
    let forward = isBackward ? curve.reversed : curve
    let box = forward.controlBox
    let size = min(max(box.width, box.height), leastExtent)
    let steps = 2 * (forward.steps(tolerance: Self.tolerance * size) / 2).integer(1, Self.mostSteps / 2)
    let points = (1..<steps).map { step in
      let place = grid.snap(forward.point(at: Double(step) / Double(steps)))
      origins[place] = Origin(curve: curves.count, step: step)
      return place
    }
    curves.append((forward, steps))
    return isBackward ? points.reversed() : points
  }

  private func point(at place: GridPoint) -> Point {
    let snapped = grid.point(at: place)
    return Point(xs[place.x] ?? snapped.x, ys[place.y] ?? snapped.y)
  }

  func add(_ polygon: [GridPoint], to path: inout Path) {
    let first = polygon.firstIndex { origins[$0] == nil } ?? 0
    let corners = Array(polygon[first...] + polygon[...first])
    path.move(to: point(at: corners[0]))
    var index = 0
    while index < corners.count - 1 {
      if let (curve, count) = curve(along: corners[index...]) {
        path.add(curve)
        index += count
      } else {
        index += 1
        if index < corners.count - 1 { path.addLine(to: point(at: corners[index])) }
      }
    }
    path.closeSubpath()
  }

  /// The part of a curve that the corners follow from their first, and how many sides it stands for.
  private func curve(along corners: ArraySlice<GridPoint>) -> (Curve, sides: Int)? {
    let start = corners.startIndex
    guard corners.count > 2, let first = origins[corners[start + 1]] else { return nil }
    for direction in [1, -1] {
      guard let from = parameter(of: corners[start], beside: first, toward: -direction) else { continue }
      var last = first
      var end = start + 2
      while end < corners.endIndex - 1, origins[corners[end]] == Origin(curve: last.curve, step: last.step + direction)
      {
        last.step += direction
        end += 1
      }
      let (whole, steps) = curves[first.curve]
      let beyond = parameter(of: corners[end], beside: last, toward: direction)
      if beyond == nil { end -= 1 }
      let to = beyond ?? Double(last.step) / Double(steps)
      var part = direction > 0 ? whole.part(from: from, to: to) : whole.part(from: to, to: from).reversed
      part.moveEnds(to: point(at: corners[start]), point(at: corners[end]))
      return (part, end - start)
    }
    return nil
  }

  /// Where a point lies on a curve, if it is on the chord that leaves `origin` in a direction.
  private func parameter(of place: GridPoint, beside origin: Origin, toward direction: Int) -> Double? {
    let (curve, steps) = curves[origin.curve]
    func vector(to target: GridPoint, from base: GridPoint) -> Point {
      Point(Double(target.x - base.x), Double(target.y - base.y))
    }
    func corner(_ step: Int) -> GridPoint {
      grid.snap(step == steps ? curve.end : curve.point(at: Double(step) / Double(steps)))
    }
    let chord = vector(to: corner(origin.step + direction), from: corner(origin.step))
    let offset = vector(to: place, from: corner(origin.step))
    let slack = 2 * GridEdge.snappingError / chord.length
    let along = offset.dot(chord) / chord.dot(chord)
    guard along > 0, along < 1 + slack, abs(offset.cross(chord)) / chord.dot(chord) < slack else { return nil }
    return (Double(origin.step) + Double(direction) * (along > 1 - slack ? 1 : along)) / Double(steps)
  }
}

extension Curve {
  fileprivate mutating func moveEnds(to newStart: Point, _ newEnd: Point) {
    control1 = control1 + (newStart - start)
    control2 = control2 + (newEnd - end)
    start = newStart
    end = newEnd
  }
}
