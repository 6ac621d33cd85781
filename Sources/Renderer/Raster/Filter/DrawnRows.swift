/// Some rows of a canvas, as a filter's input.
struct DrawnRows {
  private let buffer: PixelBuffer
  private let held: Range<Int>
  private let height: Int

  init(_ rows: Range<Int>, of canvas: Canvas) throws {
    buffer = try PixelBuffer(width: canvas.width, height: rows.count)
    held = rows
    height = canvas.height
    try canvas.draw(rows, inParallelTo: buffer.rows, straightens: false)
  }

  var width: Int { buffer.rows.width }

  /// Clear outside the canvas.
  @inline(__always) subscript(x: Int, y: Int) -> UInt32 {
    x >= 0 && x < width && held.contains(y) ? buffer.rows[x, y &- held.lowerBound] : 0
  }

  /// Rows as planes of floats, with so many more pixels before and after them along each axis.
  func padded(
    _ rows: Range<Int>, before: SIMD2<Int>, after: SIMD2<Int>, edge: Convolution.Edge,
    unpack: (UnsafePointer<UInt32>, Planes, _ count: Int) -> Void
  ) throws -> PaddedPlanes {
    let paddedWidth = before.x + width + after.x
    let result = try PaddedPlanes(width: paddedWidth, height: before.y + rows.count + after.y, corner: before)
    let line = try PixelBuffer(width: paddedWidth, height: 1)
    for index in -before.y..<rows.count + after.y {
      let y = edge.place(rows.lowerBound + index, in: height)
      guard held.contains(y) else { continue }
      (line.rows.start + before.x).update(from: buffer.rows.row(y - held.lowerBound), count: width)
      for x in [-before.x..<0, width..<width + after.x].joined() {
        line.rows[before.x + x, 0] = self[edge.place(x, in: width), y]
      }
      unpack(line.rows.start, result.planes(x: -before.x, y: index), paddedWidth)
    }
    return result
  }
}

/// Owns four planes of floats, which start as zeros.
struct PaddedPlanes {
  private let buffer: PixelBuffer
  private let corner: SIMD2<Int>

  /// Each row has a vector of slack.
  fileprivate init(width: Int, height: Int, corner: SIMD2<Int>) throws {
    buffer = try PixelBuffer(width: width + 8, height: 4 * height)
    self.corner = corner
  }

  var stride: Int { buffer.rows.stride }

  /// Counted from the first pixel that is not padding.
  func planes(x: Int = 0, y: Int) -> Planes {
    let red = UnsafeMutableRawPointer(buffer.rows.row(corner.y + y) + corner.x + x)
    return Planes(red: red.assumingMemoryBound(to: Float.self), step: stride * buffer.rows.height / 4)
  }
}

extension Convolution.Edge {
  fileprivate func place(_ index: Int, in count: Int) -> Int {
    switch self {
    case .duplicate: min(max(index, 0), count - 1)
    case .wrap: (index % count + count) % count
    case .none: index
    }
  }
}
