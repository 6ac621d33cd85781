package enum TextEncoding {
  /// Text as UTF-8 with no byte-order mark, from UTF-8, UTF-16 or UTF-32 with or without one.
  package static func utf8(from bytes: [UInt8]) -> [UInt8] {
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return Array(bytes.dropFirst(3)) }
    guard let (width, isBigEndian) = wideLayout(of: bytes) else { return bytes }
    let units = stride(from: 0, through: bytes.count - width, by: width).map { start in
      (0..<width).reduce(UInt32(0)) { $0 << 8 | UInt32(bytes[start + (isBigEndian ? $1 : width - 1 - $1)]) }
    }
    let body = units.drop { $0 == 0xFEFF }
    let text =
      width == 2 ? String(decoding: body.map { UInt16($0) }, as: UTF16.self) : String(decoding: body, as: UTF32.self)
    return Array(text.utf8)
  }

  /// Every format that Lamina reads starts with an ASCII character, whose zero bytes give the layout away.
  private static func wideLayout(of bytes: [UInt8]) -> (width: Int, isBigEndian: Bool)? {
    guard bytes.count >= 4 else { return nil }
    switch (bytes[0], bytes[1], bytes[2], bytes[3]) {
    case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): return (4, false)
    case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): return (4, true)
    case (0xFF, 0xFE, _, _), (1..., 0, 1..., 0): return (2, false)
    case (0xFE, 0xFF, _, _), (0, 1..., 0, 1...): return (2, true)
    default: return nil
    }
  }
}
