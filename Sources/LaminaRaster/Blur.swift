import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// A Gaussian blur of a bitmap. A wide one is done on a reduced copy, so its cost does not grow with its radius.
package struct Blur: Sendable {
  /// The bitmap is drawn this many times larger than it is blurred. A power of two that divides its size.
  package let reduction: Int
  /// How much the bitmap must be scaled down along each axis for the sigma to be within reach.
  package let scale: Point
  /// In reduced pixels.
  private let sigma: Point

  /// With a sigma of 3 or more reduced pixels, enlarging the result bilinearly is right to 1/255.
  private static let leastReducedSigma = 3.0

  package init(sigma wanted: Point) {
    var reduction = 1.0
    while reduction < 8, min(wanted.x, wanted.y) >= 2 * reduction * Self.leastReducedSigma { reduction *= 2 }
    let largest = 2 * reduction * Self.leastReducedSigma
    func remaining(_ sigma: Double) -> Double {
      // Averaging down, the weights and enlarging again blur by two boxes and a tent.
      let reduced = sigma.clamped(0, largest) / reduction
      return reduction > 1 || sigma > largest ? (reduced * reduced - 1.0 / 3).squareRoot() : reduced
    }
    self.reduction = Int(reduction)
    scale = Point(min(1, largest / wanted.x), min(1, largest / wanted.y))
    sigma = Point(remaining(wanted.x), remaining(wanted.y))
  }

  /// How many reduced pixels the result has around the bitmap.
  package var margin: Int { (max(sigma.x, sigma.y) * 3).integer(0, 64) + 2 }

  func texture(of frame: Frame) throws -> Texture {
    let (width, height) = (frame.width / reduction, frame.height / reduction)
    let (wide, tall) = (width + 2 * margin, height + 2 * margin)
    let (across, down) = (Self.weights(sigma: sigma.x), Self.weights(sigma: sigma.y))
    let blurredRows = try PixelBuffer(width: wide + 8, height: tall + 2 * margin)
    let scratch = try (0..<frame.threads).map { _ in
      try (0..<2).map { _ in try PixelBuffer(width: frame.width + 4 * margin + 8, height: Grid.bandHeight) }
    }
    try frame.forEachBand { rows, worker in
      let reduced = draw(rows, of: frame, worker: worker, scratch: scratch[worker])
      for y in 0..<reduced.height {
        let (line, result) = (reduced.row(y), blurredRows.rows.row(2 * margin + rows.lowerBound / reduction + y))
        (line + width).update(repeating: 0, count: 2 * margin)
        across.withUnsafeBufferPointer {
          frame.kernels.convolve(line - margin, to: result, count: wide, step: 1, weights: $0)
        }
      }
    }
    return try Texture(width: wide, height: tall, wrap: (.clamp, .clamp)) { result in
      try Threads.forEach(tall, threads: frame.threads) { y, worker in
        let line = scratch[worker][0].rows.start
        down.withUnsafeBufferPointer {
          frame.kernels.convolve(
            blurredRows.rows.row(y + margin), to: line, count: wide, step: blurredRows.rows.stride, weights: $0)
        }
        result.row(y).update(from: line, count: wide)
      }
      return false
    }
  }

  /// Draws one band and reduces it. The rows have two margins of zeros to their left.
  private func draw(_ rows: Range<Int>, of frame: Frame, worker: Int, scratch: [PixelBuffer]) -> PixelRows {
    var band = scratch[0].rows.part(x: 2 * margin, y: 0, width: frame.width, height: rows.count)
    frame.draw(rows, to: band, straightens: false, worker: worker)
    for round in 0..<reduction.trailingZeroBitCount {
      let half = scratch[1 - round % 2].rows.part(x: 2 * margin, y: 0, width: band.width / 2, height: band.height / 2)
      frame.kernels.halve(band, to: half)
      band = half
    }
    return band
  }

  /// From the centre outward, in 1/65536, with a sum of exactly one so that flat areas stay as they are.
  private static func weights(sigma: Double) -> [UInt16] {
    guard sigma > 0.1 else { return [.max] }
    func area(within distance: Double) -> Double { erf(distance / (sigma * 2.0.squareRoot())) }
    let reach = Int(sigma * 3) + 1
    let sides = (1...reach).map {
      UInt16(
        (area(within: Double($0) + 0.5) - area(within: Double($0) - 0.5)) / area(within: Double(reach) + 0.5) * 32768)
    }
    return [UInt16(clamping: 65536 - 2 * sides.reduce(0) { $0 + Int($1) })] + sides
  }
}
