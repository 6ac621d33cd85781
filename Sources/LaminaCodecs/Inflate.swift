import CPNG
import LaminaSupport

extension RandomAccessCollection<UInt8> where Index == Int {
  /// The unsigned number in `count` bytes at an offset from the start, or nil past the end.
  func number(at offset: Int, count: Int, bigEndian: Bool = true) -> Int? {
    guard offset >= 0, offset + count <= self.count else { return nil }
    return (0..<count).reduce(0) { $0 << 8 | Int(self[startIndex + offset + (bigEndian ? $1 : count - 1 - $1)]) }
  }

  func has(_ text: String, at offset: Int = 0) -> Bool { dropFirst(offset).starts(with: text.utf8) }
}

func bigEndian(_ value: Int, count: Int = 4) -> [UInt8] {
  (0..<count).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
}

/// The contents of zlib or gzip data.
package func inflated(_ bytes: [UInt8], limits: Limits) throws -> [UInt8] {
  var capacity = bytes.count * 8 + 1024
  while true {
    capacity = min(capacity, max(min(limits.fileBytes, 1 << 31), 0) + 1)
    var result = [UInt8](repeating: 0, count: capacity)
    let size = lamina_inflate(bytes, bytes.count, &result, capacity)
    guard size != -1, size >= 0 || capacity < 1 << 31 else { throw LaminaError("the compressed data is damaged") }
    try limits.check(Double(size < 0 ? capacity : size), against: .fileBytes, "the decompressed data")
    if size >= 0 { return Array(result[..<size]) }
    capacity *= 4
  }
}
