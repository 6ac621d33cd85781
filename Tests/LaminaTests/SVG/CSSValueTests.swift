import Lamina
import Testing

/// Each case is CSS for a rectangle, beside attributes that give the same picture by arithmetic done by hand.
@Suite(.needsSVG) struct CSSValueTests {
  let log = WarningLog()

  func expectSame(_ body: String, as plain: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
    let wanted = try draw(100, svg: plain)
    let difference = try draw(100, svg: body, log: log).largestDifference(from: wanted)
    #expect(
      wanted.area > 0 && difference <= 3 && log.all == [], "\(difference), \(log.all)", sourceLocation: sourceLocation)
  }

  func box(_ attributes: String) -> String { "<rect x='20' y='10' width='40' height='20' \(attributes)/>" }

  @Test(arguments: [
    "calc(20px + 2 * 10px)", "calc((50% + 30px) / 2)", "min(90%, 2em + 8px, 77px)", "max(1px, 2.5rem)",
    "clamp(1px, 90vw, 40px)", "CALC(50vh - min(10px, 3in))", "calc(var(--half) * 2)", "var(--none, 40px)", "40dvmin",
    "40cqi", "42.3333q", "40px; width: calc(1px+2px)", "40px; width: calc(1px / 0)",
  ])
  func lengthsAreWorkedOut(width: String) throws {
    try expectSame("<rect x='20' y='10' height='20' style='--half: 20px; width: \(width)'/>", as: box(""))
  }

  @Test(arguments: [
    ("fill: rgb(calc(100 + 28) 0 calc(50% * 2))", "fill='#8000ff'"), ("opacity: calc(1 / 4)", "opacity='0.25'"),
    ("color: hsl(calc(1turn / 3) 100% 50%); fill: currentColor", "fill='lime'"),
    ("stroke: red; stroke-dasharray: calc(2px + 3px), 4px", "stroke='red' stroke-dasharray='5 4'"),
    ("fill: blue; fill: rgb(0, 50%, 0); fill: rgb(1/2/3)", "fill='blue'"),
  ])
  func otherValuesAreWorkedOut(style: String, plain: String) throws {
    try expectSame(box("style='\(style)'"), as: box(plain))
  }

  @Test func theRootsOwnRemIsTheUsualSize() throws {
    let text = "<svg width='99' height='99' style='font-size: 2rem'><rect width='2rem' height='1em'/></svg>"
    #expect(try scene(text).render().inkBounds.numbers == [0, 0, 64, 32])
  }

  @Test(arguments: [
    (
      "translate: 10px 5px; rotate: 10deg; scale: 1.5 50%; transform: skewX(9deg)",
      "translate(10 5) rotate(10) scale(1.5 .5) skewX(9)"
    ),
    ("scale: calc(3 / 2)", "scale(1.5)"), ("translate: 10%", "translate(10)"), ("rotate: y 60deg", "scale(.5 1)"),
    ("rotate: 0.05turn 0 0 1", "rotate(18)"), ("translate: 9px; translate: none", "scale(1)"),
    ("transform-box: fill-box; translate: 50% 50%", "translate(20 10)"),
    ("transform-box: fill-box; scale: 2", "translate(-20 -10) scale(2)"),
    ("transform-box: fill-box; transform-origin: center; rotate: 30deg", "rotate(30 40 20)"),
    ("font-size: 10px; transform: translate(1em, 15pt) rotate(calc(2 * 5deg))", "translate(10 20) rotate(10)"),
    ("--turn: 9deg; transform: translateY(calc(1rem + 4vh)) rotate(var(--turn))", "translate(0 20) rotate(9)"),
  ])
  func transformsAreAsInBrowsers(style: String, plain: String) throws {
    try expectSame(box("style='\(style)'"), as: box("transform='\(plain)'"))
  }

  @Test func singleTransformsAreNoAttributes() throws {
    try expectSame(box("translate='9' scale='2' rotate='9'"), as: box(""))
  }

  @Test func keywordsUndoADeclaration() throws {
    let undone = box("fill='red' opacity='0.2' style='fill: unset; stroke: initial; opacity: initial'")
    try expectSame("<g fill='blue' stroke='red'>\(undone)</g>", as: box("fill='blue'"))
  }

  @Test(arguments: [
    ("<rect x='1' style='x: 20px; y: 10%; width: 40px; height: 20px'/>", "<path d='M20 10h40v20h-40z'/>"),
    ("<circle style='cx: 30px; cy: 50%; r: 9px'/>", "<circle cx='30' cy='50' r='9'/>"),
    (
      "<path d='M0 0h9v9z' style='d: path(\"M9 9h40v40z\")'/><path d='M0 0h9v9z' style='d: none'/>",
      "<path d='M9 9h40v40z'/>"
    ),
    ("<defs><path id='a' d='M0 0h9v9z'/></defs><use href='#a' style='x: 5px; y: 7px'/>", "<path d='M5 7h9v9z'/>"),
  ])
  func geometryMayBeCSS(body: String, plain: String) throws { try expectSame(body, as: plain) }

  /// With its stroke, the rectangle reaches from (15, 5) to (65, 35).
  @Test(arguments: [
    ("circle()", "<circle cx='40' cy='20' r='15'/>"),
    ("fill-box circle(closest-side)", "<circle cx='40' cy='20' r='10'/>"),
    ("circle(9px at right 5px bottom 10px)", "<circle cx='60' cy='25' r='9'/>"),
    ("circle(10% at 30px 20px) view-box", "<circle cx='30' cy='20' r='10'/>"),
    ("ellipse(farthest-side 20% at 20% center)", "<ellipse cx='25' cy='20' rx='40' ry='6'/>"),
    ("inset(5px 20% round 8px / 4px)", "<rect x='25' y='10' width='30' height='20' rx='8' ry='4'/>"),
    ("xywh(5px 0 20px 20px round 99px)", "<circle cx='30' cy='15' r='10'/>"),
    ("rect(5px 50% auto 10px)", "<path d='M25 10H40V35H25z'/>"), ("fill-box", "<path d='M20 10H60V30H20z'/>"),
    ("polygon(evenodd, 0 0, 100% 0, calc(50% + 5px) 100%)", "<path d='M15 5H65L45 35z'/>"),
    ("path(\"M0 0h20v20z\")", "<path d='M15 5h20v20z'/>"),
  ])
  func aClipMayBeABasicShape(shape: String, plain: String) throws {
    let stroked = box("stroke='red' stroke-width='10'")
    try expectSame(
      "<g style='clip-path: \(shape)'>\(stroked)</g>",
      as: "<clipPath id='a'>\(plain)</clipPath><g clip-path='url(#a)'>\(stroked)</g>")
  }

  /// The group's size is 10, and the text's own is 20.
  @Test(arguments: [
    ("letter-spacing: 25%; word-spacing: calc(50% + 1px)", "", "font-size='20' letter-spacing='5' word-spacing='11'"),
    ("letter-spacing: 0.5em", "", "font-size='20' letter-spacing='5'"),
    ("", "style='font: BOLD calc(1rem + 8px / 2)/1 serif'", "font-size='20' font-weight='bold'"),
    ("", "font-weight='bold' style='font: inherit'", "font-size='10'"),
    ("", "font='bold 40px serif'", "font-size='20'"),
    ("font-weight: bold; text-anchor: end", "style='font-weight: initial; text-anchor: initial'", "font-size='20'"),
  ])
  func textIsAsInBrowsers(group: String, own: String, plain: String) throws {
    try expectSame(
      "<g font-size='10' style='\(group)'><text y='50' font-size='20' \(own)>Hi i</text></g>",
      as: "<text y='50' \(plain)>Hi i</text>")
  }

  @Test func prefixedPropertiesAreDrawn() throws {
    try expectSame(box("style='-webkit-transform: rotate(9deg)'"), as: box("transform='rotate(9)'"))
  }

  @Test(arguments: [
    ("offset-path: path(\"M0 0h9\")", "offset-path"), ("zoom: 2", "zoom"), ("outline: 1px solid red", "outline"),
    ("-webkit-mask-image: url(#a)", "mask-image"), ("mask: linear-gradient(red, transparent)", "mask"),
    ("color-interpolation: linearRGB", "color-interpolation"), ("stroke-width: 2lh", "lh"),
    ("translate: calc(1px + 2cap)", "cap"), ("opacity: sin(1)", "sin()"), ("fill: rgb(from red g r b)", "from another"),
    ("stroke-linejoin: arcs", "arcs"), ("transform: perspective(9px) rotateY(9deg)", "perspective"),
    ("clip-path: shape(from 0 0, close)", "clip-path"), ("font: menu", "menu"), ("text-shadow: 1px 1px", "text-shadow"),
    ("font-variant-position: sub", "font-variant-position"), ("inline-size: 9px", "inline-size"),
  ])
  func whatIsNotDrawnWarns(style: String, cause: String) throws {
    _ = try draw(20, svg: "<text y='9' style='\(style)'>I</text>", log: log)
    #expect(log.all.count == 1 && log.all[0].contains(cause))
  }

  @Test(arguments: [
    ("<?xml-stylesheet href='a.css'?><svg/>", "xml-stylesheet"),
    ("<svg><style>g { rect { fill: red } }</style></svg>", "within another"),
    ("<svg style='border-radius: 50%'/>", "border-radius"), ("<svg><g clip='rect(1 1 1 1)'/></svg>", "clip"),
  ])
  func whatAFileLosesWarns(text: String, cause: String) throws {
    _ = try scene(text, options: log.reading)
    #expect(log.all.count == 1 && log.all[0].contains(cause))
  }

  @Test func whatChangesNoStillIsQuiet() throws {
    let inkscape = """
      font-variant-position:normal;text-indent:0;text-decoration:none;text-decoration-style:solid;\
      text-decoration-color:#000000;shape-padding:0;color-interpolation:sRGB;solid-color:#000000;\
      enable-background:accumulate;-inkscape-stroke:none;inline-size:0
      """
    let web =
      "cursor: pointer; transition: fill 1s; outline: none; text-shadow: 1px 1px; background: conic-gradient(from 9deg, red, blue)"
    try expectSame("<style>rect { \(web) } .unused { zoom: 2 }</style>" + box("style='\(inkscape)'"), as: box(""))
  }
}
