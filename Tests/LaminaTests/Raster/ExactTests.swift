import Lamina
import Testing

/// Exact mode in the plane, against areas that are worked out in `Double`.
@Suite struct ExactTests {
  /// Rounding to straight alpha may cost a level, and slabs and faint layers the rest. The promise is 4.
  static let allowed = 1.6

  func fill(_ polygons: [[Point]], _ color: Color, rule: FillRule = .nonZero) -> Layer {
    let path = Path { path in
      for polygon in polygons { path.addPath(Path(polygon: polygon)) }
    }
    return Layer(content: .path(path, fill: .color(color), fillRule: rule))
  }

  func expectExact(
    _ layers: [Layer], side: Int = 12, among groups: [[[Point]]], sourceLocation: SourceLocation = #_sourceLocation,
    color: ([Int]) -> SIMD4<Double>
  ) throws {
    let truth = trueMeans(side: side, among: groups, color: color)
    let image = try drawExactly(side, Layer(sublayers: layers))
    #expect(image.area > 1, sourceLocation: sourceLocation)
    #expect(image.errors { truth[$1][$0] }.largest <= Self.allowed, sourceLocation: sourceLocation)
  }

  @Test(arguments: 0..<12) func aTangleHasItsTrueArea(seed: Int) throws {
    var dice = Dice(seed: seed)
    let rule = seed % 2 == 0 ? FillRule.nonZero : .evenOdd
    // The smallest put every corner and crossing in a few pixels.
    let reach = [(4.0, 7.5), (-1, 13), (-40, 50)][seed % 3]
    let tangle = (0..<24).map { _ in dice.point(reach.0, reach.1) }
    try expectExact([fill([tangle], .black, rule: rule)], among: [[tangle]]) { ink(rule.fills($0[0]) ? 1 : 0) }
  }

  /// Corners on a grid of half pixels give level, upright and coincident edges, and edges through pixels' corners.
  @Test(arguments: 0..<16) func edgesMayLieOnEachOtherAndOnPixelSides(seed: Int) throws {
    var dice = Dice(seed: seed)
    let rule = seed % 2 == 0 ? FillRule.nonZero : .evenOdd
    let places = [-1, 0, 2.5, 3, 7.5, 8, 12]
    let groups = (0..<3).map { _ in
      (0..<2).map { _ in (0..<5).map { _ in Point(dice.pick(places), dice.pick(places)) } }
    }
    let colors = groups.map { _ in dice.color(opacity: dice.pick([1, 0.5])) }
    try expectExact(zip(groups, colors).map { fill($0, $1, rule: rule) }, among: groups) { windings in
      zip(windings, colors).reduce(.zero) { rule.fills($1.0) ? over(premultiplied($1.1), $0) : $0 }
    }
  }

  @Test(arguments: 0..<6) func manyShapesHideAndTintEachOther(seed: Int) throws {
    var dice = Dice(seed: seed)
    // With so many in so little room, a pixel has too many shapes for its shards to be merged.
    let (count, reach) = seed < 3 ? (8, 12.0) : (20, 3.0)
    let groups = (0..<count).map { _ in [(0..<3).map { _ in dice.point(0, reach) }] }
    let colors = groups.map { _ in dice.color(opacity: dice.pick([1, 0.5, 0.1])) }
    try expectExact(zip(groups, colors).map { fill($0, $1) }, among: groups) { windings in
      zip(windings, colors).reduce(.zero) { $1.0 != 0 ? over(premultiplied($1.1), $0) : $0 }
    }
  }

  @Test(arguments: 0..<4) func aJigsawHasNoSeams(seed: Int) throws {
    var dice = Dice(seed: seed)
    let corners = (0..<100).map { Point(Double($0 % 10), Double($0 / 10)) * 5 + dice.point(-4, -1) }
    let cells: [Int] = (0..<90).filter { $0 % 10 != 9 }
    let pieces = cells.flatMap { cell in [[0, 1, 10], [1, 10, 11]].map { $0.map { cell + $0 } } }
    let color = Color.red.opacity(seed % 2 == 0 ? 1 : 0.6)
    let image = try drawExactly(40, Layer(sublayers: pieces.map { fill([$0.map { corners[$0] }], color) }))
    #expect(image.errors { _, _ in premultiplied(color) }.largest < 1e-9)
  }

