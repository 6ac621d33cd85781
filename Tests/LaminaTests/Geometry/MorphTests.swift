import Lamina
import Testing

@Suite struct MorphTests {
  let frame = Rect(x: 10, y: 10, width: 40, height: 40)

  func picture(_ path: Path, eoFill: Bool = false) throws -> Image {
    try draw(60, 60) { path.fill(style: FillStyle(eoFill: eoFill)) }
  }

  @Test func theEndsAreTheOriginalPaths() throws {
    let (from, to) = (Path(ellipseIn: frame), try Path(svgData: "M0 0Q9 9 30 0M5 5h9v9z"))
    let morph = PathMorph(from: from, to: to)
    #expect(morph.path(at: 0) == from && morph.path(at: 1) == to)
  }

  @Test(arguments: 0..<12) func aReversedRestartedCopyStandsStill(seed: Int) throws {
    var dice = Dice(seed: seed)
    let corners = dice.simplePolygon(around: Point(30, 30), radius: 28)
    let start = dice.pick(Array(corners.indices))
    let copy = Path(polygon: (corners[start...] + corners[..<start]).reversed())
    let half = Path(polygon: corners).interpolated(to: copy, fraction: 0.5)
    #expect(try picture(half).largestDifference(from: picture(copy)) <= 2)
  }

  @Test func squareToCircleDoesNotTwist() throws {
    let half = try picture(Path(frame).interpolated(to: Path(ellipseIn: frame), fraction: 0.5))
    #expect(half.inkBounds == frame)
    #expect(half.errors { half[59 - $0, $1].premultiplied }.largest <= 3)
    #expect(half.area > 400 * .pi && half.area < 1600)
  }

  @Test func aManualStartOverridesTheMatch() throws {
    let half = PathMorph(from: Path(frame), to: Path(frame), startOffset: 0.25).path(at: 0.5)
    expectNear([try picture(half).area], [800], within: 1)
  }

  @Test(arguments: [0.2, 0.5, 0.8]) func ringToFrameKeepsItsHole(fraction: Double) throws {
    let ring = try Path(
      svgData: "M50 30A20 20 0 0 1 10 30A20 20 0 0 1 50 30ZM40 30A10 10 0 0 0 20 30A10 10 0 0 0 40 30Z")
    let between = try picture(
      ring.interpolated(to: Path(svgData: "M20 20h20v20h-20zM10 10v40h40v-40z"), fraction: fraction))
    #expect(between[30, 30].alpha == 0 && between[14, 30].alpha == 255 && between[30, 45].alpha == 255)
  }

  @Test func cornersGoToCorners() throws {
    let half = try Path(svgData: "M0 0H40V10H0Z").interpolated(to: Path(svgData: "M30 20V0H0V20Z"), fraction: 0.5)
    #expect(try picture(half) == picture(Path(Rect(x: 0, y: 0, width: 35, height: 15))))
  }

  @Test func aTrianglesTipSplitsIntoASide() throws {
    let half = try Path(svgData: "M0 0L40 20L0 40Z").interpolated(to: Path(svgData: "M40 40V0H0V40Z"), fraction: 0.5)
    #expect(try picture(half).largestDifference(from: picture(Path(svgData: "M0 0L40 10V30L0 40Z"))) <= 1)
  }

  @Test func openPathsStayOpenAndTakeTheShortWay() throws {
    let half = try Path(svgData: "M0 0H10").interpolated(to: Path(svgData: "M10 4H0"), fraction: 0.5)
    #expect(!half.elements.contains(.closeSubpath))
    expectNear(half.boundingRect.numbers, [0, 2, 10, 0])
  }

  @Test(arguments: [
    ("M12 8L52 30L12 52Z", "M12 8h14v44h-14zM36 8h14v44h-14z"),
    ("M5 5h9v9h-9zM40 5h9v9h-9z", "M5 40h9v9h-9zM25 40h9v9h-9zM45 40h9v9h-9z"),
  ])
  func piecesComeAndGoWithoutAJump(from: String, to: String) throws {
    let morph = try PathMorph(from: Path(svgData: from), to: Path(svgData: to))
    let areas = try stride(from: 0, through: 1, by: 0.05).map { try picture(morph.path(at: $0)).area }
    #expect(zip(areas, areas.dropFirst()).allSatisfy { abs($0 - $1) < 0.08 * areas[0] })
  }

  @Test func aMiddleLineGoesUnlessItIsInPlace() throws {
    let menu = try Path(svgData: "M3 6h18M3 12h18M3 18h18")
    let cross = try menu.interpolated(to: Path(svgData: "M6 6L18 18M6 18L18 6"), fraction: 0.5).contours[1]
    let arrow = try menu.interpolated(to: Path(svgData: "M19 12H5M12 19l-7-7 7-7"), fraction: 0.5).contours[1]
    expectNear([cross.start.x, cross.start.y, arrow.start.x, arrow.start.y], [7.5, 12, 4, 12])
  }

  @Test func aStrokedPieceIsNotCut() throws {
    let values = #"["M12 8L52 30L12 52Z", "M12 8h14v44h-14zM36 8h14v44h-14z"]"#
    let layer = #"{"stroke": {"width": 2}, "animate": {"path": {"values": \#(values)}}}"#
    // The second bar starts as a dot of the stroke's width.
    expectNear([try draw(60, layers: layer, time: 0.001).area], [try draw(60, layers: layer).area + 4], within: 1)
  }

  func lines(_ data: String) throws -> SVG {
    try SVG(
      data:
        "<svg width='60' height='60' fill='none' stroke='black' stroke-width='8' stroke-linecap='round'><path d='\(data)'/></svg>"
        .utf8)
  }

  @Test(.needsSVG, arguments: [false, true]) func anIconsSpareLineThinsAway(isReversed: Bool) throws {
    let icons = try [lines("M10 50h40M10 10h20"), lines("M10 50h40")]
    let morph = try Scene(morphing: isReversed ? icons.reversed() : icons, easing: .linear)
    for left in [0.75, 0.5, 0.1, 0.01] {
      let spare = (20 * 8 + 16 * .pi) * left * left
      expectNear([try morph.render(time: isReversed ? left : 1 - left).area], [320 + 16 * .pi + spare], within: 1)
    }
  }

  @Test(.needsSVG, arguments: [Easing.linear, .spring(response: 2, dampingFraction: 0.3)])
  func theLastFrameOfAMorphIsItsTarget(easing: Easing) throws {
    let (folder, target) = (try Folder(), try lines("M10 50h40"))
    var morph = try Scene(morphing: [lines("M10 10v40M30 10h20"), target], easing: easing)
    morph.framesPerSecond = 4
    try morph.write(toFile: folder["%d.png"])
    #expect(try folder.names.count == 4 && Image(contentsOfFile: folder["3.png"]) == draw(60, 60) { target })
  }

  @Test func shapesAnimateThroughTheirData() {
    #expect(
      RoundedRectangle(cornerRadius: 0).interpolated(to: RoundedRectangle(cornerRadius: 8), fraction: 0.25).cornerRadius
        == 2)
    #expect(AnimatableVector([2]).interpolated(to: AnimatableVector([4, 8]), fraction: 0.5).values == [3, 4])
  }
}
