import Lamina
import Testing

@Suite struct StrokeTests {
  func picture(_ data: String, _ style: StrokeStyle) throws -> Image {
    try draw(60, 60) { try Path(svgData: data).stroke(.black, style: style) }
  }

  @Test(arguments: [(LineCap.butt, 0), (.square, 100), (.round, 25 * Double.pi)]) func capsAddTheirArea(
    cap: LineCap, extra: Double
  ) throws {
    let style = StrokeStyle(lineWidth: 10, lineCap: cap)
    expectNear([try picture("M15 10L39 42", style).area], [400 + extra], within: 0.4)
    expectNear(try ["M30 30h0", "M30 30z"].map { try picture($0, style).area }, [extra, extra], within: 0.4)
    #expect(try picture("M30 30", style).area == 0)
  }

  @Test(arguments: [(LineJoin.miter, 10, 25), (.miter, 1.4, 12.5), (.bevel, 10, 12.5), (.round, 10, 6.25 * Double.pi)])
  func joinsAddTheirArea(join: LineJoin, limit: Double, corner: Double) throws {
    let style = StrokeStyle(lineWidth: 10, lineJoin: join, miterLimit: limit)
    expectNear([try picture("M10 10H40V40", style).area], [575 + corner], within: 0.3)
    expectNear([try picture("M10 10H40V40H10Z", style).area], [1100 + 4 * corner], within: 0.6)
  }

  /// With round caps and joins, a stroke is the set of points near its path, however it bends and crosses.
  @Test(arguments: 0..<10) func aRoundStrokeHoldsThePointsNearItsCurve(seed: Int) throws {
    var dice = Dice(seed: seed)
    let (points, radius) = ((0..<4).map { _ in dice.point(0, 40) }, dice.pick([1.5, 5, 16]))
    let trace = (0...300).map { step -> Point in
      var row = points
      while row.count > 1 {
        row = zip(row, row.dropFirst()).map { $0.interpolated(to: $1, fraction: Double(step) / 300) }
      }
      return row[0]
    }
    let curve = Path {
      $0.move(to: points[0])
      $0.addCurve(to: points[3], control1: points[1], control2: points[2])
    }
    let image = try draw(40, 40) {
      curve.stroke(.black, style: StrokeStyle(lineWidth: 2 * radius, lineCap: .round, lineJoin: .round))
    }
    let wrong = image.places.filter { x, y in
      let distance = trace.reduce(Double.infinity) { min($0, hypot($1.x - Double(x) - 0.5, $1.y - Double(y) - 0.5)) }
      return abs(distance - radius) > 0.85 && image[x, y].alpha != (distance < radius ? 255 : 0)
    }
    #expect(wrong.isEmpty)
  }

  @Test func aStrokeWiderThanItsCircleHasNoHole() throws {
    let image = try draw(60, 60) { Circle().stroke(.black, lineWidth: 40).frame(width: 10, height: 10) }
    expectNear([image.area], [625 * .pi], within: 4)
  }

  @Test func aTranslucentStrokeCoversItselfOnce() throws {
    let image = try draw(60, 60) { try Path(svgData: "M0 30H60L30 60V0").stroke(.black.opacity(0.5), lineWidth: 8) }
    #expect(image.places.allSatisfy { image[$0.x, $0.y].alpha <= 128 } && image[30, 30].alpha == 128)
  }

  @Test(arguments: [
    ([4.0, 2], 0.0, "####--####--"), ([4, 2], 3, "#--####--###"), ([3], -1, "-###---###--"),
    ([0, 0], 0, "############"),
  ])
  func dashesFollowTheirPattern(dash: [Double], phase: Double, wanted: String) throws {
    let image = try picture("M0 1H60", StrokeStyle(lineWidth: 2, dash: dash, dashPhase: phase))
    #expect((0..<12).map { [255: "#", 0: "-"][image[$0, 0].alpha] ?? "?" }.joined() == wanted)
  }

  @Test func dashesOfNoLengthAreDots() throws {
    expectNear(
      [try picture("M10 10H50", StrokeStyle(lineWidth: 6, lineCap: .round, dash: [0, 10])).area], [45 * .pi], within: 1)
  }

  @Test func aBorderLiesInsideItsShape() throws {
    let image = try draw(40, 40) { Rectangle().strokeBorder(.black, lineWidth: 4).frame(width: 20, height: 20) }
    #expect(image.inkBounds == Rect(x: 10, y: 10, width: 20, height: 20) && image.area == 256)
    #expect(try image == draw(40, 40) { Color.clear.frame(width: 20, height: 20).border(.black, width: 4) })
  }
}
