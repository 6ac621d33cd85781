/// Turns the bytes of a text file into UTF-8 with no byte-order mark.
package enum TextEncoding {
  /// UTF-32's little-endian mark starts as UTF-16's does, so it comes first.
  private static let marks: [(bytes: [UInt8], encoding: String)] = [
    ([0xEF, 0xBB, 0xBF], "UTF-8"),
    ([0xFF, 0xFE, 0, 0], "UTF-32LE"),
    ([0, 0, 0xFE, 0xFF], "UTF-32BE"),
    ([0xFF, 0xFE], "UTF-16LE"),
    ([0xFE, 0xFF], "UTF-16BE"),
  ]

  /// A mark outranks a declaration, which tools that convert a file leave as it was. With neither, it must be UTF-8.
  package static func utf8(from bytes: [UInt8], declared: String? = nil) throws -> [UInt8] {
    let mark = mark(of: bytes)
    if mark == nil { try refuseZeros(in: bytes) }
    let encoding = mark?.encoding ?? declared ?? "UTF-8"
    let body = mark.map { Array(bytes.dropFirst($0.bytes.count)) } ?? bytes
    if encoding.uppercased() == "UTF-8", String(validating: body, as: UTF8.self) != nil { return body }
    let (text, isWhole) = try convert(body, from: encoding)
    guard isWhole else {
      let source = mark != nil ? ", as its byte-order mark says" : declared != nil ? ", which the file declares" : ""
      throw LaminaError("line \(text.count { $0 == 10 } + 1) is not \(encoding)\(source); save the file as UTF-8")
    }
    return text
  }

  /// For a format of ASCII words that has no encoding of its own: its comments and names may hold any bytes.
  package static func words(from bytes: [UInt8]) throws -> [UInt8] {
    guard mark(of: bytes) == nil else { return try utf8(from: bytes) }
    try refuseZeros(in: bytes)
    return bytes
  }

  /// As much as decodes of the first `count` bytes, for telling a file's format.
  package static func start(of bytes: [UInt8], count: Int = 4096) -> [UInt8] {
    guard let mark = mark(of: bytes) else { return Array(bytes.prefix(count)) }
    return (try? convert(Array(bytes.prefix(count).dropFirst(mark.bytes.count)), from: mark.encoding).text) ?? []
  }

  private static func mark(of bytes: [UInt8]) -> (bytes: [UInt8], encoding: String)? {
    marks.first { bytes.starts(with: $0.bytes) }
  }

  /// Zeros are valid UTF-8, so they would otherwise come out as some puzzling fault of syntax.
  private static func refuseZeros(in bytes: [UInt8]) throws {
    guard bytes.prefix(32).contains(0) else { return }
    throw LaminaError("this is not text, or it is UTF-16 with no byte-order mark; save the file as UTF-8")
  }

  private static func convert(_ bytes: [UInt8], from encoding: String) throws -> (text: [UInt8], isWhole: Bool) {
    guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else {
      throw LaminaError(
        "its encoding, \(encoding.quoted), is unknown; save the file as UTF-8", kind: .unsupportedFormat)
    }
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
    return (text.map(UInt8.init(truncatingIfNeeded:)), unread == 0)
  }
}