  @Test func aShapeUnderItsTwinLeavesNoFringe() throws {
    let disc = Path(ellipseIn: Rect(x: 2.3, y: 1.8, width: 25, height: 21))
    let twins = [Color.red, .blue].map { Layer(content: .path(disc, fill: .color($0))) }
    #expect(try drawExactly(30, Layer(sublayers: twins)) == drawExactly(30, twins[1]))
  }

  @Test func curvesAreFlattenedFinely() throws {
    let (centre, radius) = (Point(30.3, 29.6), 27.0)
    let disc = Path(ellipseIn: Rect(x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius))
    let circle = (0..<600).map { centre + Point(angle: Double($0) * .pi / 300) * radius }
    let image = try drawExactly(60, Layer(content: .path(disc, fill: .color(.black))))
    #expect((0..<60).allSatisfy { abs(Double(image[$0, 9].alpha) - 255 * exactArea(of: circle, x: $0, y: 9)) < 3 })
  }

  /// A stroke with bevels is its segments' rectangles and a triangle at each joint.
  @Test(arguments: 0..<6) func aStrokeThatCrossesItselfCountsOnce(seed: Int) throws {
    var dice = Dice(seed: seed)
    let (points, width) = ((0..<7).map { _ in dice.point(0, 12) }, dice.pick([0.3, 1, 2.5]))
    let sides = zip(points, points.dropFirst()).map { Point($1.y - $0.y, $0.x - $1.x) * (width / 2 / ($1 - $0).length) }
    let bars = sides.enumerated().map { [points[$0] + $1, points[$0 + 1] + $1, points[$0 + 1] - $1, points[$0] - $1] }
    let joints = (1..<sides.count).map { index -> [Point] in
      let outward = sides[index - 1].cross(sides[index]) > 0 ? 1.0 : -1
      return [points[index], points[index] + sides[index - 1] * outward, points[index] + sides[index] * outward]
    }
    let stroke = Layer.Stroke(.color(.black), style: StrokeStyle(lineWidth: width, lineJoin: .bevel))
    let line = Path { $0.addLines(points) }
    try expectExact([Layer(content: .path(line, stroke: stroke))], among: (bars + joints).map { [$0] }) {
      ink($0.dropLast().contains { $0 != 0 } ? 1 : 0)
    }
  }

  @Test(arguments: 0..<8) func groupsClipsMasksAndBlendsActOnEachShard(seed: Int) throws {
    var dice = Dice(seed: seed)
    let shapes = (0..<4).map { _ in [dice.simplePolygon(around: dice.point(5, 7), radius: 9)].filter { $0.count < 30 } }
    let frame = Rect(x: 1.5, y: 0.3, width: 9.2, height: 10.4)
    let clip = [Point(1.5, 0.3), Point(10.7, 0.3), Point(10.7, 10.7), Point(1.5, 10.7)]
    let colors = [dice.color(), dice.color(), dice.color(opacity: 0.5), Color.black.opacity(0.8)]
    let mode = dice.pick([BlendMode.normal, .multiply, .difference, .hue])
    func moved(_ index: Int) -> Layer { fill(shapes[index].map { $0.map { $0 - frame.origin } }, colors[index]) }
    let group = Layer(frame: frame) {
      ($0.sublayers, $0.masksToBounds, $0.opacity, $0.blendMode) = ([moved(1), moved(2)], true, 0.7, mode)
      $0.mask = Layer(sublayers: [Layer { $0.background = .color(Color.black.opacity(0.3)) }, moved(3)])
    }
    let paper = Layer { $0.background = .color(.teal) }
    try expectExact([paper, fill(shapes[0], colors[0]), group], among: shapes + [[clip]]) { windings in
      let paints = zip(windings, colors).map { $0 != 0 ? premultiplied($1) : .zero }
      let back = over(paints[0], premultiplied(.teal))
      let front = over(paints[2], paints[1]) * (windings[4] != 0 ? 0.7 : 0) * over(paints[3], ink(0.3)).w / 255
      guard front.w > 0 else { return back }
      let mixed = blended(SIMD3(front.x, front.y, front.z) / front.w, over: SIMD3(back.x, back.y, back.z) / 255, mode)
      return over(SIMD4(mixed, 1) * front.w, back)
    }
  }

