import Lamina
import Testing

@Suite(.needsText, .needsSVG, .needsLineBreaks) struct ForeignObjectTests {
  let log = WarningLog()

  func object(_ style: String, _ content: String = "", attributes: String = "width='100' height='100'") -> String {
    "<foreignObject \(attributes)><div xmlns='http://www.w3.org/1999/xhtml' style='\(style)'>\(content)</div></foreignObject>"
  }

  func svg(_ body: String) throws -> Image {
    try draw(100, svg: "<g font-family='DejaVu Sans' font-size='16'>\(body)</g>", log: log)
  }

  /// CSS centres the font's ascent and descent in a line's height.
  func baseline(top: Double, lineHeight: Double) -> Double { top + (lineHeight + 16 * (1901 - 483) / 2048) / 2 }

  @Test func aLabelAsMermaidWritesIt() throws {
    let style =
      "display: table; white-space: break-spaces; line-height: 1.5; max-width: 100px; text-align: center; width: 100px"
    let label =
      "<style>p { margin: 0 }</style>" + object(style, "<span><p>one <b>two</b> three<br/><i>four</i></p></span>")
    let lines = ["one <tspan font-weight='bold'>two</tspan>", "three", "<tspan font-style='italic'>four</tspan>"]
    let text = lines.enumerated().map {
      "<text x='50' y='\(baseline(top: 24 * Double($0), lineHeight: 24))' text-anchor='middle'>\($1)</text>"
    }
    #expect(try svg(label).largestDifference(from: svg(text.joined())) <= 2 && log.all == [])
  }

  @Test func aLabelAsDrawIOWritesIt() throws {
    let outer =
      "display: flex; align-items: unsafe center; justify-content: unsafe center; width: 78px; height: 1px; padding-top: 40px; margin-left: 11px"
    let inner = """
      <div style='box-sizing: border-box; font-size: 0; text-align: center'>
        <div style='display: inline-block; font-size: 16px; color: light-dark(red, blue); line-height: 1.25'>one two six</div>
      </div>
      """
    let label = object(outer, inner, attributes: "width='100%' height='100%' style='overflow: visible'")
    let text = ["one two", "six"].enumerated().map {
      "<text x='50' y='\(baseline(top: 20.5 + 20 * Double($0), lineHeight: 20))' text-anchor='middle' fill='red'>\($1)</text>"
    }
    #expect(
      try svg("<switch>\(label)<text y='20'>one...</text></switch>").largestDifference(from: svg(text.joined())) <= 2)
    #expect(log.all == [])
  }

  @Test func aCellFillsItsTable() throws {
    let cell =
      "<div style='display: table-cell; vertical-align: middle'><div style='height: 20px; background: red'/></div>"
    #expect(try svg(object("display: table; width: 100%; height: 100%", cell)).inkBounds.numbers == [0, 40, 100, 20])
  }

  @Test func marginsOverlapAndAHeightCanBeCut() throws {
    let box = "<div style='margin: 10px; height: 50px; max-height: 20px; background: red'/>"
    let image = try svg(object("", box + "<p style='margin: 15px'/>" + box))
    #expect(image.inkBounds.numbers == [10, 10, 80, 55] && image.area == 2 * 80 * 20)
  }

  @Test func anAngularGradientAsFigmaWritesIt() throws {
    let style =
      "background: conic-gradient(from 90deg, rgba(255, 0, 0, 1) 0deg, rgba(0, 0, 255, 1) 360deg); height: 100%; width: 100%"
    let image = try svg(object(style))
    // An eighth, three eighths and so on of a turn, clockwise from the right.
    let blues = [(79, 79), (20, 79), (20, 20), (79, 20)].map { Double(image[$0, $1].blue) }
    expectNear(blues, [1, 3, 5, 7].map { 255 * $0 / 8 }, within: 1)
  }

  @Test func aBackdropAsFigmaWritesIt() throws {
    let glass = object(
      "backdrop-filter: blur(3px); clip-path: url(#c); height: 100%; width: 100%",
      attributes: "y='20' width='100' height='80'")
    let clip = "<clipPath id='c' transform='translate(0 -20)'><rect y='50' width='100' height='50'/></clipPath>"
    let errors = try svg("<rect width='100' height='100' fill='red'/><rect width='50' height='100'/>" + glass + clip)
      .errors { x, y in
        let red =
          y < 50
          ? x < 50 ? 0 : 1 : blurredCoverage(of: Rect(x: 50, y: -99, width: 999, height: 999), sigma: 3, x: x, y: y)
        return SIMD4(255 * red, 0, 0, 255)
      }
    #expect(errors.largest <= 3)
  }

  @Test(arguments: [
    ("", "<ul><li>a</li></ul>", "<ul>"), ("position: absolute", "a", "position"),
    ("background: linear-gradient(red, blue)", "a", "linear-gradient"),
  ])
  func moreThanThatWarnsAndKeepsItsText(style: String, content: String, cause: String) throws {
    #expect(try svg("<switch>\(object(style, content))<text/></switch>").area > 10)
    #expect(log.all.contains { $0.contains(cause) })
  }
}
