import LaminaKernelInterface
import LaminaSupport

extension Blur {
  /// A pixel is one word of bytes, or four words of floats.
  private var words: Int { isLinear ? 4 : 1 }

  /// Draws `source` rows of a canvas a band at a time, blurs each band across, and then blurs `rows` of the result down.
  func texture(of canvas: Canvas, drawing source: Range<Int>, for rows: Range<Int>) throws -> Texture {
    let width = canvas.width / reduction
    let height = canvas.height / reduction
    let resultWidth = width + 2 * margin
    let held = reducedRows(for: rows)
    let across = try PixelBuffer(width: resultWidth * words + 8, height: held.count)
    let scratch = try (0..<canvas.threads).map { _ in
      try (0..<2).map { _ in try PixelBuffer(width: (canvas.width + 4 * margin) * words + 8, height: Grid.bandHeight) }
    }

    let acrossWeights = Self.weights(sigma: sigma.x)
    try canvas.forEachBand(in: source) { band, worker in
      let reduced = try draw(band, of: canvas, worker: worker, scratch: scratch[worker])
      for y in 0..<reduced.height {
        guard case let row = band.lowerBound / reduction + y, held.contains(row) else { continue }
        let line = reduced.row(y)
        extend(line, width: width)
        convolve(
          line - margin * words, to: across.rows.row(row - held.lowerBound), count: resultWidth, step: words,
          weights: acrossWeights, kernels: canvas.kernels)
      }
    }
    for row in held where mirrorsEdges && !(0..<height).contains(row) {
      guard case let original = Self.mirrored(row, in: height), held.contains(original) else { continue }
      across.rows.row(row - held.lowerBound).update(
        from: across.rows.row(original - held.lowerBound), count: across.rows.width)
    }

    let downWeights = Self.weights(sigma: sigma.y)
    return try Texture(width: resultWidth, height: height + 2 * margin, rows: rows, wrap: (.clamp, .clamp)) { result in
      try Threads.forEach(rows.count.dividedRoundingUp(by: Grid.bandHeight), threads: canvas.threads) { band, worker in
        let line = scratch[worker][0].rows.start
        for y in band * Grid.bandHeight..<min((band + 1) * Grid.bandHeight, rows.count) {
          convolve(
            across.rows.row(rows.lowerBound + y - margin - held.lowerBound), to: line, count: resultWidth,
            step: across.rows.stride, weights: downWeights, kernels: canvas.kernels)
          if isLinear {
            LinearLight.encode(line, to: result.row(y), count: resultWidth)
          } else {
            result.row(y).update(from: line, count: resultWidth)
          }
        }
      }
      return withExtendedLifetime((across, scratch)) { false }
    }
  }

  /// Draws one band and reduces it. The rows have room for two margins on each side.
  private func draw(_ rows: Range<Int>, of canvas: Canvas, worker: Int, scratch: [PixelBuffer]) throws -> PixelRows {
    func part(of buffer: Int, width: Int, height: Int) -> PixelRows {
      scratch[buffer % 2].rows.part(x: 2 * margin * words, y: 0, width: width, height: height)
    }
    var band = part(of: 0, width: canvas.width, height: rows.count)
    try canvas.draw(rows, to: band, straightens: false, worker: worker)
    guard !isLinear else {
      let light = part(of: 1, width: canvas.width / reduction * words, height: rows.count / reduction)
      LinearLight.decode(band, to: light, reduction: reduction)
      return light
    }
    for round in 0..<reduction.trailingZeroBitCount {
      let half = part(of: round + 1, width: band.width / 2, height: band.height / 2)
      canvas.kernels.halve(band, to: half)
      band = half
    }
    return band
  }

  /// Fills two margins on each side of a row.
  private func extend(_ line: UnsafeMutablePointer<UInt32>, width: Int) {
    guard mirrorsEdges else {
      (line - 2 * margin * words).update(repeating: 0, count: 2 * margin * words)
      (line + width * words).update(repeating: 0, count: 2 * margin * words)
      return
    }
    for distance in 0..<2 * margin {
      for x in [-1 - distance, width + distance] {
        (line + x * words).update(from: line + Self.mirrored(x, in: width) * words, count: words)
      }
    }
  }

  private static func mirrored(_ place: Int, in count: Int) -> Int {
    let folded = (place % (2 * count) + 2 * count) % (2 * count)
    return folded < count ? folded : 2 * count - 1 - folded
  }

  private func convolve(
    _ source: UnsafePointer<UInt32>, to result: UnsafeMutablePointer<UInt32>, count: Int, step: Int, weights: [UInt16],
    kernels: any Kernels
  ) {
    weights.withUnsafeBufferPointer { weights in
      if isLinear {
        kernels.convolveFloats(source, to: result, count: count * words, step: step, weights: weights)
      } else {
        kernels.convolve(source, to: result, count: count, step: step, weights: weights)
      }
    }
  }
}
