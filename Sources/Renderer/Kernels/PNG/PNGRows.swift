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

  package func filter(
    _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, with filter: RowFilter,
    to result: UnsafeMutablePointer<UInt8>, count: Int, pixelSize: Int
  ) {
    // In bytes and without branches, so that the compiler vectorises each loop.
    @inline(__always) func subtract(_ predict: (_ left: UInt8, _ up: UInt8, _ corner: UInt8) -> UInt8) {
      for index in span(0, count) {
        result[index] = row[index] &- predict(row[index &- pixelSize], above[index], above[index &- pixelSize])
      }
    }
    switch filter {
    case .none: subtract { _, _, _ in 0 }
    case .sub: subtract { left, _, _ in left }
    case .up: subtract { _, up, _ in up }
    case .average: subtract { left, up, _ in (left & up) &+ (left ^ up) >> 1 }
    case .paeth: subtract(paeth)
    }
  }
}

/// The neighbour that is nearest to left + up − corner.
///
/// With l = left − corner and u = up − corner, the three distances are |u|, |l| and |l + u|. The last is the least only
/// if l and u have opposite signs, and it is then the difference of the other two, which fits in a byte.
@inline(__always) private func paeth(left: UInt8, up: UInt8, corner: UInt8) -> UInt8 {
  @inline(__always) func distance(_ a: UInt8, _ b: UInt8) -> UInt8 { max(a, b) &- min(a, b) }
  let fromLeft = distance(up, corner)
  let fromUp = distance(left, corner)
  let haveOneSign = distance(left, up) <= max(fromLeft, fromUp)
  let fromCorner = distance(fromLeft, fromUp) | (haveOneSign ? 255 : 0)
  let side = fromLeft <= fromUp ? left : up
  return fromCorner < min(fromLeft, fromUp) ? corner : side
}
