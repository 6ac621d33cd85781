import CPNG
import LaminaRaster
import LaminaSupport

/// How hard PNG encoding tries. The pixels are the same at every setting.
public enum PNGCompression: String, CaseIterable, Sendable {
  /// The least time. A rich picture may be stored with no compression.
  case fast
  /// About the size that libpng gives, in a fraction of its time.
  case `default`
  /// The fewest bytes, in ten times as long or more.
  case small
}

/// Compresses a picture in strips, in parallel. The strips follow from the size alone, and so do the bytes.
package struct PNGEncoder {
  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
  private static let zlibHeader: [UInt8] = [0x78, 0x5E]
  private static let emptyLastBlock: [UInt8] = [0x03, 0x00]

  private let source: RowSource
  private let compression: PNGCompression

  package init(_ source: RowSource, compression: PNGCompression) {
    self.source = source
    self.compression = compression
  }

  /// `notes` are whole chunks, to stand before the pixels.
  package func encode(notes: [UInt8] = [], _ write: ([UInt8]) throws -> Void) throws {
    try write(header() + notes)
    try deflate { try write(Self.chunk("IDAT", $0)) }
    try write(Self.chunk("IEND", []))
  }

  func header() throws -> [UInt8] {
    let layout = bigEndian(source.width) + bigEndian(source.height) + [8, source.hasAlpha ? 6 : 2, 0, 0, 0]
    return try Self.signature + Self.chunk("IHDR", layout) + Self.chunk("sRGB", [0])
  }

  /// Gives the zlib stream of the filtered rows, piece by piece.
  func deflate(_ write: ([UInt8]) throws -> Void) throws {
    let stripHeight = max(160_000 / (source.width * Grid.bandHeight), 1) * Grid.bandHeight
    let count = source.height.dividedRoundingUp(by: stripHeight)
    let workers = (0..<min(source.threads, count)).map { StripEncoder(source, worker: $0, compression: compression) }
    var checksum: UInt32 = 1
    // Threads wait for each other at the end of a round. One alone writes each strip while it is still in the cache.
    let round = workers.count > 1 ? 16 * workers.count : 1
    let stripsAtOnce = source.sliceHeight.map { max($0 / stripHeight, workers.count) } ?? round
    for first in stride(from: 0, to: count, by: stripsAtOnce) {
      let jobs = min(stripsAtOnce, count - first)
      try source.prepare(first * stripHeight..<min((first + jobs) * stripHeight, source.height))
      let strips = try Threads.map(jobs, threads: workers.count) { job, worker in
        try workers[worker].encode((first + job) * stripHeight..<min((first + job + 1) * stripHeight, source.height))
      }
      for (job, strip) in strips.enumerated() {
        checksum = lamina_adler32_join(checksum, strip.checksum, strip.filteredSize)
        var piece = strip.bytes
        if first + job == 0 { piece = Self.zlibHeader + piece }
        if first + job == count - 1 { piece += Self.emptyLastBlock + bigEndian(Int(checksum)) }
        try write(piece)
      }
    }
  }

  static func chunk(_ type: String, _ data: [UInt8]) throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: data.count + 12) { result, count in
      guard lamina_png_chunk(type, data, data.count, result.baseAddress) else {
        throw LaminaError("libpng cannot write a chunk", kind: .system)
      }
      count = data.count + 12
    }
  }
}
