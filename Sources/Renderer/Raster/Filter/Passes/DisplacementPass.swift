import LaminaGeometry
import LaminaSupport

/// As in browsers, each pixel is a copy of the nearest one.
struct DisplacementPass: FilterPass {
  private let input, map: DrawnRows
  private let across, down: Axis

  private struct Axis {
    let channel: Int
    /// In pixels, for each straight level of the channel.
    let steps: [Int]

    init(channel: Int, span: Double, isLinear: Bool) {
      self.channel = channel
      steps = (0...255).map { level in
        let value = isLinear && channel < 3 ? SRGB.decode(Double(level) / 255) : Double(level) / 255
        return (span * (value - 0.5)).rounded().integer(-PixelBuffer.longestSide, PixelBuffer.longestSide)
      }
    }

    @inline(__always) func step(at pixel: UInt32) -> Int {
      let alpha = pixel >> 24
      let level = pixel &>> UInt32(truncatingIfNeeded: 8 &* channel) & 255
      let isStraight = channel == 3 || alpha == 255 || alpha == 0
      return steps[Int(isStraight ? level : min((level &* 255 &+ alpha / 2) / alpha, 255))]
    }
  }

  init(_ displacement: Displacement, toPixels: Transform2D, isLinear: Bool, of input: DrawnRows, map: DrawnRows) {
    self.input = input
    self.map = map
    across = Axis(channel: displacement.channels.x, span: displacement.scale.x * toPixels.a, isLinear: isLinear)
    down = Axis(channel: displacement.channels.y, span: displacement.scale.y * toPixels.d, isLinear: isLinear)
  }

  func make(_ rows: Range<Int>, in row: FilterRow, kernels: any Kernels, done: (Int) throws -> Void) throws {
    for y in rows {
      for x in 0..<row.count {
        let way = map[x, y]
        row.pixels[x] = input[x &+ across.step(at: way), y &+ down.step(at: way)]
      }
      try done(y)
    }
  }
}
