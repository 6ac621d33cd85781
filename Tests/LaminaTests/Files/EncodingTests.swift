import Lamina
import Testing

@testable import LaminaImport

@Suite(.needsSVG) struct EncodingTests {
  func text(declaring encoding: String?, _ bytes: [UInt8]) throws -> String? {
    let declaration = encoding.map { "<?xml version='1.0' encoding='\($0)'?>" } ?? ""
    let file = (declaration + "<text>").utf8 + bytes + "</text>".utf8
    return try XMLParser.parse(file, limits: Limits()).children.first?.text
  }

  @Test(
    arguments: [
      ("windows-1252", [0x80, 0x96, 0x93], "€–“"), ("windows-1251", [0xCF, 0xF0], "Пр"), ("KOI8-R", [0xF0], "П"),
      ("Shift_JIS", [0x93, 0xFA, 0x96, 0x7B], "日本"), ("GB2312", [0xD6, 0xD0], "中"), ("ISO-8859-15", [0xA4], "€"),
      ("iso-8859-1", [0xC3, 0xA9], "Ã©"), ("utf8", [0xC3, 0xA9], "é"), (nil, [0xC3, 0xA9], "é"),
    ] as [(String?, [UInt8], String)])
  func theDeclaredEncodingHolds(encoding: String?, bytes: [UInt8], wanted: String) throws {
    #expect(try text(declaring: encoding, bytes) == wanted)
  }

  @Test(arguments: ["UTF-8", "windows-1252", "US-ASCII", "UTF-16", "Klingon"])
  func aDeclarationThatCannotHoldIsNamed(encoding: String) {
    #expect(failure { try text(declaring: encoding, [0x81]) as Any }.contains(encoding))
  }

  static let files = [
    "a.json": "{\"size\": [9, 9],\n\"layers\": [{\"name\": \"é\"}]}",
    "a.svg": "<svg width='9' height='9'>\n<!-- é --></svg>",
    "a.gltf": "{\"asset\":\n{\"version\": \"2.0\", \"copyright\": \"é\"}}",
    "a.obj": "v 0 0 0\nv 1 0 0 # é\nv 0 1 0\nf 1 2 3\n",
    "a.stl": "solid é\nfacet\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 1\nendloop\nendfacet\nendsolid\n",
  ]

  func open(_ name: String, _ spelling: (String) -> [UInt8]) throws -> Scene {
    let folder = try Folder()
    defer { withExtendedLifetime(folder) {} }
    return try Scene(contentsOfFile: folder.write(name, spelling(Self.files[name, default: ""])))
  }

  @Test(arguments: files.keys.sorted(), [0, 8]) func wideTextWithNoMarkIsNamed(name: String, shift: UInt16) {
    let message = failure {
      try open(name) { $0.utf16.flatMap { [UInt8($0 >> shift & 255), UInt8($0 >> (8 - shift) & 255)] } }
    }
    #expect(message.contains("UTF-16 with no byte-order mark"))
  }

  @Test(arguments: ["a.json", "a.svg", "a.gltf"]) func latin1IsRefusedByItsLine(name: String) {
    #expect(failure { try open(name) { $0.utf16.map { UInt8($0) } } }.contains("line 2 is not UTF-8"))
  }

  @Test(arguments: ["a.obj", "a.stl"]) func aModelsCommentsMayHoldAnyBytes(name: String) throws {
    #expect(try open(name) { $0.utf16.map { UInt8($0) } }.size == open(name) { Array($0.utf8) }.size)
  }

  @Test func halfASurrogatePairIsRefused() {
    let message = failure { try open("a.json") { _ in [0xFF, 0xFE, 0x7B, 0, 0, 0xD8, 0x7D, 0] } }
    #expect(message.contains("line 1 is not UTF-16LE"))
  }
}
