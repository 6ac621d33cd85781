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
    try read(rows, keeping: 2) { filter(row: $0, keeping: 2, with: .paeth, to: result) }
    return strip(deflater.deflate(pixelSize: pixelSize, effort: compression == .fast ? .least : .usual), of: rows)
  }

  /// Tries every filter, and then a deeper search with the most promising.
  private func smallest(_ rows: Range<Int>) throws -> Strip {
    try read(rows, keeping: rows.count) { _ in }
    func encode(with kind: RowFilter, _ deflate: () throws -> [UInt8]) rethrows -> Strip {
      let result = deflater.bytes(count: rows.count * (rowSize + 1), rowSize: rowSize + 1)
      for row in 0..<rows.count { filter(row: row, keeping: rows.count, with: kind, to: result) }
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

  /// Copies each row's samples to its line, and then tells `body` its number within the strip.
  private func read(_ rows: Range<Int>, keeping kept: Int, _ body: (Int) -> Void) throws {
    let size = (kept + 1) * (rowSize + Self.lineMargin) + Self.lineMargin
    if lines.count < size { lines.reset(to: 0, count: size) }
    for top in stride(from: rows.lowerBound, to: rows.upperBound, by: Grid.bandHeight) {
      let band = try source.band(top..<min(top + Grid.bandHeight, rows.upperBound), worker)
      for y in 0..<band.height {
        let row = top + y - rows.lowerBound
        if source.hasAlpha {
          memcpy(line(row, keeping: kept), band.row(y), rowSize)
        } else {
          kernels.packRGB(band.row(y), to: line(row, keeping: kept), count: band.width)
        }
        body(row)
      }
    }
  }

  private func line(_ row: Int, keeping kept: Int) -> UnsafeMutablePointer<UInt8> {
    lines.start + Self.lineMargin + (row < 0 ? 0 : 1 + row % kept) * (rowSize + Self.lineMargin)
  }

  private func filter(row: Int, keeping kept: Int, with wanted: RowFilter, to rows: UnsafeMutablePointer<UInt8>) {
    // The row above the strip is not known here.
    let kind = row == 0 && wanted != .none ? .sub : wanted
    let result = rows + row * (rowSize + 1)
    result[0] = kind.rawValue
    kernels.filter(
      line(row, keeping: kept), above: line(row - 1, keeping: kept), with: kind, to: result + 1, count: rowSize,
      pixelSize: pixelSize)
  }
}
