import LaminaSupport

/// The chunks of a WebP file, and the size that the first of them gives.
package struct WebPFile {
  /// The first of each kind.
  private(set) var chunks: [String: ArraySlice<UInt8>] = [:]
  let width, height: Int

  /// The start of a file is enough.
  package static func isAnimated(_ bytes: [UInt8]) -> Bool {
    bytes.has("WEBPVP8X", at: 8) && (bytes.number(at: 20, count: 1) ?? 0) & 2 != 0
  }

  init(_ bytes: [UInt8]) throws {
    func number(at offset: Int, count: Int) -> Int { bytes.number(at: offset, count: count, bigEndian: false) ?? 0 }
    let end = number(at: 4, count: 4) + 8
    guard end <= bytes.count else { throw LaminaError("damaged WebP: it is cut short") }
    var place = 12
    while case let size = number(at: place + 4, count: 4), place + 8 + size <= end {
      let name = String(decoding: bytes[place..<place + 4], as: UTF8.self)
      chunks[name] = chunks[name] ?? bytes[place + 8..<place + 8 + size]
      place += 8 + size + size % 2
    }
    if bytes.has("VP8X", at: 12) {
      width = number(at: 24, count: 3) + 1
      height = number(at: 27, count: 3) + 1
    } else if bytes.has("VP8L", at: 12) {
      width = number(at: 21, count: 4) & 0x3FFF + 1
      height = number(at: 21, count: 4) >> 14 & 0x3FFF + 1
    } else if bytes.has("VP8 ", at: 12) {
      width = number(at: 26, count: 2) & 0x3FFF
      height = number(at: 28, count: 2) & 0x3FFF
    } else {
      throw LaminaError("damaged WebP: it does not start with a picture")
    }
  }
}
