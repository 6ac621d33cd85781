import Lamina
import Testing

@Suite struct LimitTests {
  static func layers(_ list: String) -> String { #"{"size": [99, 99], "layers": [\#(list)]}"# }

  static let excesses: [String: String] = [
    "output-pixels": #"{"size": [60000, 60000]}"#,
    "pixels": layers(#"{"background": "red", "rasterize": 500}"#),
    "nesting": layers(String(repeating: #"{"layers": ["#, count: 100_000)),
    "dashes": layers(#"{"shape": "circle", "stroke": {"dash": [1e-9]}}"#),
    "frames": #"{"size": [9, 9], "duration": 1e12}"#,
    "layers": "<svg width='9' height='9'><defs><rect id='0' width='1' height='1'/>"
      + (1...30).map { "<g id='\($0)'><use href='#\($0 - 1)'/><use href='#\($0 - 1)'/></g>" }.joined()
      + "</defs><use href='#30'/></svg>",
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
