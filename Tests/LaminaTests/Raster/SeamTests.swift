import Lamina
import Testing

/// Subpaths that abut, at the default anti-aliasing.
@Suite struct SeamTests {
  func render(_ path: Path, _ rule: FillRule) throws -> Image {
    try draw(40, 40) { Layer(content: .path(path, fill: .color(.black), fillRule: rule)) }
  }

  @Test(arguments: [FillRule.nonZero, .evenOdd], 0..<4) func aJigsawMayWindBothWays(rule: FillRule, seed: Int) throws {
    var dice = Dice(seed: seed)
    let corners = (0..<100).map { Point(Double($0 % 10), Double($0 / 10)) * 5 + dice.point(-4, -2) }
    var jigsaw = Path()
    for cell in 0..<90 where cell % 10 != 9 {
      jigsaw.addPath(Path(polygon: dice.pick([[0, 1, 11, 10], [10, 11, 1, 0]]).map { corners[cell + $0] }))
    }
    #expect(try render(jigsaw, rule).errors { _, _ in ink(1) }.largest <= 1)
  }

  @Test(arguments: [
    "M0 0H20.5V40H0zM20.5 -3V45H40V-3z",
    "M0 0H40V10.5H0zM0 10.5V40H13.5V10.5zM13.5 10.5H40V40H13.5z",
    "M0 0H20C35 10 5 30 20.5 40H0zM40 0H20C35 10 5 30 20.5 40H40z",
    "M-9 -9H50L-9 50zM60 -19L-19 60H60z",
  ])
  func aSharedEdgeMayBeCurvedOrShorter(data: String) throws {
    let image = try scene(#"{"size": [40, 40], "layers": [{"path": "\#(data)"}]}"#).render()
    #expect(image.errors { _, _ in ink(1) }.largest <= 1)
  }

  /// The curves that lie outside the picture make most of the edges.
  @Test(arguments: [
    ("L20.5 40", "L20.5 40"), ("C20.5 5 20.5 9 20.5 40", "V50"), ("Q50 20 20.5 40", "Q50 20 20.5 40"),
    ("Q35.5 21 20.5 42", "C30.5 14 30.5 28 20.5 42"),
  ])
  func aSeamIsFoundAmongLongCurves(left: String, right: String) throws {
    let data = "M20.5 0\(left)C-600 600 -600 -560 20.5 0zM20.5 0\(right)C640 600 640 -560 20.5 0z"
    let image = try scene(#"{"size": [40, 40], "layers": [{"path": "\#(data)"}]}"#).render()
    #expect(image.errors { _, _ in ink(1) }.largest <= 1)
  }

  @Test func aHoleThatIsCutTwiceLeavesNoLine() throws {
    var path = Path(Rect(x: 0, y: 0, width: 40, height: 40))
    for _ in 0..<2 { path.addEllipse(in: Rect(x: 8.5, y: 9.5, width: 20, height: 17)) }
    #expect(try render(path, .evenOdd).errors { _, _ in ink(1) }.largest <= 1)
  }

  @Test func theOuterEdgeKeepsItsArea() throws {
    let (a, b, c, d) = (Point(3.2, 5.1), Point(33.3, 2.6), Point(36.5, 35.2), Point(6.1, 30.9))
    var halves = Path(polygon: [a, b, c])
    halves.addPath(Path(polygon: [a, d, c]))
    #expect(try render(halves, .nonZero).errors { ink(exactArea(of: [a, b, c, d], x: $0, y: $1)) }.largest <= 1)
  }
}
