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

  @Test(arguments: [false, true]) func selfCrossingPolygonsAverageCloseOnTheirEdges(isEvenOdd: Bool) throws {
    var (dice, errors) = (Dice(seed: 5), [Double]())
    for _ in 0..<6 {
      let polygon = (0..<9).map { _ in dice.point(1, 127) }
      let image = try draw(128, 128) { Path(polygon: polygon).fill(style: FillStyle(eoFill: isEvenOdd)) }
      for y in 0..<128 {
        for (x, truth) in scanlineCoverage(of: polygon, isEvenOdd: isEvenOdd, y: y, width: 128).enumerated() {
          let error = abs(Double(image[x, y].alpha) - 255 * truth)
          if truth > 0.001, truth < 0.999 { errors.append(error) } else { #expect(error < 4) }
        }
      }
    }
    #expect(errors.mean < 1.5)
  }

  @Test(arguments: [1.5, 7, 45.0]) func aCircleHasItsArea(radius: Double) throws {
    let image = try draw(100, 100) { Circle().frame(width: 2 * radius, height: 2 * radius).offset(x: 0.3) }
    // Four cubic curves enclose 0.03% more than a circle does.
    expectNear([image.area], [.pi * radius * radius * 1.0003], within: 0.1 + radius * 0.015)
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
