import LaminaKernelInterface
import LaminaSupport

extension PixelRows {
  /// The next mipmap of premultiplied pixels, with a border that is not filled yet.
  func halved() throws -> PixelBuffer {
    let half = try PixelBuffer(width: (width + 1) / 2 + 2, height: (height + 1) / 2 + 2)
    if width.isMultiple(of: 2), height.isMultiple(of: 2) {
      KernelChoice.current.halve(self, to: half.interior)
    } else {
      shrinkByArea(to: half.interior)
    }
    return half
  }

  /// Halves an odd size. Each result pixel averages exactly the area that it covers, so that the picture does not
  /// shift.
  private func shrinkByArea(to result: PixelRows) {
    /// The first of three source pixels, and their weights in 1/256.
    func taps(from size: Int, to half: Int) -> [(first: Int, weights: SIMD4<UInt64>)] {
      (0..<half).map { index in
        let first = index * size / half
        func share(upTo pixel: Int) -> UInt64 { UInt64(min((pixel * half - index * size) * 256 / size, 256)) }
        let one = share(upTo: first + 1)
        let two = share(upTo: first + 2)
        return (first, SIMD4(one, two - one, 256 - two, 0))
      }
    }
    /// Works on four channels of 16 bits in one word.
    @inline(__always) func weigh(_ weights: SIMD4<UInt64>, _ value: (Int) -> UInt64) -> UInt64 {
      let sum: UInt64 = value(0) &* weights.x &+ value(1) &* weights.y &+ value(2) &* weights.z
      return (sum &+ 0x0080_0080_0080_0080) >> 8 & 0x00FF_00FF_00FF_00FF
    }
    let columns = taps(from: width, to: result.width)
    let line = Buffer<UInt64>(repeating: 0, count: width + 2)
    for (y, tap) in taps(from: height, to: result.height).enumerated() {
      for x in 0..<width {
        line[x] = weigh(tap.weights) {
          let pixel = UInt64(self[x, min(tap.first &+ $0, height &- 1)])
          return (pixel | pixel << 24) & 0x00FF_00FF_00FF_00FF
        }
      }
      for (x, column) in columns.enumerated() {
        let mean = weigh(column.weights) { line[column.first &+ $0] }
        result[x, y] = UInt32(truncatingIfNeeded: mean | mean >> 24)
      }
    }
  }
}
