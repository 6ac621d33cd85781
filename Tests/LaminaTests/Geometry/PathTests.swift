import Lamina
import Testing

/// The coordinates in the first tests were recorded from SwiftUI.
@Suite struct PathTests {
  let frame = Rect(x: 0, y: 0, width: 100, height: 60)

  func expectStart(of path: Path, _ wanted: [Double], sourceLocation: SourceLocation = #_sourceLocation) {
    expectNear(Array(path.numbers.prefix(wanted.count)), wanted, within: 0.001, sourceLocation: sourceLocation)
  }

  @Test func shapesStartAndRunAsInSwiftUI() {
    expectStart(of: Rectangle().path(in: frame), [0, 0, 100, 0, 100, 60, 0, 60])
    expectStart(of: Ellipse().path(in: frame), [100, 30, 100, 46.5685, 77.6142, 60, 50, 60])
    expectStart(of: Circle().path(in: frame), [80, 30, 80, 46.5685, 66.5685, 60, 50, 60])
    expectStart(
      of: RoundedRectangle(cornerRadius: 12, style: .circular).path(in: frame),
      [100, 30, 100, 48, 100, 54.6274, 94.6274, 60, 88, 60])
    #expect(RoundedRectangle(cornerRadius: -1).path(in: frame) == Path(frame))
  }

  @Test func continuousCorners() {
    let first: [Double] = [100, 30, 100, 41.656, 100, 46.9381, 100, 49.5791, 99.1011, 52.4221]
    let rest: [Double] = [97.9713, 55.5261, 95.5261, 57.9713, 92.4221, 59.1011, 89.5791, 60, 86.9381, 60, 81.656, 60]
    expectStart(of: RoundedRectangle(cornerRadius: 12).path(in: frame), first + rest)
    expectStart(of: Capsule().path(in: frame), [100, 30, 100, 30, 100, 31.2, 100, 35.4, 97.7527, 41.0552])
  }

  @Test func arcs() {
    func arc(to end: Double, clockwise: Bool = false) -> Path {
      Path {
        $0.addArc(
          center: Point(x: 50, y: 50), radius: 40, startAngle: .zero, endAngle: .degrees(end), clockwise: clockwise)
      }
    }
    expectStart(of: arc(to: 30), [90, 50, 90, 57.0215, 88.1517, 63.9192, 84.641, 70])
    let sweeps = [arc(to: -90), arc(to: 45, clockwise: true), arc(to: 450), arc(to: 0)].map {
      $0.length / 40 * 180 / .pi
    }
    expectNear(sweeps, [270, 315, 450, 0], within: 0.1)
    #expect(arc(to: 360).elements.last == .closeSubpath && arc(to: 450).elements.last != .closeSubpath)
  }

  @Test func trimsByLengthOverAllSubpaths() throws {
    let squares = try Path(svgData: "M0 0h10v10h-10zM20 0h10v10h-10z")
    expectNear(squares.trimmedPath(from: 0.25, to: 0.75).numbers, [10, 10, 0, 10, 0, 0, 20, 0, 30, 0, 30, 10])
    expectNear(Path(frame).trimmedPath(from: 0.1, to: 0.6).numbers, [32, 0, 100, 0, 100, 60, 68, 60])
    expectStart(
      of: try Path(svgData: "M0 0H100L50 60z").trimmedPath(from: 0.25, to: 0.75),
      [64.0512, 0, 100, 0, 50, 60, 41.0046, 49.2055])
    let start = Path(ellipseIn: Rect(x: 0, y: 0, width: 100, height: 100)).trimmedPath(from: 0.2, to: 0.8).numbers
      .prefix(2)
    expectNear(Array(start), [65.4856, 97.5557], within: 0.1)
    #expect(squares.trimmedPath(from: 0.6, to: 0.6).isEmpty)
  }

  @Test func boundsOfAStrokeAndOfACurve() throws {
    let outline = try Path(svgData: "M0 0H100L50 60z").strokedPath(StrokeStyle(lineWidth: 4))
    expectNear(outline.boundingRect.numbers, [-4.270083, -2, 108.540161, 65.1241], within: 1e-4)
    expectNear(try Path(svgData: "M0 0Q50 100 100 0").boundingRect.numbers, [0, 0, 100, 50])
  }

  @Test func containsFollowsTheFillRule() throws {
    let nested = try Path(svgData: "M0 0h9v9h-9zM3 3h3v3h-3z")
    #expect(nested.contains(Point(x: 4, y: 4)) && !nested.contains(Point(x: 4, y: 4), eoFill: true))
    #expect(Path(ellipseIn: frame).contains(Point(x: 15, y: 9)) && !Path(ellipseIn: frame).contains(Point(x: 14, y: 8)))
  }

  @Test(arguments: [
    ("m1 1 2 0v2h-2z", "M1 1L3 1L3 3L1 3Z"), ("M.5.5-1e1,2", "M0.5 0.5L-10 2"),
    ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0C1 1 2 1 3 0C4-1 5-1 6 0"),
    ("M0 0q1 1 2 0t2 0", "M0 0Q1 1 2 0Q3-1 4 0"), ("M0 0a5 5 0 0110 0", "M0 0A1 1 0 0 1 10 0"),
    ("M0 0A0 3 0 0 0 4 4", "M0 0L4 4"),
  ])
  func spellingsOfPathData(short: String, plain: String) throws {
    expectNear(try Path(svgData: short).numbers, try Path(svgData: plain).numbers)
  }

  @Test func arcFlagsChooseAmongFourArcs() throws {
    let lengths = try ["0 0", "0 1", "1 0", "1 1"].map { try Path(svgData: "M10 0A10 10 0 \($0) 0 10").length }
    expectNear(lengths, [5 * .pi, 5 * .pi, 15 * .pi, 15 * .pi], within: 0.01)
    #expect(try Path(svgData: "M10 0A10 10 0 0 1 0 10").point(at: 0.5).x > 7)
  }

  @Test func badPathDataNamesTheCharacter() {
    #expect(failure { try Path(svgData: "M0 0L5") } == "path data needs a number at character 7")
    #expect(failure { try Path(svgData: "L1 1") }.contains("M first"))
  }

  @Test func pointsAtEvenSteps() {
    expectNear(Path(frame).controlPoints(count: 4).values, [0, 0, 80, 0, 100, 60, 20, 60])
    #expect(Path().controlPoints(count: 1).values == [0, 0])
  }
}
