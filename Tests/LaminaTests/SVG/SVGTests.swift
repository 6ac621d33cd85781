import Lamina
import Testing

@Suite(.needsSVG) struct SVGTests {
  let log = WarningLog()

  func svg(_ body: String, folder: String = assets) throws -> Image {
    let text =
      "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='20' height='20'>\(body)</svg>"
    return try scene(text, folder: folder, options: log.reading).render()
  }

  /// Each is a way to write a lime square from (4, 4) to (12, 12).
  @Test(arguments: [
    "<rect x='3pt' y='20%' width='0.5em' height='8' fill='lime'/>",
    "<polygon points='4,4 12,4 12,12 4,12 7' style='fill:#0f0' fill='red'/>",
    "<path d='M4 4h8v8h-8z L oops' fill='lime' stroke-width='odd'/>",
    "<line x1='4' x2='12' y1='8' y2='8' stroke='currentColor' color='lime' stroke-width='8'/>",
    "<g transform='rotate(90 8 8) scale(2)' fill='lime'><rect x='2' y='2' width='4' height='4'/></g>",
    "<style>g > .a { fill: lime !important } #b { fill: red }</style><g><path id='b' class='c a' d='M4 4h8v8h-8z'/></g>",
    "<defs><rect id='a' width='8' height='8'/></defs><use xlink:href='#a' x='4' y='4' fill='lime'/>",
    "<symbol id='a' viewBox='0 0 1 1'><circle r='9' fill='lime'/></symbol><use href='#a' x='4' y='4' width='8' height='8'/>",
    "<svg x='4' width='8' height='16' viewBox='0 0 2 2'><rect width='2' height='2' fill='lime'/></svg>",
    "<clipPath id='a' clipPathUnits='objectBoundingBox'><path d='M.2 .2h.4v.4h-.4z'/></clipPath><rect width='20' height='20' fill='lime' clip-path='url(#a)'/>",
    "<mask id='a'><rect width='20' height='20'/><path d='M4 4h8v8h-8z' fill='white'/></mask><rect width='20' height='20' fill='lime' mask='url(#a)'/>",
    "<pattern id='a' x='4' y='4' width='16' height='16' patternUnits='userSpaceOnUse'><rect width='8' height='8' fill='lime'/></pattern><rect x='2' y='2' width='17' height='17' fill='url(#a)'/>",
    "<linearGradient id='a'><stop stop-color='lime'/></linearGradient><radialGradient id='b' href='#a'/><path d='M4 4h8v8h-8z' fill='url(#b)'/>",
    "<path d='M4 4h8v8h-8z' fill='url(#none) lime'/><rect width='9' height='9' display='none'/>",
    "<switch><foreignObject requiredExtensions='x'/><path d='M4 4h8v8h-8z' fill='lime'/><circle r='9'/></switch>",
    "<marker id='a' markerWidth='8' markerHeight='8'><circle r='99' fill='lime'/></marker><path d='M0 0L4 4' marker-end='url(#a)'/>",
    "<filter id='a' x='0' y='0' width='2' height='2'><feFlood flood-color='lime'/><feComposite operator='in' in2='SourceAlpha'/><feOffset dx='4' dy='4'/></filter><rect width='8' height='8' filter='url(#a)'/>",
    "<g xmlns:s='http://www.w3.org/2000/svg'><s:path d='M4 4h8v8h-8z' fill='lime'/></g><circle xmlns='urn:other' r='9'/>",
    "<o:g xmlns:o='urn:other'><circle r='9'/></o:g><defs><path id='a' d='M4 4h8v8h-8z'/></defs><use undeclared:href='#a' fill='lime'/>",
    "<linearGradient id='a'><stop style='stop-color:lime;stop-color:novel(1);stop-opacity:novel(0)'/></linearGradient><path d='M4 4h8v8h-8z' fill='url(#a)'/>",
    "<rect width='8' height='8' fill='lime' transform='translate(4 4)' style='width:novel(1);transform:novel(1);fill:novel(1)'/>",
  ])
  func drawsTheSameSquare(body: String) throws {
    #expect(
      try svg(body).errors { (4..<12).contains($0) && (4..<12).contains($1) ? SIMD4(0, 255, 0, 255) : .zero }.largest
        <= 1)
    #expect(log.all == [])
  }

  @Test func aFocalGradientRunsFromItsFocusToItsCircle() throws {
    let stops = "<stop stop-color='black'/><stop offset='1' stop-color='red'/>"
    let image = try svg(
      "<radialGradient id='a' fx='0.225' fy='0.525' cy='0.525'>\(stops)</radialGradient><rect width='20' height='20' fill='url(#a)'/>"
    )
    expectNear([1, 4, 12].map { Double(image[$0, 10].red) }, [255 * 3 / 4.5, 0, 255 * 8 / 15.5], within: 1.5)
  }

  @Test(arguments: ["url(#a)", "blur(2px)"]) func aBlurIsAGaussian(filter: String) throws {
    let element = "<filter id='a' x='-2' y='-2' width='5' height='5'><feGaussianBlur stdDeviation='2'/></filter>"
    let image = try svg(element + "<path d='M6 6h8v8h-8z' filter='\(filter)'/>")
    let square = Rect(x: 6, y: 6, width: 8, height: 8)
    #expect(image.errors { ink(blurredCoverage(of: square, sigma: 2, x: $0, y: $1)) }.largest <= 2)
  }

  @Test(arguments: ["url(#a)", "drop-shadow(2px 3px 1.5px red)"]) func aDropShadowLiesMovedBehind(filter: String) throws
  {
    let element = """
      <filter id='a' x='-2' y='-2' width='5' height='5'>
      <feDropShadow dx='2' dy='3' stdDeviation='1.5' flood-color='red'/></filter>
      """
    let errors = try svg(element + "<path d='M4 4h8v8h-8z' filter='\(filter)'/>").errors { x, y in
      let shadow = blurredCoverage(of: Rect(x: 6, y: 7, width: 8, height: 8), sigma: 1.5, x: x, y: y)
      return (4..<12).contains(x) && (4..<12).contains(y) ? ink(1) : SIMD4(255, 0, 0, 255) * shadow
    }
    #expect(errors.largest <= 2)
  }

  @Test(arguments: [("dilate", "4 1", 16.0 * 10), ("erode", "1", 36), ("erode", "9", 0)]) func morphologyKeepsAlpha(
    name: String, radius: String, area: Double
  ) throws {
    let filter =
      "<filter id='a' x='-2' y='-2' width='5' height='5'><feMorphology operator='\(name)' radius='\(radius)'/></filter>"
    expectNear([try svg(filter + "<path d='M6 6h8v8h-8z' fill-opacity='0.2' filter='url(#a)'/>").area], [area / 5])
  }

  @Test func opacityAndBlendModes() throws {
    let image = try svg(
      "<circle r='99' fill='red'/><g opacity='0.5' style='mix-blend-mode: screen'><circle r='99' fill='blue'/></g>")
    expectColor(image[3, 3], 255, 0, 128)
  }

  @Test func anEmbeddedImage() throws {
    let png = try Image(width: 1, height: 1, rgba: [9, 8, 7, 255]).pngData()
    let (folder, tag) = (try Folder(), "<image width='20' height='20' href='data:image/png;base64,")
    try folder.write("a.png", png)
    expectColor(try svg(tag + folder.run("base64 a.png").output + "'/>")[9, 9], 9, 8, 7)
  }

  @Test(.needsText) func textStandsOnItsBaselineAtItsAnchor() throws {
    let bounds = try svg(
      "<text x='10' y='15' font-size='12' font-family='DejaVu Sans' text-anchor='middle'>H<tspan>H</tspan></text>"
    ).inkBounds
    expectNear([bounds.midX, bounds.maxY, bounds.height], [10, 15, 9], within: 0.6)
  }

  @Test func eachKindOfThingNotDrawnWarnsOnce() throws {
    #expect(try svg("<audio/><audio/><video/><rect width='2' height='2'/>").area == 4)
    #expect(log.all == ["SVG: <audio> is not drawn", "SVG: <video> is not drawn"])
  }

  @Test func filesOutsideItsFolderNeedPermission() throws {
    let folder = try Folder()
    try draw(1, 1) { Color.red }.write(toFile: folder["outer.png"])
    try folder.run("mkdir art; cp outer.png 'art/my own.png'; ln -s ../outer.png art/link.png")
    func area(_ href: String) throws -> Double {
      try svg("<image width='2' height='2' href='\(href)'/>", folder: folder["art"]).area
    }
    #expect(
      try ["my%20own.png", "../outer.png", "link.png", folder["outer.png"], "https://example.invalid/a.png"].map(area)
        == [4, 0, 0, 0, 0])
    #expect(
      log.all.contains { $0.contains("network") } && log.all.contains { $0.contains("ReadOptions.allowsOutsideFiles") })
    var options = ReadOptions()
    options.allowsOutsideFiles = true
    let text = "<svg width='2' height='2'><image width='2' height='2' href='../outer.png'/></svg>"
    #expect(try scene(text, folder: folder["art"], options: options).render().area == 4)
  }

  @Test func anOutsideLinkThatPointsBackInOpensNothingOutside() throws {
    let folder = try Folder()
    try draw(1, 1) { Color.red }.write(toFile: folder["private/secret.png"])
    try folder.write(
      "art/inner.svg", "<svg width='2' height='2'><image width='2' height='2' href='secret.png'/></svg>".utf8)
    try folder.run("ln -s ../art/inner.svg private/back.svg; ln -s art alias; cp private/secret.png art/own.png")
    let areas = try ["../private/back.svg", "../private/../art/own.png", "../art/own.png", folder["alias/own.png"]].map
    {
      try svg("<image width='2' height='2' href='\($0)'/>", folder: folder["art"]).area
    }
    #expect(areas == [0, 0, 4, 4])
  }

  @Test func whatRefersToItselfEnds() throws {
    let folder = try Folder()
    let loops = """
      <svg width='9' height='9'><g id='g'><use href='#g'/></g><image href='a.svg' width='9' height='9'/>
      <linearGradient id='l' href='#l'/><pattern id='p' width='1' height='1'><rect width='3' height='3' fill='url(#p)'/></pattern>
      <clipPath id='c' clip-path='url(#c)'><rect width='2' height='2'/></clipPath><rect width='9' height='9' clip-path='url(#c)'/>
      <rect width='9' height='9' fill='url(#p)' stroke='url(#l)'/></svg>
      """
    #expect(try Scene(contentsOfFile: folder.write("a.svg", loops.utf8), options: log.reading).render().area == 4)
  }

  @Test func aCompressedFileAndItsPath() throws {
    let folder = try Folder()
    try folder.write(
      "a.svg", "<svg viewBox='0 0 4 2' width='1in'><path transform='translate(1)' d='M0 0h1v1z'/></svg>".utf8)
    try folder.run("gzip <a.svg >a.svgz")
    let drawing = try SVG(contentsOfFile: folder["a.svgz"])
    #expect(drawing.size == Size(width: 96, height: 48))
    expectNear(drawing.path.boundingRect.numbers, [24, 0, 24, 24])
  }

  @Test func badXMLNamesItsLine() { #expect(failure { try svg("\n<g>") }.contains("line 2")) }
}
