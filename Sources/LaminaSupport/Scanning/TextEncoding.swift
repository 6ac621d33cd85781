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

  /// Text in a named encoding as UTF-8. Nil if iconv does not know the name.
  package static func utf8(from bytes: [UInt8], encoding: String) throws -> [UInt8]? {
    guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else { return nil }
    defer { iconv_close(converter) }
    var source = bytes.map(CChar.init(truncatingIfNeeded:))
    var unread = source.count
    // No byte of any encoding becomes more than three of UTF-8.
    let capacity = 3 * bytes.count + 1
    let text = [CChar](unsafeUninitializedCapacity: capacity) { target, count in
      source.withUnsafeMutableBufferPointer { source in
        var from = source.baseAddress
        var to = target.baseAddress
        var room = capacity
        iconv(converter, &from, &unread, &to, &room)
        count = capacity - room
      }
    }
    guard unread == 0 else {
      let line = text.count { $0 == 10 } + 1
      throw LaminaError("line \(line) is not \(encoding), which the file declares; save the file as UTF-8")
    }
    return text.map(UInt8.init(truncatingIfNeeded:))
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
