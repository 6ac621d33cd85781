import Lamina
import Testing

@Suite struct LimitTests {
  static func layers(_ list: String) -> String { #"{"size": [99, 99], "layers": [\#(list)]}"# }

  /// Ten times as many with each level.
  static func copies(of element: String, levels: Int, definitions: String = "") -> String {
    let groups = (1...levels).map {
      "<g id='\($0)'>" + String(repeating: "<use href='#\($0 - 1)'/>", count: 10) + "</g>"
    }
    return
      "<svg width='4000' height='4000'><defs>\(definitions)\(element)\(groups.joined())</defs><use href='#\(levels)'/></svg>"
  }

  static let excesses: [String: String] = [
    "output-pixels": #"{"size": [60000, 60000]}"#,
    "pixels": layers(#"{"background": "red", "rasterize": 500}"#),
    "nesting": layers(String(repeating: #"{"layers": ["#, count: 100_000)),
    "dashes": layers(#"{"shape": "circle", "stroke": {"dash": [1e-9]}}"#),
    "frames": #"{"size": [9, 9], "duration": 1e12}"#,
    "layers": "<svg width='9' height='9'><defs><rect id='0' width='1' height='1'/>"
      + (1...30).map { "<g id='\($0)'><use href='#\($0 - 1)'/><use href='#\($0 - 1)'/></g>" }.joined()
      + "</defs><use href='#30'/></svg>",
    "painted": copies(of: "<rect id='0' width='4000' height='4000' opacity='.1'/>", levels: 5),
    "edges": layers(#"{"path": "M0 0H90", "stroke": {"width": 90, "cap": "round", "dash": [1e-4]}}"#),
  ]

  @Test(.needsSVG, arguments: excesses.keys.sorted()) func anExcessIsRefusedByNameWithinTwoGigabytes(limit: String)
    throws
  {
    let folder = try Folder()
    try folder.write("input", Self.excesses[limit, default: ""].utf8)
    let result = try folder.run("ulimit -v 2000000; lamina render input -o %d.png")
    #expect(result.status == 2 && result.errors.contains("over the \(limit) limit"), "\(result)")
  }

  @Test(
    .needsSVG,
    arguments: [
      copies(
        of: "<circle id='0' cx='2000' cy='2000' r='2000' fill='url(#g)' opacity='.1'/>", levels: 4,
        definitions: "<linearGradient id='g'><stop/><stop offset='1' stop-color='red'/></linearGradient>"),
      copies(of: "<g id='0' style='mix-blend-mode: hue'><rect width='4000' height='4000'/></g>", levels: 3),
      copies(of: "<path id='0' stroke='red' d='M0 0\(String(repeating: "l9 4000l9 -4000", count: 50))'/>", levels: 4),
    ])
  func everyKindOfPaintingCounts(svg: String) throws {
    #expect(failure { try scene(svg).render() }.contains("over the painted limit"))
  }

  @Test(.needsSVG) func aFilterCountsByItsWeights() throws {
    var options = RenderOptions()
    options.limits.painted = 5_000_000
    func convolved(order: Int) throws -> Image {
      let weights = String(repeating: "1 ", count: order * order)
      let filter = "<filter id='f'><feConvolveMatrix order='\(order)' kernelMatrix='\(weights)'/></filter>"
      return try scene("<svg width='100' height='100'>\(filter)<circle r='200' filter='url(#f)'/></svg>")
        .render(options: options)
    }
    #expect(try convolved(order: 3)[50, 50].alpha == 255)
    #expect(failure { try convolved(order: 32) }.contains("over the painted limit"))
  }

  @Test(.needsSVG) func whatIsThinOrClippedCountsForLittle() throws {
    var options = RenderOptions()
    options.limits.painted = 100_000_000
    func svg(_ element: String) throws -> Scene {
      let clip = "<clipPath id='c'><circle r='9'/></clipPath>"
      return try scene("<svg width='2000' height='2000'>\(clip)\(String(repeating: element, count: 100))</svg>")
    }
    for element in ["<path d='M0 0L2000 2000' stroke='red'/>", "<circle r='3000' clip-path='url(#c)'/>"] {
      #expect(try svg(element).render(options: options)[1, 1].alpha == 255)
    }
    #expect(failure { try svg("<circle r='3000'/>").render(options: options) }.contains("over the painted limit"))
  }

  @Test func anEndlessInputIsRefused() throws {
    #expect(try Folder().run("lamina render - -o a.png </dev/zero").errors.contains("file-bytes limit"))
  }

  @Test func aLimitCanBeRaised() throws {
    let folder = try Folder()
    try folder.write(
      "deep.json",
      Self.layers(
        String(repeating: #"{"opacity": 0.99, "layers": ["#, count: 900) + String(repeating: "]}", count: 900)
      ).utf8)
    #expect(
      try ["", "--limit nesting=1000"].map { try folder.run("lamina render deep.json -o a.png " + $0).status } == [
        2, 0,
      ])
  }

  @Test func anImagesSizeIsCheckedBeforeItIsDecoded() throws {
    var png = try draw(1, 1) { Color.red }.pngData()
    png[16..<24] = [0, 0, 0xEA, 0x60, 0, 0, 0xEA, 0x60]
    #expect(failure { try Image(data: png) }.contains("60000×60000 pixels: over the pixels limit"))
  }

  /// In a process of its own, so that no other test's memory counts.
  @Test func memoryDoesNotGrowOverTenThousandRenders() async {
    await #expect(processExitsWith: .success) {
      // Pages of files are left out: half a megabyte of the libraries' code may come in on any first call.
      func residentBytes() throws -> Int {
        let pages = try String(decoding: bytes(of: "/proc/self/statm"), as: UTF8.self).split(separator: " ")
        return try 4096 * (#require(Int(pages[1])) - #require(Int(pages[2])))
      }
      let flat = #"{"shape": "circle", "blur": 2, "fill": {"image": "tile.png"}}"#
      let scene = try scene(Self.layers(flat + #", {"background": "red", "extrude": {}, "transform": "isometric()"}"#))
      for _ in 0..<200 { _ = try scene.render(scale: 0.2).pngData() }
      let before = try residentBytes()
      for _ in 0..<10_000 { _ = try scene.render(scale: 0.2).pngData() }
      #expect(try residentBytes() - before < 250_000)
    }
  }
}
