import Lamina
import Testing

@Suite struct CoverageTests {
  /// The picture is more than one band high, and the polygons run off every side of it.
  @Test(arguments: 0..<24) func aSimplePolygonHasItsExactArea(seed: Int) throws {
    var dice = Dice(seed: seed)
    let polygon = dice.simplePolygon(around: dice.point(10, 30), radius: dice.pick([2, 12, 40, 3000]))
    let image = try draw(37, 41) { Path(polygon: polygon).fill(style: FillStyle(eoFill: seed % 2 == 0)) }
    #expect(image.errors { ink(exactArea(of: polygon, x: $0, y: $1)) }.largest <= 0.6)
  }

  @Test(arguments: [1.5, 7, 45.0]) func aCircleHasItsArea(radius: Double) throws {
    let image = try draw(100, 100) { Circle().frame(width: 2 * radius, height: 2 * radius).offset(x: 0.3) }
    // Four cubic curves enclose 0.03% more than a circle does.
    expectNear([image.area], [.pi * radius * radius * 1.0003], within: 0.1 + radius * 0.015)
  }

  /// The four cubic curves of a circle, as polygons of 512 corners.
  func ring(around centre: Point, radius: Double) -> [Point] {
    let handle = 4 * (2.0.squareRoot() - 1) / 3
    return (0..<512).map { index in
      let (t, s) = (Double(index % 128) / 128, 1 - Double(index % 128) / 128)
      let along = Point(angle: Double(index / 128) * .pi / 2) * radius
      let x = s * s * s + 3 * s * s * t + 3 * s * t * t * handle
      let y = t * t * t + 3 * s * t * t + 3 * s * s * t * handle
      return centre + along * x + Point(-along.y, along.x) * y
    }
  }

  @Test(arguments: [0.7, 1.5, 3, 6, 11, 24, 70]) func aCurveCoversItsTrueArea(radius: Double) throws {
    let centre = Point(12.3, 12.6) + Point(angle: radius) * max(radius - 10, 0)
    let circle = Path(
      ellipseIn: Rect(x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius))
    let truth = ring(around: centre, radius: radius)
    #expect(try draw(24, 24) { circle }.errors { ink(exactArea(of: truth, x: $0, y: $1)) }.largest <= 4)
  }

  @Test(arguments: [0.5, 2, 7, 30], 0..<3) func aCurvedStrokeCoversItsTrueArea(width: Double, seed: Int) throws {
    var dice = Dice(seed: seed)
    let curve = Path { path in
      path.move(to: dice.point(20, 30))
      path.addQuadCurve(to: dice.point(60, 80), control: Point(dice.roll(60, 90), dice.roll(10, 30)))
    }
    var scene = Scene(width: 100, height: 100) { curve.stroke(style: StrokeStyle(lineWidth: width, lineCap: .round)) }
    let image = try scene.render()
    scene.antialias = .exact
    #expect(try image.largestDifference(from: scene.render()) <= 5)
  }

  @Test func aSliverKeepsItsInk() throws {
    expectNear([try draw(200, 8) { try Path(svgData: "M0 2L200 6V6.1L0 2.1Z") }.area], [20], within: 0.4)
  }

  @Test func edgesStayExactFarFromTheOrigin() throws {
    let image = try draw(60_000, 2) { try Path(svgData: "M59990.25 0H59995.5V2H59990.25Z") }
    expectNear([59989, 59990, 59991, 59995].map { Double(image[$0, 0].alpha) }, [0, 191, 255, 128], within: 1)
  }

  @Test func manyWindingsStayInside() throws {
    let stack = Path { for _ in 0..<1000 { $0.addRect(Rect(x: 2, y: 2, width: 4, height: 4)) } }
    #expect(try draw(8, 8) { stack }.area == 16)
    #expect(try draw(8, 8) { stack.fill(style: FillStyle(eoFill: true)) }.area == 0)
  }

  @Test func aPathStaysSharpInPerspective() throws {
    let corners = [Point(18, 19), Point(22, 18.5), Point(21, 22)]
    let seen = corners.map { corner in
      let (x, y) = ((corner.x - 20) * 8, (corner.y - 20) * 8)
      return Point(20, 20) + Point(x * cos(0.7), y) * (1 / (1 + x * sin(0.7) / 40))
    }
    let camera = try Transform3D(css: "perspective(40) rotateY(0.7rad) scale(8)")
    let image = try draw(40, 40) { Path(polygon: corners).transform3DEffect(camera) }
    #expect(image.errors { ink(exactArea(of: seen, x: $0, y: $1)) }.largest <= 0.6)
  }
}
