import Lamina
import Testing

/// One path that crosses, retraces or abuts itself, at the default anti-aliasing, against areas in `Double`.
@Suite struct OverlapTests {
  static let rules = [FillRule.nonZero, .evenOdd]
  /// Rounding to a byte, and corners in `Float`.
  static let allowed = 0.6

  func path(_ polygons: [[Point]]) -> Path {
    Path { path in
      for polygon in polygons { path.addPath(Path(polygon: polygon)) }
    }
  }

  func fill(_ polygons: [[Point]], _ rule: FillRule) -> Layer {
    Layer(content: .path(path(polygons), fill: .color(.black), fillRule: rule))
  }

  func error(of image: Image, against polygons: [[Point]], _ rule: FillRule) -> Double {
    let truth = trueMeans(side: image.width, among: [polygons]) { ink(rule.fills($0[0]) ? 1 : 0) }
    return image.errors { truth[$1][$0] }.largest
  }

  func error(filling polygons: [[Point]], _ rule: FillRule, side: Double = 12) throws -> Double {
    error(of: try draw(side, side) { fill(polygons, rule) }, against: polygons, rule)
  }

  /// The first reach puts every corner and crossing in a few pixels, and the last must be clipped.
  @Test(arguments: rules, [(4.0, 7.5), (-1, 13), (-400, 400), (-1e7, 1e7)])
  func aTangleHasItsTrueArea(rule: FillRule, reach: (Double, Double)) throws {
    var dice = Dice(seed: 1)
    for count in [4, 5, 8, 9, 17, 24] {
      let tangle = (0..<count).map { $0 % 3 == 0 ? dice.point(2, 10) : dice.point(reach.0, reach.1) }
      #expect(try error(filling: [tangle], rule) <= Self.allowed, "\(count) corners")
    }
  }

  /// Few places give level, upright, collinear and coincident edges, and corners that touch edges and each other.
  @Test(arguments: rules, 0..<24) func edgesMayLieOnEachOther(rule: FillRule, seed: Int) throws {
    var dice = Dice(seed: seed)
    let places = dice.pick([[-1, 0, 2.5, 3, 7.5, 8, 12], [1.5, 5.5, 9.5], [0.3, 3.4, 6.5, 9.6]])
    var polygons = (0..<dice.pick([1, 2, 4])).map { _ in
      (0..<dice.pick([3, 4, 6, 9])).map { _ in Point(dice.pick(places), dice.pick(places)) }
    }
    if seed % 3 == 0 { polygons.append(dice.pick([polygons[0], polygons[0].reversed()])) }
    #expect(try error(filling: polygons, rule) <= Self.allowed)
  }

  @Test(arguments: rules, [1e-2, 1e-4, 1e-6, 1e-9]) func edgesMayAlmostLieOnEachOther(rule: FillRule, gap: Double)
    throws
  {
    var dice = Dice(seed: 2)
    let polygon = (0..<6).map { _ in dice.point(1, 11) }
    let copies = (0..<3).map { _ in polygon.map { $0 + dice.point(-gap, gap) } }
    let knot = (0..<6).map { _ in polygon[0] + dice.point(-gap, gap) }
    #expect(try error(filling: copies + [knot], rule) <= Self.allowed)
  }

  @Test(arguments: rules) func nestedPolygonsNeedNotCross(rule: FillRule) throws {
    var dice = Dice(seed: 3)
    let rings = (0..<12).map { ring -> [Point] in
      let corners = (0..<5).map { Point(6, 6) + Point(angle: Double($0) * 0.4 * .pi) * (5.5 - 0.4 * Double(ring)) }
      return dice.pick([corners, corners.reversed()])
    }
    #expect(try error(filling: rings, rule) <= Self.allowed)
  }

  @Test(.needsSVG, arguments: rules, [1e-12, 1e12]) func thePathsOwnUnitsDoNotMatter(rule: FillRule, unit: Double)
    throws
  {
    var dice = Dice(seed: 4)
    let tangle = (0..<12).map { _ in dice.point(0, 12) }
    let points = tangle.map { "\($0.x * unit),\($0.y * unit)" }.joined(separator: " ")
    let name = rule == .evenOdd ? "evenodd" : "nonzero"
    let image = try draw(12, svg: "<polygon fill-rule='\(name)' transform='scale(\(1 / unit))' points='\(points)'/>")
    #expect(error(of: image, against: [tangle], rule) <= Self.allowed)
  }

  /// There a `Float` has steps of 1/256 of a pixel.
  @Test(arguments: rules) func aTangleMayLieFarFromTheOrigin(rule: FillRule) throws {
    var dice = Dice(seed: 5)
    let tangle = (0..<12).map { _ in dice.point(0, 8) }
    let image = try draw(60_000, 8) { fill([tangle.map { $0 + Point(59_990, 0) }], rule) }
    let truth = trueMeans(side: 8, among: [[tangle]]) { ink(rule.fills($0[0]) ? 1 : 0) }
    for y in 0..<8 { expectNear((0..<8).map { Double(image[59_990 + $0, y].alpha) }, truth[y].map(\.w), within: 2) }
  }

