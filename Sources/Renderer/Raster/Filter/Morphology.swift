import LaminaKernelInterface
import LaminaSupport

extension PixelRows {
  /// Gives each channel its greatest value within a rectangle of these radii, or its least if they are negative.
  func spread(by radii: SIMD2<Int>) throws {
    for y in 0..<height { try PixelRun(start: row(y), count: width).spread(by: radii.x, step: 1) }
    // All the columns go at once, as one run in which a step is a row.
    try PixelRun(start: start, count: (height - 1) * stride + width).spread(by: radii.y, step: stride)
  }
}

private struct PixelRun {
  let start: UnsafeMutablePointer<UInt32>
  let count: Int

  func spread(by radius: Int, step: Int) throws {
    // Each pass can double the window, so the cost grows only with the radius's logarithm.
    var reached = 0
    while reached < abs(radius), reached * step < count {
      try Job.current.check()
      let jump = min(reached + 1, abs(radius) - reached)
      let distance = min(jump * step, count)
      if radius > 0 {
        joinNeighbours(at: distance) { pointwiseMax($0, $1) }
      } else {
        joinNeighbours(at: distance) { pointwiseMin($0, $1) }
        // What lies outside is clear.
        for end in [start, start + count - distance] { end.update(repeating: 0, count: distance) }
      }
      reached += jump
    }
  }

  /// Joins each pixel with the later one, and then with the earlier one. Each sweep reads only what it has not yet written.
  @inline(__always) private func joinNeighbours(at distance: Int, _ join: (Bytes, Bytes) -> Bytes) {
    @inline(__always) func joinFour(at index: Int, with other: Int) {
      let joined = join(
        UnsafeRawPointer(start + index).loadUnaligned(as: Bytes.self),
        UnsafeRawPointer(start + other).loadUnaligned(as: Bytes.self))
      UnsafeMutableRawPointer(start + index).storeBytes(of: joined, as: Bytes.self)
    }
    func joinOne(at index: Int, with other: Int) {
      func bytes(_ index: Int) -> Bytes { unsafeBitCast(SIMD4(repeating: start[index]), to: Bytes.self) }
      start[index] = unsafeBitCast(join(bytes(index), bytes(other)), to: SIMD4<UInt32>.self).x
    }
    let pairs = count - distance
    let odd = pairs % 4
    for group in 0..<pairs / 4 { joinFour(at: 4 &* group, with: 4 &* group &+ distance) }
    for index in pairs - odd..<pairs { joinOne(at: index, with: index + distance) }
    for group in (0..<pairs / 4).reversed() { joinFour(at: odd &+ 4 &* group &+ distance, with: odd &+ 4 &* group) }
    for index in (0..<odd).reversed() { joinOne(at: index + distance, with: index) }
  }

  private typealias Bytes = SIMD16<UInt8>
}
