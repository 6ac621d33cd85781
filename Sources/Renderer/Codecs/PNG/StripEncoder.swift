import LaminaRaster
import LaminaSupport

/// Filters and deflates strips of rows. A strip needs nothing from the one above it.
final class StripEncoder {
  struct Strip: Sendable {
    var bytes: [UInt8]
    var checksum: UInt32
    var filteredSize: Int
  }

  private let source: RowSource
  private let worker: Int
  private let compression: PNGCompression
  private let kernels = KernelChoice.current
  private let deflater: Deflater
  private let pixelSize: Int
  /// A row of zeros, and then rows of samples: the last two, or all of the strip if it is filtered more than once.
  private var lines = Buffer<UInt8>()

  /// The zeros before each row, which also take what packing the row above it spills.
  private static let lineMargin = 32
  /// Higher levels take several times as long, and save about a hundredth.
  private static let zlibLevel: Int32 = 7

  private var rowSize: Int { source.width * pixelSize }

  init(_ source: RowSource, worker: Int, compression: PNGCompression) {
    self.source = source
    self.worker = worker
    self.compression = compression
    pixelSize = source.hasAlpha ? 4 : 3
    deflater = Deflater(kernels: kernels, totalBytes: source.width * source.height * pixelSize)
  }

  func encode(_ rows: Range<Int>) throws -> Strip {
    guard compression != .small else { return try smallest(rows) }
    let result = deflater.bytes(count: rows.count * (rowSize + 1), rowSize: rowSize + 1)
    // A row that repeats the one above filters to zeros, and takes no line.
    var line = 0
    try read(rows) { row, pixels, above in
      let filtered = result + row * (rowSize + 1)
      if let above, memcmp(pixels, above, 4 * source.width) == 0 {
        filtered.initialize(repeating: 0, count: rowSize + 1)
        filtered[0] = RowFilter.paeth.rawValue
        return
      }
      copy(pixels, toLine: line, keeping: 2)
      filter(line: line, keeping: 2, with: .paeth, to: filtered)
      line += 1
    }
    return strip(deflater.deflate(pixelSize: pixelSize, effort: compression == .fast ? .least : .usual), of: rows)
  }

  /// Tries every filter, and then a deeper search with the most promising.
  private func smallest(_ rows: Range<Int>) throws -> Strip {
    try read(rows) { row, pixels, _ in copy(pixels, toLine: row, keeping: rows.count) }
    func encode(with kind: RowFilter, _ deflate: () throws -> [UInt8]) rethrows -> Strip {
      let result = deflater.bytes(count: rows.count * (rowSize + 1), rowSize: rowSize + 1)
      for row in 0..<rows.count { filter(line: row, keeping: rows.count, with: kind, to: result + row * (rowSize + 1)) }
      return strip(try deflate(), of: rows)
    }
    func shorter(_ a: Strip, _ b: Strip) -> Strip { b.bytes.count < a.bytes.count ? b : a }
    let trials = RowFilter.allCases.map { kind in
      (kind: kind, strip: encode(with: kind) { deflater.deflate(pixelSize: pixelSize, effort: .most) })
    }
    let ranked = trials.sorted { $0.strip.bytes.count < $1.strip.bytes.count }
    var best = shorter(ranked[0].strip, encode(with: .paeth) { deflater.deflate(pixelSize: pixelSize, effort: .usual) })
    // With no filter there are no runs of zeros, so the quick trial underrates it.
    for kind in RowFilter.allCases where kind == ranked[0].kind || kind == .none {
      best = shorter(best, try encode(with: kind) { try deflater.deflateWithZlib(level: Self.zlibLevel) })
    }
    return best
  }

  private func strip(_ bytes: [UInt8], of rows: Range<Int>) -> Strip {
    Strip(bytes: bytes, checksum: deflater.checksum, filteredSize: rows.count * (rowSize + 1))
  }

  /// Tells `body` each row's number within the strip, its pixels, and those above if they are at hand.
  private func read(_ rows: Range<Int>, _ body: (Int, UnsafePointer<UInt32>, UnsafePointer<UInt32>?) -> Void) throws {
    for top in stride(from: rows.lowerBound, to: rows.upperBound, by: Grid.bandHeight) {
      let band = try source.band(top..<min(top + Grid.bandHeight, rows.upperBound), worker)
      for y in 0..<band.height {
        body(top + y - rows.lowerBound, band.row(y), y > 0 ? UnsafePointer(band.row(y - 1)) : nil)
      }
    }
  }

  private func copy(_ pixels: UnsafePointer<UInt32>, toLine number: Int, keeping kept: Int) {
    let size = (kept + 1) * (rowSize + Self.lineMargin) + Self.lineMargin
    if lines.count < size { lines.reset(to: 0, count: size) }
    if source.hasAlpha {
      memcpy(line(number, keeping: kept), pixels, rowSize)
    } else {
      kernels.packRGB(pixels, to: line(number, keeping: kept), count: source.width)
    }
  }

  private func line(_ row: Int, keeping kept: Int) -> UnsafeMutablePointer<UInt8> {
    lines.start + Self.lineMargin + (row < 0 ? 0 : 1 + row % kept) * (rowSize + Self.lineMargin)
  }

  private func filter(line row: Int, keeping kept: Int, with wanted: RowFilter, to result: UnsafeMutablePointer<UInt8>)
  {
    // The row above the strip is not known here.
    let kind = row == 0 && wanted != .none ? .sub : wanted
    result[0] = kind.rawValue
    kernels.filter(
      line(row, keeping: kept), above: line(row - 1, keeping: kept), with: kind, to: result + 1, count: rowSize,
      pixelSize: pixelSize)
  }
}