  /// So many edges and polygons are sorted before they are searched, along whichever axis suits them.
  @Test(arguments: rules, [Point(500, 6), Point(6, 500)]) func manyPolygonsHaveTheirTrueArea(
    rule: FillRule, size: Point
  )
    throws
  {
    var dice = Dice(seed: 6)
    let polygons = (0..<400).map { _ in
      let centre = Point(dice.roll(0, size.x), dice.roll(0, size.y))
      return (0..<4).map { _ in centre + dice.point(-3, 3) }
    }
    let image = try draw(500, 500) { fill(polygons, rule) }
    let near = polygons.filter { max($0[0].x, $0[0].y) < 18 }
    let truth = trueMeans(side: 12, among: [near]) { ink(rule.fills($0[0]) ? 1 : 0) }
    for y in 0..<12 {
      expectNear((0..<12).map { Double(image[$0, y].alpha) }, truth[y].map(\.w), within: Self.allowed)
    }
  }

  @Test(arguments: rules) func aClipAndAMaskHaveTheTrueArea(rule: FillRule) throws {
    var dice = Dice(seed: 7)
    let tangle = [(0..<14).map { _ in dice.point(0, 12) }]
    let style = FillStyle(eoFill: rule == .evenOdd)
    let clipped = try draw(12, 12) { Color.black.clipShape(path(tangle), style: style) }
    let masked = try draw(12, 12) { Color.black.mask { path(tangle).fill(style: style) } }
    #expect(error(of: clipped, against: tangle, rule) <= Self.allowed)
    #expect(error(of: masked, against: tangle, rule) <= Self.allowed)
  }

  @Test(arguments: rules) func aTangleInPerspectiveHasItsTrueArea(rule: FillRule) throws {
    var dice = Dice(seed: 8)
    let tangle = (0..<14).map { _ in dice.point(0, 12) }
    let seen = tangle.map { corner in
      let (x, y) = (corner.x - 6, corner.y - 6)
      return Point(6, 6) + Point(x * cos(0.7), y) * (1 / (1 + x * sin(0.7) / 20))
    }
    let camera = try Transform3D(css: "perspective(20) rotateY(0.7rad)")
    let image = try draw(12, 12) {
      path([tangle]).fill(style: FillStyle(eoFill: rule == .evenOdd)).transform3DEffect(camera)
    }
    #expect(error(of: image, against: [seen], rule) <= Self.allowed)
  }

  /// Each line is a rectangle. Half are drawn twice, as the shared sides of a table's cells are.
  @Test(arguments: [[], [2, 0.7]] as [[Double]], 0..<4) func aStrokeCoversWhatItsLinesDo(dash: [Double], seed: Int)
    throws
  {
    var dice = Dice(seed: seed)
    let radius = dice.pick([0.15, 0.4, 1])
    var lines = (0..<4).map { _ in (dice.point(0, 12), dice.point(0, 12)) }
    lines += [(Point(0, 3.3), Point(12, 3.3)), (Point(7.6, 0), Point(7.6, 12))]
    lines += lines.suffix(3).map { ($1, $0) }
    let rectangles = lines.flatMap { start, end in
      let length = (end - start).length
      let along = (end - start) * (1 / length)
      let side = Point(-along.y, along.x) * radius
      return stride(from: 0, to: length, by: dash.isEmpty ? length : dash[0] + dash[1]).map { from in
        let (a, b) = (start + along * from, start + along * min(from + (dash.first ?? length), length))
        return [a + side, b + side, b - side, a - side]
      }
    }
    let drawn = Path { path in
      for (start, end) in lines { path.addLines([start, end]) }
    }
    let image = try draw(12, 12) { drawn.stroke(style: StrokeStyle(lineWidth: 2 * radius, dash: dash)) }
    #expect(error(of: image, against: rectangles, .nonZero) <= Self.allowed)
  }

  @Test(.needsText, arguments: [9, 17.5, 40]) func glyphsThatOverlapCoverTheirUnion(size: Double) throws {
    var scene = Scene(width: 6 * size, height: 1.5 * size) {
      Text("Wol_l_g@").font(.custom("DejaVu Sans", size: size)).tracking(-0.27 * size)
    }
    let image = try scene.render()
    scene.antialias = .exact
    #expect(image.area > size * size / 2)
    #expect(try image.largestDifference(from: scene.render()) <= 4)
  }

  /// 4,000 corners make about two million crossings.
  @Test(arguments: rules) func millionsOfCrossingsAreScanned(rule: FillRule) throws {
    var dice = Dice(seed: 9)
    let tangle = (0..<4000).map { _ in dice.point(1, 199) }
    let image = try draw(200, 200) { fill([tangle], rule) }
    for y in [1, 4, 197] {
      let truth = scanlineCoverage(of: tangle, isEvenOdd: rule == .evenOdd, y: y, width: 200)
      expectNear((0..<200).map { Double(image[$0, y].alpha) }, truth.map { 255 * $0 }, within: 16)
    }
  }

  @Test(arguments: [1 << 16, 1 << 16 + 1]) func aPileOfAnyHeightKeepsItsEdge(count: Int) throws {
    let square = [Point(2.25, 2.3), Point(6, 2.3), Point(6, 6), Point(2.25, 6)]
    for rule in Self.rules {
      let image = try draw(8, 8) { fill(Array(repeating: square, count: count), rule) }
      #expect(error(of: image, against: rule.fills(count) ? [square] : [], rule) <= 1)
    }
  }
}
