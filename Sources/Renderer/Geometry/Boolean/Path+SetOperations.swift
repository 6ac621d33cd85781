// Each result has no crossings and no overlaps, so both fill rules fill it alike. Its outer borders run clockwise.
// Open subpaths count as closed, and a path with a coordinate that is not finite as empty.

extension Path {
  /// What either path fills. `eoFill` is the rule for both.
  public func union(_ other: Path, eoFill: Bool = false) -> Path { combined(with: other, eoFill: eoFill) { $0 || $1 } }

  /// What both paths fill.
  public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
    combined(with: other, eoFill: eoFill) { $0 && $1 }
  }

  /// What this path fills and the other does not.
  public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
    combined(with: other, eoFill: eoFill) { $0 && !$1 }
  }

  /// What just one of the paths fills.
  public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
    combined(with: other, eoFill: eoFill) { $0 != $1 }
  }

  /// The border of what the path fills. As in SwiftUI, the rule is even-odd unless it is said otherwise.
  public func normalized(eoFill: Bool = true) -> Path { union(Path(), eoFill: eoFill) }

  /// The border of the path's stroke, with none of the inner lines that `strokedPath` leaves where it overlaps itself.
  public func strokeOutline(_ style: StrokeStyle) -> Path {
    strokedPath(style).normalized(eoFill: false)
  }

  private func combined(with other: Path, eoFill: Bool, _ keeps: @escaping (Bool, Bool) -> Bool) -> Path {
    let operands = [self, other].map { $0.controlBox.hasArea ? $0 : Path() }
    guard let grid = SnapGrid(around: operands[0].controlBox.union(operands[1].controlBox)) else { return Path() }
    let extents = operands.filter { !$0.isEmpty }.map { max($0.controlBox.width, $0.controlBox.height) }
    var table = CurveTable(grid: grid, leastExtent: extents.min() ?? 0)
    let rule = FillRule(eoFill: eoFill)
    let sweep = BorderSweep(table.polygons(of: operands[0]), table.polygons(of: operands[1])) {
      keeps(rule.fills(Int($0.x)), rule.fills(Int($0.y)))
    }
    var result = Path()
    for polygon in sweep.border(report: { _ in }) { table.add(polygon, to: &result) }
    return result
  }
}

extension [[Point]] {
  /// The border of what polygons fill. `report` is told of the steps taken, a few for each edge and each crossing.
  package func normalized(rule: FillRule, report: (_ steps: Int) throws -> Void) throws -> [[Point]] {
    try border(with: [], report: report) { rule.fills(Int($0.x)) }
  }

  /// The border of what both groups fill by the nonzero rule.
  package func intersecting(_ other: [[Point]], report: (_ steps: Int) throws -> Void) throws -> [[Point]] {
    try border(with: other, report: report) { $0.x != 0 && $0.y != 0 }
  }

  private func border(
    with other: [[Point]], report: (_ steps: Int) throws -> Void, contains: @escaping (BorderSweep.Windings) -> Bool
  ) throws -> [[Point]] {
    let groups = [self, other].map { $0.filter { $0.allSatisfy(\.isFinite) } }
    let points = groups.joined().joined()
    guard let grid = SnapGrid(around: Box(around: points)) else { return [] }
    let snapped = groups.map { $0.map { $0.map(grid.snap) } }
    let originals = Dictionary(points.lazy.map { (grid.snap($0), $0) }) { first, _ in first }
    return try BorderSweep(snapped[0], snapped[1], contains: contains).border(report: report).map {
      $0.map { originals[$0] ?? grid.point(at: $0) }
    }
  }
}
