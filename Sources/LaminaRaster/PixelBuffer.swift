import LaminaKernelInterface
import LaminaSupport

/// Owns the memory of a rectangle of pixels. It is written while it is made, and only read once it is shared.
package final class PixelBuffer: @unchecked Sendable {
  package let rows: PixelRows

  /// Transparent pixels, with a vector of slack after the last.
  package init(width: Int, height: Int) throws {
    guard let memory = calloc(width * height + 8, 4) else {
      throw LaminaError(
        "there is not enough memory for \(width)×\(height) pixels; lower the pixels limit or the size", kind: .system)
    }
    rows = PixelRows(
      start: memory.bindMemory(to: UInt32.self, capacity: width * height + 8), stride: width, width: width,
      height: height)
  }

  deinit { free(rows.start) }
}

extension PixelRows {
  @inlinable package subscript(x: Int, y: Int) -> UInt32 {
    get { start[y &* stride &+ x] }
    nonmutating set { start[y &* stride &+ x] = newValue }
  }

  @inlinable package func row(_ y: Int) -> UnsafeMutablePointer<UInt32> { start + y &* stride }

  var isOpaque: Bool {
    (0..<height).allSatisfy { UnsafeBufferPointer(start: row($0), count: width).reduce(.max, &) >= 0xFF00_0000 }
  }

  package func part(x: Int = 0, y: Int, width: Int? = nil, height: Int) -> PixelRows {
    let width = width ?? self.width
    precondition(x >= 0 && y >= 0 && x + width <= self.width && y + height <= self.height)
    return PixelRows(start: row(y) + x, stride: stride, width: width, height: height)
  }

}
