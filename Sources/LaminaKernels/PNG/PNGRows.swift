import LaminaKernelInterface

extension KernelSet {
  package func packRGB(_ source: UnsafePointer<UInt32>, to result: UnsafeMutablePointer<UInt8>, count: Int) {
    for group in span(0, count >> 2) {
      let v = load(SIMD16<UInt8>.self, at: source + group &* 4)
      let packed = SIMD16(v[0], v[1], v[2], v[4], v[5], v[6], v[8], v[9], v[10], v[12], v[13], v[14], 0, 0, 0, 0)
      store(packed, at: result + group &* 12)
    }
    for index in span(count & ~3, count) { store(source[index], at: result + index &* 3) }
  }

  /// Written without branches, so that the compiler vectorises it.
  package func paeth(
    _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, to result: UnsafeMutablePointer<UInt8>, count: Int,
    bytesPerPixel: Int
  ) -> Int {
    @inline(__always) func size(_ value: Int16) -> Int16 { value < 0 ? 0 &- value : value }
    for index in span(0, count) {
      let left = Int16(row[index &- bytesPerPixel])
      let up = Int16(above[index])
      let corner = Int16(above[index &- bytesPerPixel])
      let toLeft = size(up &- corner)
      let toUp = size(left &- corner)
      let toCorner = size(left &+ up &- corner &- corner)
      let (other, toOther) = toUp <= toCorner ? (up, toUp) : (corner, toCorner)
      result[index] = row[index] &- UInt8(truncatingIfNeeded: toLeft <= toOther ? left : other)
    }
    var zeros = Ints.zero
    for vector in span(0, count >> 5) {
      zeros &+= (load(Ints.self, at: result + vector &* 32) == 0).choose(Ints(repeating: 4), else: .zero)
    }
    return Int(zeros.wrappedSum())
  }
}
