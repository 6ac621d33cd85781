import CPNG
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
  private let pixelSize: Int
  /// Two rows of samples, each after a pixel of zeros.
  private var lines: Buffer<UInt8>
  private var filtered = Buffer<UInt8>()
  private var output = Buffer<UInt8>()

  private enum Filter: UInt8 {
    case sub = 1
    case paeth = 4
  }

  init(_ source: RowSource, worker: Int, compression: PNGCompression) {
    self.source = source
    self.worker = worker
    self.compression = compression
    pixelSize = source.hasAlpha ? 4 : 3
    lines = Buffer(repeating: 0, count: 2 * (source.width * pixelSize + 32))
  }

  func encode(_ rows: Range<Int>) throws -> Strip {
    let zeros = try filter(rows)
    let bytes: [UInt8]
    switch compression {
    case .fast: bytes = try deflate(level: 1, runsOnly: true)
    case .small:
      bytes =
        try [deflate(level: 9, runsOnly: false), deflate(level: 1, runsOnly: true)].min { $0.count < $1.count } ?? []
    case .default:
      // Runs alone do as well as a search on rich pictures. Flat ones repeat themselves, and are quick to search.
      let isFlat = zeros * 10 > filtered.count * 8
      bytes = try deflate(level: isFlat ? 4 : 1, runsOnly: !isFlat)
    }
    return Strip(bytes: bytes, checksum: lamina_adler32(filtered.start, filtered.count), filteredSize: filtered.count)
  }

  /// Returns about how many bytes lie in runs of zeros.
  private func filter(_ rows: Range<Int>) throws -> Int {
    let kernels = KernelChoice.current
    let size = source.width * pixelSize
    var line = lines.start + 16
    var above = lines.start + lines.count / 2 + 16
    filtered.resize(to: rows.count * (size + 1))
    // Paeth over a row of zeros is Sub.
    above.update(repeating: 0, count: size)
    var zeros = 0
    for top in stride(from: rows.lowerBound, to: rows.upperBound, by: Grid.bandHeight) {
      let band = try source.band(top..<min(top + Grid.bandHeight, rows.upperBound), worker)
      for y in 0..<band.height {
        if source.hasAlpha {
          memcpy(line, band.row(y), size)
        } else {
          kernels.packRGB(band.row(y), to: line, count: band.width)
        }
        let result = filtered.start + (top + y - rows.lowerBound) * (size + 1)
        result[0] = (top + y == rows.lowerBound ? Filter.sub : .paeth).rawValue
        zeros += kernels.paeth(line, above: above, to: result + 1, count: size, bytesPerPixel: pixelSize)
        swap(&line, &above)
      }
    }
    return zeros
  }

  private func deflate(level: Int32, runsOnly: Bool) throws -> [UInt8] {
    output.resize(to: filtered.count + filtered.count / 8 + 256)
    let size = lamina_deflate(filtered.start, filtered.count, level, runsOnly, output.start, output.count)
    guard size > 0 else { throw LaminaError("zlib is out of memory", kind: .system) }
    return Array(UnsafeBufferPointer(start: output.start, count: size))
  }
}
