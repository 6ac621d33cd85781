import LaminaRaster
import LaminaSupport

/// A picture that gives its rows on demand, with straight alpha, so that it need never be whole in memory.
package struct RowSource {
  let width, height: Int
  let hasAlpha: Bool
  let threads: Int
  /// How many rows it would like to be asked for at a time, if it cares.
  private(set) var sliceHeight: Int?
  /// Must be told of rows before any of them is asked for.
  private(set) var prepare: (_ rows: Range<Int>) throws -> Void = { _ in }
  /// Gives up to a band of rows, from a band's top. They are valid until the same worker asks again.
  let band: (_ rows: Range<Int>, _ worker: Int) throws -> PixelRows

  package init(_ image: Image) {
    width = image.width
    height = image.height
    hasAlpha = image.hasAlpha
    threads = Job.current.threads
    band = { rows, _ in withExtendedLifetime(image) { image.buffer.rows.part(y: rows.lowerBound, height: rows.count) } }
  }

  package init(_ frame: Frame) throws {
    width = frame.width
    height = frame.height
    hasAlpha = !frame.isOpaque
    threads = frame.threads
    sliceHeight = frame.isSliced ? frame.sliceHeight : nil
    prepare = frame.prepare
    let buffers = try (0..<frame.threads).map { _ in try PixelBuffer(width: frame.width, height: Grid.bandHeight) }
    band = { rows, worker in
      let result = buffers[worker].rows.part(y: 0, height: rows.count)
      try frame.draw(rows, to: result, worker: worker)
      return result
    }
    // So that a refusal comes before any byte is written.
    if !frame.isSliced { try frame.prepare(0..<height) }
  }
}
