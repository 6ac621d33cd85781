extension RandomAccessCollection<UInt8> where Index == Int {
  /// The unsigned number in `count` bytes at an offset from the start, or nil past the end.
  @inlinable package func number(at offset: Int, count: Int, bigEndian: Bool = true) -> Int? {
    guard offset >= 0, offset + count <= self.count else { return nil }
    return (0..<count).reduce(0) { $0 << 8 | Int(self[startIndex + offset + (bigEndian ? $1 : count - 1 - $1)]) }
  }

  @inlinable package func has(_ text: String, at offset: Int = 0) -> Bool { dropFirst(offset).starts(with: text.utf8) }
}

package func bigEndian(_ value: Int, count: Int = 4) -> [UInt8] {
  (0..<count).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
}
