import CPNG
import LaminaSupport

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
