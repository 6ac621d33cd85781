import Lamina
import Testing

@Suite(.needsSVG) struct SVGPaintTests {
  @Test(arguments: [
    ("normal", 2), ("stroke", 2), ("markers", 1), ("markers stroke", 0), ("fill markers", 1), ("oops", 2),
  ])
  func whatComesLastInThePaintOrderShows(order: String, channel: Int) throws {
    let marker = "<marker id='m' markerUnits='userSpaceOnUse'><rect width='3' height='3' fill='blue'/></marker>"
    let shape =
      "<path d='M2 2H9V9H2z' fill='red' stroke='lime' stroke-width='4' marker-start='url(#m)' paint-order='\(order)'/>"
    #expect(try draw(9, svg: marker + shape)[2, 2].channels.firstIndex(of: 255) == channel)
  }

  @Test func aMarkerTakesTheGradientOfItsLineWhereItLies() throws {
    let ramp =
      "<linearGradient id='g' gradientUnits='userSpaceOnUse' x2='20'><stop/><stop offset='1' stop-color='red'/></linearGradient>"
    let marker = "<marker id='m' orient='90' overflow='visible'><circle r='4' fill='context-stroke'/></marker>"
    let image = try draw(20, svg: ramp + marker + "<path d='M0 10H15' stroke='url(#g)' marker-end='url(#m)'/>")
    expectNear([13, 16].map { Double(image[$0, 8].red) }, [255 * 13.5 / 20, 255 * 16.5 / 20], within: 1)
  }

  @Test func aUseLendsItsInks() throws {
    let shape =
      "<defs><rect id='r' width='9' height='9' fill='context-stroke'/></defs><use href='#r' stroke='lime' stroke-width='0'/>"
    expectColor(try draw(9, svg: shape)[4, 4], 0, 255, 0)
  }

  @Test func aStrokeThatDoesNotScaleKeepsItsWidthOnEverySide() throws {
    let shape =
      "<rect x='1' y='2' width='2' height='4' fill='none' stroke='red' stroke-width='2' vector-effect='non-scaling-stroke'/>"
    let image = try draw(40, svg: "<g transform='scale(10 5)'>\(shape)</g>")
    #expect(image.inkBounds.numbers == [9, 9, 22, 22] && image.area == 22 * 22 - 18 * 18)
  }

  @Test func aGradientBetweenEqualCirclesIsAStep() throws {
    let ramp =
      "<radialGradient id='g' fr='0.5'><stop stop-color='red'/><stop offset='1' stop-color='blue'/></radialGradient>"
    let image = try draw(20, svg: ramp + "<rect width='20' height='20' fill='url(#g)'/>")
    #expect([image[1, 10], image[1, 1]].map(\.channels) == [[255, 0, 0, 255], [0, 0, 255, 255]])
  }

  @Test func theCommandColoursAnIconAndCanBeStrict() throws {
    let folder = try Folder()
    try folder.write(
      "a.svg", "<svg width='2' height='2'><circle r='9' fill='currentColor'/><video/><audio/></svg>".utf8)
    #expect(try folder.run("lamina render a.svg --color 'hsl(120 100% 50%)' -o o.png").status == 0)
    let strict = try folder.run("lamina render a.svg --strict --quiet -o o.png")
    #expect(strict.status == 2 && strict.errors.contains("<video>") && strict.errors.contains("<audio>"))
    expectColor(try Image(contentsOfFile: folder["o.png"])[0, 0], 0, 255, 0)
  }
}
