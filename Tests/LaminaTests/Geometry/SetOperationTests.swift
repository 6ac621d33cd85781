import Lamina
import Testing

struct SetOperationTests {
  typealias Operation = (apply: (Path, Path, Bool) -> Path, keeps: (Bool, Bool) -> Bool)

  let operations: [Operation] = [
    ({ $0.union($1, eoFill: $2) }, { $0 || $1 }), ({ $0.intersection($1, eoFill: $2) }, { $0 && $1 }),
    ({ $0.subtracting($1, eoFill: $2) }, { $0 && !$1 }), ({ $0.symmetricDifference($1, eoFill: $2) }, { $0 != $1 }),
  ]

  func path(_ polygons: [[Point]]) -> Path { Path { for polygon in polygons { $0.addPath(Path(polygon: polygon)) } } }
  func box(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Path {
    Path(Rect(x: x, y: y, width: width, height: height))
  }

  /// By the shoelace formula, so a border that runs the wrong way or twice counts wrongly.
  func signedArea(_ path: Path, tolerance: Double = 1e-7) -> Double {
    path.polygons(tolerance: tolerance).reduce(0) { sum, polygon in
      polygon.sides.reduce(sum) { $0 + ($1.0 - polygon[0]).cross($1.1 - polygon[0]) / 2 }
    }
  }

  func curveCount(_ path: Path) -> Int { path.elements.count { if case .curve = $0 { true } else { false } } }

  /// The result must hold the right area, and wind once round it and round nothing else.
  func check(_ a: [[Point]], _ b: [[Point]], moved transform: Transform2D = .identity, slack: Double = 1e-7) throws {
    let back = try #require(transform.inverted())
    for isEvenOdd in [false, true] {
      let rule = FillRule(eoFill: isEvenOdd)
      for (apply, keeps) in operations {
        let result = apply(path(a).applying(transform), path(b).applying(transform), isEvenOdd).applying(back)
        let wrong = area(among: [a, b, result.polygons(tolerance: 1)]) {
          $0[2] != (keeps(rule.fills($0[0]), rule.fills($0[1])) ? 1 : 0)
        }
        #expect(wrong <= slack, "\(a) and \(b)")
      }
    }
  }

  @Test(arguments: 0..<12) func tanglesHaveTheirExactAreas(seed: Int) throws {
    var dice = Dice(seed: seed)
    try check([(0..<7).map { _ in dice.point(0, 10) }], [(0..<6).map { _ in dice.point(0, 10) }])
  }

  /// On a coarse lattice nearly every edge shares a line or a corner with another.
  @Test(arguments: 0..<24) func sharedEdgesAndCornersSurviveAnyScale(seed: Int) throws {
    var dice = Dice(seed: seed)
    func polygons() -> [[Point]] {
      (0..<2).map { _ in (0..<5).map { _ in Point(dice.pick([0, 1, 2, 3]), dice.pick([0, 1, 2, 3])) } }
    }
    let turned = Transform2D(rotationAngle: 0.3)
    let moves: [Transform2D] = [
      .identity, turned, turned.scaledBy(x: 1e140, y: 1e140), turned.scaledBy(x: 1e-140, y: 1e-140),
      Transform2D(rotationAngle: 1e-11), Transform2D(translationX: 1e6, y: -1e7).rotated(by: 2),
    ]
    try check(polygons(), polygons(), moved: moves[seed % moves.count], slack: 1e-6)
  }

  @Test(arguments: [0, 1e-15, 1e-13, 1e-12, 1e-11, 1e-10, 1e-8, 1e-5])
  func nearlyCoincidentLinesKeepTheArea(gap: Double) throws {
    var dice = Dice(seed: 3)
    let shape = (0..<5).map { _ in dice.point(0, 10) } + [Point(0, 5), Point(10, 5)]
    try check([shape], [shape.map { $0 + dice.point(-gap, gap) }])
  }

  @Test func abuttingShapesBecomeOneAndTouchingOnesStayTwo() {
    let joined = box(0.1, 0.1, 0.2, 0.7).union(box(0.3, 0.1, 0.4, 0.7))
    #expect(joined.points.count == 4 && Set(joined.points.map(\.x)) == [0.1, 0.7])
    let turn = Transform2D(rotationAngle: 1)
    #expect(box(0, 0, 3, 9).applying(turn).union(box(3, 2, 4, 5).applying(turn)).points.count == 8)
    #expect(box(0, 0, 1, 1).union(box(1, 1, 1, 1)).contours.count == 2)
    #expect(box(0, 1, 1, 1).union(box(1, 0, 1, 1)).contours.count == 2)
    #expect(box(0, 0, 1, 1).intersection(box(1, 0, 1, 1)).isEmpty)
  }

  @Test func curvesStayCurves() {
    let left = Path(ellipseIn: Rect(x: 0, y: 0, width: 2, height: 2))
    let lens = left.intersection(left.offsetBy(dx: 1, dy: 0))
    // Two unit circles through each other's centres share 2π/3 − √3/2. A circle of four cubics is a little large.
    expectNear([signedArea(lens)], [2 * .pi / 3 - 3.0.squareRoot() / 2], within: 1e-3)
    #expect(curveCount(lens) == 4 && lens.elements.count == 6)
    #expect(curveCount(left.union(left)) == 4 && left.subtracting(left).isEmpty)
    expectNear([signedArea(left.normalized())], [abs(signedArea(left))], within: 1e-9)
  }

  @Test(arguments: 0..<6) func curvedPartsAddUp(seed: Int) {
    var dice = Dice(seed: seed)
    func blob() -> Path {
      Path { path in
        path.move(to: dice.point(0, 10))
        for _ in 0..<3 {
          path.addCurve(to: dice.point(0, 10), control1: dice.point(0, 10), control2: dice.point(0, 10))
        }
      }
    }
    let (a, b) = (blob(), blob())
    let wanted = area(among: [a, b].map { $0.polygons(tolerance: 0.01) }) { $0[0] != 0 && $0[1] == 0 }
    expectNear([signedArea(a.subtracting(b), tolerance: 1e-3)], [wanted], within: 0.02)
    #expect(a.subtracting(b).elements.count < 120)
  }

  @Test func aStrokeThatCrossesItselfHasOneOutline() {
    let cross = Path { path in
      path.addLines([Point(0, 5), Point(10, 5)])
      path.addLines([Point(5, 0), Point(5, 10)])
    }
    let outline = cross.strokeOutline(StrokeStyle(lineWidth: 2))
    #expect(outline.points.count == 12 && signedArea(outline) == 36)
  }

  @Test(arguments: 0..<16) func aRoundPenCoversWhatIsNearItsPath(seed: Int) {
    var dice = Dice(seed: seed)
    var line = Path()
    line.move(to: dice.point(0, 10))
    for _ in 0..<3 { line.addCurve(to: dice.point(0, 10), control1: dice.point(0, 10), control2: dice.point(0, 10)) }
    if seed % 2 == 0 { line.closeSubpath() }
    // The widest holds the whole path.
    let radius = [0.5, 2, 5, 20][seed / 2 % 4]
    let outline = line.strokeOutline(StrokeStyle(lineWidth: 2 * radius, lineCap: .round, lineJoin: .round))
    let along = (0...400).map { line.trimmedPath(from: 0, to: max(Double($0) / 400, 1e-9)).currentPoint ?? .zero }
    for point in (0..<100).map({ _ in dice.point(-radius, 10 + radius) }) {
      let distance = along.map { ($0 - point).length }.min() ?? 0
      #expect(abs(distance - radius) < 0.1 || outline.contains(point) == (distance < radius))
    }
  }

  @Test func oddCoordinatesEndAtOnce() {
    let square = box(0, 0, 1, 1)
    for odd in [Double.nan, .infinity] { #expect(signedArea(square.union(box(0, 0, odd, 1))) == 1) }
    #expect(Path().union(Path()).isEmpty && box(0, 0, 0, 5).normalized().isEmpty)
    for size in [Double.greatestFiniteMagnitude, .leastNonzeroMagnitude * 64] {
      var wide = path([[Point(-size, -size), Point(size, -size), Point(0, size)]])
      #expect(wide.normalized().points.count == 3)
      wide.addCurve(to: Point(size, 0), control1: Point(-size, size), control2: Point(size, size))
      #expect(!wide.normalized().isEmpty)
    }
    expectNear([signedArea(box(-1e9, -1e9, 2e9, 2e9).intersection(box(0.1, 0.1, 0.7, 0.7)))], [0.49])
  }

  /// Every tooth is in the sweep at once, and none crosses another.
  @Test func theStepsGrowWithTheEdges() throws {
    let steps = try [1000, 10_000].map { teeth in
      var dice = Dice(seed: 1)
      let comb = (0..<2 * teeth).map { Point(Double($0), $0.isMultiple(of: 2) ? 0 : 1000) + dice.point(0, 0.5) }
      var total = 0
      _ = try [comb + [Point(Double(2 * teeth), -1), Point(0, -1)]].normalized(rule: .nonZero) { total += $0 }
      return total
    }
    #expect(steps[0] > 2000 && steps[1] < 11 * steps[0])
  }

  @Test func shapesCombineAsViews() throws {
    let image = try draw(40, 40) { Rectangle().subtracting(Circle()) }
    expectNear([image.area], [1600 - 400 * .pi], within: 1)
  }
}
