import LaminaKernelInterface
import LaminaSupport

extension PixelRows {
  /// Gives each channel its greatest value within a rectangle of these radii, or its least if they are negative.
  func spread(by radii: SIMD2<Int>) throws {
    try spread(by: radii.x, lines: height, lineStep: stride, length: width, step: 1)
    try spread(by: radii.y, lines: width, lineStep: 1, length: height, step: stride)
  }

  private func spread(by radius: Int, lines: Int, lineStep: Int, length: Int, step: Int) throws {
    guard radius != 0 else { return }
    let job = Job.current
    for first in (0..<lines).lazy.map({ start + $0 * lineStep }) {
      try job.check()
      var line = (0..<length).map { unsafeBitCast(first[$0 * step], to: SIMD4<UInt8>.self) }
      // Each pass can double the window, so the cost grows only with the radius's logarithm.
      var reached = 0
      while reached < min(abs(radius), length) {
        let jump = min(reached + 1, abs(radius) - reached)
        line = line.indices.map { index in
          let before = index >= jump ? line[index - jump] : .zero
          let after = index + jump < length ? line[index + jump] : .zero
          return radius > 0
            ? pointwiseMax(pointwiseMax(before, after), line[index])
            : pointwiseMin(pointwiseMin(before, after), line[index])
        }
        reached += jump
      }
      for index in line.indices { first[index * step] = unsafeBitCast(line[index], to: UInt32.self) }
    }
  }
}
