/// What lanes each byte names. It is made here, since the kernels must not call generic code.
@usableFromInline package struct LaneTable: @unchecked Sendable {
  /// For each set, the numbers of its lanes, and then zeros.
  @usableFromInline package let numbers: UnsafePointer<SIMD8<UInt8>>

  package static let shared = LaneTable()

  private init() {
    let table = UnsafeMutablePointer<SIMD8<UInt8>>.allocate(capacity: 256)
    for set in 0..<256 {
      table[set] = .zero
      for (place, lane) in (0..<8).filter({ set >> $0 & 1 == 1 }).enumerated() { table[set][place] = UInt8(lane) }
    }
    numbers = UnsafePointer(table)
  }
}
