import Lamina
import Testing

/// The font comes with the file. At this size its "I" is a bar from 5 to 10 of an advance of 25, and 40 high.
@Suite(.needsText, .needsSVG) struct SVGTextTests {
  let log = WarningLog()

  func svg(_ body: String) throws -> Image {
    let face =
      "@font-face { font-family: Bar; src: url(data:font/ttf;base64,\(base64(TinyFont(family: "Other").bytes))) }"
    return try draw(100, svg: "<style>\(face)</style><g font-family='Bar' font-size='50'>\(body)</g>", log: log)
  }

  /// The rectangles that each must fill, as x, y, width and height.
  static let cases: [(String, [[Int]])] = [
    ("<text y='50'>II</text>", [[5, 10, 5, 40], [30, 10, 5, 40]]),
    ("<text y='50' x='50' text-anchor='middle'> I<tspan>I</tspan> </text>", [[30, 10, 5, 40], [55, 10, 5, 40]]),
    ("<text y='50' x='50' direction='rtl'>I</text>", [[30, 10, 5, 40]]),
    ("<text y='50' x='0 60' dy='0 9'>II</text>", [[5, 10, 5, 40], [65, 19, 5, 40]]),
    ("<text y='50' letter-spacing='.1em'>II</text>", [[5, 10, 5, 40], [35, 10, 5, 40]]),
    ("<text y='50' textLength='80'>II</text>", [[5, 10, 5, 40], [60, 10, 5, 40]]),
    (
      "<text y='50' textLength='100' lengthAdjust='spacingAndGlyphs'>II</text>", [[10, 10, 10, 40], [60, 10, 10, 40]]
    ),
    ("<text y='50' rotate='90'>I</text>", [[0, 55, 40, 5]]),
    ("<text y='50' dominant-baseline='text-before-edge'>I</text>", [[5, 50, 5, 40]]),
    ("<text y='50' dominant-baseline='central'>I</text>", [[5, 25, 5, 40]]),
    ("<text y='50'><tspan baseline-shift='4'><tspan baseline-shift='10%'>I</tspan></tspan></text>", [[5, 1, 5, 40]]),
    ("<text y='50' baseline-shift='-7'>I</text>", [[5, 17, 5, 40]]),
    ("<text y='50' style='font: 100px Bar; text-transform: uppercase'>i</text>", [[10, 0, 10, 50]]),
    (
      "<text x='50' style='writing-mode: vertical-rl; text-orientation: sideways'>II</text>",
      [[35, 5, 40, 5], [35, 30, 40, 5]]
    ),
    (
      "<path id='p' d='M0 50H25V99' fill='none'/><text><textPath href='#p'>III<tspan>I</tspan></textPath></text>",
      [[5, 10, 5, 40], [25, 55, 40, 5], [25, 80, 40, 5]]
    ),
    (
      "<path id='p' d='M0 50H100'/><text text-anchor='end'><textPath href='#p' startOffset='100%'>I</textPath></text>",
      [[80, 10, 5, 40]]
    ),
    (
      "<clipPath id='c'><text y='50'>I</text></clipPath><rect width='99' height='30' clip-path='url(#c)'/>",
      [[5, 10, 5, 20]]
    ),
  ]

  @Test(arguments: cases) func lettersLieWhereSVGSays(body: String, bars: [[Int]]) throws {
    let errors = try svg(body).errors { x, y in
      ink(bars.contains { ($0[0]..<$0[0] + $0[2]).contains(x) && ($0[1]..<$0[1] + $0[3]).contains(y) } ? 1 : 0)
    }
    #expect(errors.largest <= 1 && log.all == [])
  }

  @Test func aLineIsPaintedAsTheElementThatAsksForIt() throws {
    let image = try svg("<text y='50' fill='red' text-decoration='underline'><tspan fill='blue'>I</tspan></text>")
    expectColor(image[7, 30], 0, 0, 255)
    expectColor(image[20, 55], 255, 0, 0)
  }

  @Test func aHaloLiesBehindItsLetters() throws {
    let image = try svg("<text y='50' fill='red' stroke='blue' stroke-width='6' paint-order='stroke'>I</text>")
    #expect([3, 5, 9, 11].map { image[$0, 30].red } == [0, 255, 255, 0])
  }

  @Test func theDirectionIsLeftToRightWhateverTheFirstLetter() throws {
    func line(_ text: String) throws -> Image {
      try svg("<text y='50' font-size='20' font-family='DejaVu Sans'>\(text)</text>")
    }
    #expect(try line("\u{5D0}\u{5D1} ab!") == line("\u{202D}\u{5D1}\u{5D0} ab!"))
  }

  @Test(.needsLineBreaks, .needsFont(for: "一")) func ideographsStandUprightInAVerticalLine() throws {
    let bounds = try svg("<text x='50' writing-mode='tb' font-family='sans-serif'>一一</text>").inkBounds
    expectNear([bounds.midX, bounds.width, bounds.height], [50, 46, 54], within: 4)
  }

  @Test(arguments: [
    ("<style>@font-face { font-family: A; src: url(https://example.invalid/a.woff) }</style><text>I</text>", "network"),
    (
      "<style>@font-face { font-family: A; src: url(data:font/ttf;base64,AAAA) }</style><text>I</text>",
      "not a TrueType"
    ),
    ("<text><textPath href='#none'>I</textPath></text>", "no path"),
    ("<text style='text-decoration: underline; text-decoration-color: red'>I</text>", "text-decoration-color"),
    ("<text font-size-adjust='1'>I</text>", "ignored"),
  ])
  func whatIsNotDrawnWarns(body: String, cause: String) throws {
    _ = try svg(body)
    #expect(log.all.count == 1 && log.all[0].contains(cause))
  }
}
