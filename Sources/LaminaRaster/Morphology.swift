import LaminaKernelInterface

extension PixelRows {
  /// Gives each channel its greatest value within a rectangle of these radii, or its least if they are negative.
  func spread(by radii: SIMD2<Int>) {

    for (radius, lines, length, lineStep, step) in [
      (radii.x, height, width, stride, 1), (radii.y, width, height, 1, stride),
    ]
    where radius != 0 {
      for first in (0..<lines).map({ start + $0 * lineStep }) {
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
}
