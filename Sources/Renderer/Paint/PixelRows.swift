import LaminaSupport

/// Pixels in rows.
@usableFromInline package struct PixelRows: BitwiseCopyable {
  @usableFromInline package var start: UnsafeMutablePointer<UInt32>
  @usableFromInline package var stride, width, height: Int

  @inlinable package init(start: UnsafeMutablePointer<UInt32>, stride: Int, width: Int, height: Int) {
    self.start = start
    self.stride = stride
    self.width = width
    self.height = height
  }
}

extension PixelRows {
  @inlinable package subscript(x: Int, y: Int) -> UInt32 {
    get { start[y &* stride &+ x] }
    nonmutating set { start[y &* stride &+ x] = newValue }
  }

  @inlinable package func row(_ y: Int) -> UnsafeMutablePointer<UInt32> { start + y &* stride }

  /// As far as both reach.
  package func hasSameRow(_ y: Int, as other: PixelRows) -> Bool {
    memcmp(row(y), other.row(y), 4 * min(width, other.width)) == 0
  }

  package var isOpaque: Bool {
    (0..<height).allSatisfy { UnsafeBufferPointer(start: row($0), count: width).reduce(.max, &) >= 0xFF00_0000 }
  }

  package func part(x: Int = 0, y: Int, width: Int? = nil, height: Int) -> PixelRows {
    let width = width ?? self.width
    precondition(x >= 0 && y >= 0 && x + width <= self.width && y + height <= self.height)
    return PixelRows(start: row(y) + x, stride: stride, width: width, height: height)
  }

}
