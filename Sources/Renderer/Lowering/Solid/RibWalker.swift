import LaminaGeometry
import LaminaSupport

/// A path from a solid's outline into it, on which each point is farther from all of the outline than the last.
final class Rib {
  fileprivate var stops: [(distance: Double, point: Point)]
  /// Of the bevel here. It is no more than the last stop's distance.
  var radius = 0.0

  fileprivate init(from foot: Point) { stops = [(0, foot)] }

  /// The point at a share of the radius from the outline.
  func point(at share: Double) -> Point {
    let distance = share * radius
    guard let next = stops.firstIndex(where: { $0.distance >= distance }), next > 0 else { return stops[0].point }
    let (from, to) = (stops[next - 1], stops[next])
    return from.point.mixed(with: to.point, (distance - from.distance) / (to.distance - from.distance))
  }
}

/// Finds ribs. Each step is the shortest that gains so much distance from every side nearby, so a rib goes straight in
/// until it meets a corner's mitre, and then follows that.
struct RibWalker {
  /// A rib ends where it would have to go farther than this to gain one unit: in points sharper than 33°.
  static let longestStride = 3.5
  /// In radii.
  private static let firstStep = 1e-4
  private static let steps = 5.0
  private static let halvings = 5
  private static let mostCellsAcross = 256.0
  private static let workPerSide = 3

  private let radius: Double
  private let budget: Budget
  private let corner: Point
  private let cellSize: Double
  private let columns: Int
  /// The sides of the outline, by the cell that their middle lies in. The outermost cells are empty.
  private var cells: [[(start: Point, end: Point)]]
  /// A step must have at least `gain` along `direction`.
  private var demands: [(direction: Point, gain: Double)] = []

  /// No side is longer than `spacing`.
  init(outline: [[Point]], radius: Double, spacing: Double, budget: Budget) {
    let box = Box(around: outline.joined())
    self.radius = radius
    self.budget = budget
    corner = box.min
    cellSize = max(
      radius * (1 + Self.longestStride / Self.steps) + spacing / 2, max(box.width, box.height) / Self.mostCellsAcross)
    columns = (box.width / cellSize).integer(0, 1 << 10) + 3
    cells = Array(repeating: [], count: columns * ((box.height / cellSize).integer(0, 1 << 10) + 3))
    for polygon in outline {
      for (start, end) in polygon.sides where start != end {
        cells[cell(of: start.mixed(with: end, 0.5))].append((start, end))
      }
    }
  }

  mutating func rib(from foot: Point, inward: Point) throws -> Rib {
    let rib = Rib(from: foot)
    // On the outline itself, its sides give no direction.
    var distance = radius * Self.firstStep
    var point = foot + inward * distance
    var heading = inward
    var gain = radius / Self.steps
    var halvings = 0
    var work = 0
    while distance < radius, halvings <= Self.halvings {
      let wanted = distance + gain > radius * 0.999 ? radius : distance + gain
      guard listDemands(at: point, heading: heading, toReach: wanted, from: distance, work: &work) else { break }
      if let step = shortestStep(work: &work), step.length <= Self.longestStride * (wanted - distance) {
        point = point + step
        heading = step * (1 / (wanted - distance))
        distance = wanted
        rib.stops.append((distance, point))
        rib.radius = distance
      } else {
        gain /= 2
        halvings += 1
      }
    }
    try budget.spend(work * Self.workPerSide, of: .work, on: "the bevel of an extrusion")
    return rib
  }

  private func cell(of point: Point) -> Int {
    let row = ((point.y - corner.y) / cellSize + 1).integer(1, cells.count / columns - 2)
    return row * columns + ((point.x - corner.x) / cellSize + 1).integer(1, columns - 2)
  }

  /// False if the point is not as far from the outline as it should be, as in a sliver.
  private mutating func listDemands(
    at point: Point, heading: Point, toReach wanted: Double, from distance: Double, work: inout Int
  ) -> Bool {
    let likelyStep = heading * (wanted - distance)
    demands.removeAll(keepingCapacity: true)
    let reach = wanted + Self.longestStride * (wanted - distance)
    let own = cell(of: point)
    for row in -1...1 {
      for index in own + row * columns - 1...own + row * columns + 1 {
        work += cells[index].count
        for (start, end) in cells[index] {
          let side = end - start
          let along = (point - start).dot(side) / side.dot(side)
          let away = point - (start + side * along.clamped(0, 1))
          guard away.dot(away) < reach * reach else { continue }
          let length = away.dot(away).squareRoot()
          let isOutside = along > 0 && along < 1 && side.cross(away) < 0
          guard length > 0, !isOutside || length > 2 * radius * Self.firstStep else { return false }
          // Any tangent to the distance from a side underrates it. The one at the step's likely end is nearly exact,
          // where the one at its start would push a rib away from the vertices beside its foot.
          let alongThen = (point + likelyStep - start).dot(side) / side.dot(side)
          let nearestThen = start + side * alongThen.clamped(0, 1)
          let demand: (direction: Point, gain: Double)
          if let direction = (point + likelyStep - nearestThen).unit, direction.dot(away) > 0 {
            demand = (direction, wanted - direction.dot(point - nearestThen))
          } else {
            demand = (away * (1 / length), wanted - length)
          }
          demands.append(demand)
          // With the greatest first, few of the others change the answer.
          if demand.gain > demands[0].gain { demands.swapAt(0, demands.count - 1) }
        }
      }
    }
    return true
  }

  /// Seidel's method: a step that fails a demand is moved along that demand's border, as little as the earlier ones allow.
  private func shortestStep(work: inout Int) -> Point? {
    let slack = radius * 1e-7
    var step = Point.zero
    for (index, (direction, gain)) in demands.enumerated() where step.dot(direction) < gain - slack {
      var least = -Double.infinity
      var most = Double.infinity
      work += index
      for earlier in demands[..<index] {
        let lack = earlier.gain - gain * earlier.direction.dot(direction) - slack
        let rate = earlier.direction.dot(direction.left)
        if rate > 0 {
          least = max(least, lack / rate)
        } else if rate < 0 {
          most = min(most, lack / rate)
        } else if lack > 0 {
          return nil
        }
      }
      guard least <= most else { return nil }
      step = direction * gain + direction.left * 0.0.clamped(least, most)
    }
    return step
  }
}