  @Test(arguments: 0..<4) func layersInPerspectiveAbutAndHideExactly(seed: Int) throws {
    var dice = Dice(seed: seed)
    let (yaw, eye) = (dice.roll(-1, 1), 20.0)
    func seen(_ point: Point) -> Point {
      let depth = -(point.x - 6) * sin(yaw)
      return Point(6, 6) + Point((point.x - 6) * cos(yaw), point.y - 6) * (eye / (eye - depth))
    }
    let corners = (0..<5).map { _ in dice.point(0, 12) }
    let triangles = (0..<3).map { Array(corners[$0..<$0 + 3]) }
    let colors = triangles.map { _ in dice.color(opacity: dice.pick([1, 0.6])) }
    let turned = Layer {
      $0.sublayers = zip(triangles, colors).map { fill([$0], $1) }
      $0.transform = Transform3D(perspective: eye).rotated(by: yaw, x: 0, y: 1, z: 0)
    }
    try expectExact([turned], among: triangles.map { [$0.map(seen)] }) { windings in
      zip(windings, colors).reduce(.zero) { $1.0 != 0 ? over(premultiplied($1.1), $0) : $0 }
    }
  }

  @Test(arguments: 0..<4) func planesThatCrossMatchARayCast(seed: Int) throws {
    var dice = Dice(seed: seed)
    let squares = (0..<3).map { _ in
      SpaceTests.Square(
        at: SIMD3(dice.roll(4, 6), dice.roll(4, 6), dice.roll(-1, 1)), side: 8, yaw: dice.roll(-1.2, 1.2),
        pitch: dice.roll(-1, 1), color: dice.color(opacity: dice.pick([1, 0.6])))
    }
    let space = Layer {
      ($0.preserves3D, $0.sublayerTransform, $0.sublayers) = (true, Transform3D(perspective: 20), squares.map(\.layer))
    }
    let (eye, quads) = (SIMD3<Double>(5, 5, 20), squares.map(\.quad))
    let errors = try drawExactly(10, space).errors { x, y in
      scatteredMean(x, y) { castRay(from: eye, along: SIMD3($0.x, $0.y, 0) - eye, into: quads) }
    }
    #expect(errors.largest < 3)
  }

  @Test(arguments: 0..<4) func trianglesOfAMeshHaveTheirTrueAreas(seed: Int) throws {
    var dice = Dice(seed: seed)
    let triangles = (0..<4).map { _ in (0..<3).map { _ in dice.point(-2, 14) } }
    let colors = triangles.map { _ in dice.pick([Color.black, .white, .red, .blue]) }
    let mesh = try Mesh(
      positions: triangles.enumerated().flatMap { z, corners in corners.map { Point3D(x: $0.x, y: $0.y, z: Double(z)) }
      },
      triangles: (0..<4).map { (3 * $0, 3 * $0 + 1, 3 * $0 + 2) }, colors: colors.flatMap { [$0, $0, $0] })
    try expectExact([Layer(content: .mesh(mesh))], among: triangles.map { [$0] }) { windings in
      zip(windings, colors).reduce(.zero) { $1.0 != 0 ? premultiplied($1.1) : $0 }
    }
  }

  @Test func tooManyCrossingsInAPixelAreRefused() throws {
    var dice = Dice(seed: 1)
    let knot = fill([(0..<3000).map { _ in dice.point(2, 4) }], .black, rule: .evenOdd)
    var scene = Scene(width: 8, height: 8) { knot }
    scene.antialias = .exact
    var options = RenderOptions()
    options.limits.work = 100_000
    #expect(failure { try scene.render(options: options) }.contains("exact mode"))
  }

  @Test func theOptionsOutrankTheScene() throws {
    let halves = #"[{"frame": [0, 0, 1.5, 3], "background": "red"}, {"frame": [1.5, 0, 1.5, 3], "background": "red"}]"#
    let scene = try scene(#"{"size": [3, 3], "antialias": "exact", "layers": \#(halves)}"#)
    var options = RenderOptions()
    options.antialias = .area
    #expect(try scene.render()[1, 1].alpha == 255 && scene.render(options: options)[1, 1].alpha < 200)
  }
}
