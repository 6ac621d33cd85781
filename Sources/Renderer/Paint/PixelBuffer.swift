import CCPU
import LaminaSupport

/// Owns the memory of a rectangle of pixels. It is written while it is made, and only read once it is shared.
package final class PixelBuffer: @unchecked Sendable {
  package let rows: PixelRows

  /// Transparent pixels, with a vector of slack after the last.
  package init(width: Int, height: Int) throws {
    guard let memory = lamina_allocate_picture((width * height + 8) * 4) else {
      throw LaminaError(
        "there is not enough memory for \(width)×\(height) pixels; lower the pixels limit or the size", kind: .system)
    }
    rows = PixelRows(
      start: memory.bindMemory(to: UInt32.self, capacity: width * height + 8), stride: width, width: width,
      height: height)
  }

  deinit { free(rows.start) }
}
