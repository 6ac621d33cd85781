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
      ("iso-8859-1", [0xC3, 0xA9], "Ã©"), ("utf8", [0xC3, 0xA9], "é"), ("UTF-16", [0xC3, 0xA9], "é"),
      ("US-ASCII", [0xC3, 0xA9], "é"), ("ANSI", [0x61], "a"), (nil, [0xC3, 0xA9], "é"), (nil, [0xE9], "é"),
    ] as [(String?, [UInt8], String)])
  func theDeclaredEncodingHolds(encoding: String?, bytes: [UInt8], wanted: String) throws {
    #expect(try text(declaring: encoding, bytes) == wanted)
  }

  @Test(arguments: ["UTF-8", "windows-1252", "Klingon"]) func aDeclarationThatCannotHoldIsNamed(encoding: String) {
    #expect(failure { try text(declaring: encoding, [0x81]) as Any }.contains(encoding))
  }
}
