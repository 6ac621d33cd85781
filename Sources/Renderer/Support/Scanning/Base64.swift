package enum Base64 {
  private static let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)

  package static func encoded(_ bytes: [UInt8]) -> String {
    var text: [UInt8] = []
    text.reserveCapacity(bytes.count / 3 * 4 + 4)
    for start in stride(from: 0, to: bytes.count, by: 3) {
      let count = min(bytes.count - start, 3)
      let bits = (0..<count).reduce(0) { $0 | Int(bytes[start + $1]) << (16 - 8 * $1) }
      for digit in 0..<4 { text.append(digit <= count ? alphabet[bits >> (18 - 6 * digit) & 63] : UInt8(ascii: "=")) }
    }
    return String(decoding: text, as: UTF8.self)
  }

  /// Passes over line breaks, padding and whatever else is not a digit.
  package static func decoded(_ text: [UInt8]) -> [UInt8] {
    var digits = [Int](repeating: -1, count: 256)
    for (value, byte) in alphabet.enumerated() { digits[Int(byte)] = value }
    var result = [UInt8]()
    var bits = 0
    var count = 0
    result.reserveCapacity(text.count * 3 / 4)
    for byte in text where digits[Int(byte)] >= 0 {
      bits = (bits << 6 | digits[Int(byte)]) & 0xFFFF
      count += 6
      guard count >= 8 else { continue }
      count -= 8
      result.append(UInt8(truncatingIfNeeded: bits >> count))
    }
    return result
  }
}
