import LaminaSupport

/// The bytes of a TrueType or OpenType file. It is told by identity.
package final class FontData: Hashable, Sendable {
  let bytes: [UInt8]

  /// For the fonts that the user or the machine supplies, of which some hold all of Chinese in many weights.
  static var limits: Limits {
    var limits = Limits()
    limits.fileBytes = 1 << 30
    return limits
  }

  /// A WOFF or WOFF2 file is unpacked.
  package init(_ file: [UInt8], limits: Limits) throws {
    guard file.has("wOFF") || file.has("wOF2") else {
      bytes = file
      return
    }
    try limits.check(Double(file.number(at: 16, count: 4) ?? 0), against: .fileBytes, "the unpacked font is too large")
    let unpacked = try FreeType.shared.get().unpack(file)
    bytes = file.has("wOF2") ? Self.mendingLastGlyph(of: unpacked) : unpacked
  }

  /// FreeType counts the end of a WOFF2's last glyph from the wrong place, and HarfBuzz would then draw nothing for it.
  private static func mendingLastGlyph(of font: [UInt8]) -> [UInt8] {
    func table(_ tag: String) -> Range<Int>? {
      let records = (0..<(font.number(at: 4, count: 2) ?? 0)).map { 12 + 16 * $0 }
      guard let record = records.first(where: { font.has(tag, at: $0) }),
        let start = font.number(at: record + 8, count: 4),
        let length = font.number(at: record + 12, count: 4), length >= 4, start + length <= font.count
      else { return nil }
      return start..<start + length
    }
    guard let outlines = table("glyf"), let ends = table("loca"), let head = table("head") else { return font }
    let areShort = font.number(at: head.lowerBound + 50, count: 2) == 0
    let end = areShort ? bigEndian(outlines.count / 2, count: 2) : bigEndian(outlines.count)
    var mended = font
    mended.replaceSubrange(ends.suffix(end.count), with: end)
    return mended
  }

  package var size: Int { bytes.count }

  package static func == (a: FontData, b: FontData) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

package enum FontFile: Hashable, Sendable {
  case file(String)
  case data(FontData)

  var name: String { if case .file(let path) = self { path } else { "the font" } }

  func load() throws -> FontData {
    switch self {
    case .data(let data): return data
    case .file(let path):
      let bytes = try Files.readReferenced(path, limits: FontData.limits)
      return try naming(path) { try FontData(bytes, limits: FontData.limits) }
    }
  }
}
