import LaminaRaster

/// A picture that gives its rows on demand, with straight alpha, so that it need never be whole in memory.
package struct RowSource {
  let width, height: Int
  let hasAlpha: Bool
  let threads: Int
  /// Gives up to a band of rows, from a band's top. They are valid until the same worker asks again.
  let band: (_ rows: Range<Int>, _ worker: Int) -> PixelRows

  package init(_ image: Image, threads: Int) {
    self.init(image, part: image.buffer.rows, hasAlpha: image.hasAlpha, threads: threads)
  }

  init(_ image: Image, part: PixelRows, hasAlpha: Bool, threads: Int) {
    (width, height, self.hasAlpha, self.threads) = (part.width, part.height, hasAlpha, min(max(threads, 1), 256))
    band = { rows, _ in withExtendedLifetime(image) { part.part(y: rows.lowerBound, height: rows.count) } }
  }

  package init(_ frame: Frame) throws {
    (width, height, hasAlpha, threads) = (frame.width, frame.height, !frame.isOpaque, frame.threads)
    let buffers = try (0..<frame.threads).map { _ in try PixelBuffer(width: frame.width, height: Grid.bandHeight) }
    band = { rows, worker in
      let result = buffers[worker].rows.part(y: 0, height: rows.count)
      frame.draw(rows, to: result, straightens: true, worker: worker)
      return result
    }
  }
}
