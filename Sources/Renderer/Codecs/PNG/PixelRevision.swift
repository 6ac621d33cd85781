import LaminaRaster
import LaminaSupport

/// Which of Lamina's ways of rounding drew a reference picture, as a text chunk in its file says.
package enum PixelRevision {
  package static let current = 3
  /// How far apart two revisions may round a premultiplied channel.
  package static let slack = 2

  private static let keyword = Array("Lamina pixel revision\0".utf8)

  /// A file with no stamp counts as 1.
  package static func of(png: [UInt8]) -> Int {
    let stamp = PNGChunk.all(in: png).first { $0.type == "tEXt" && $0.data.starts(with: keyword) }
    return stamp.flatMap { Int(String(decoding: $0.data.dropFirst(keyword.count), as: UTF8.self)) } ?? 1
  }

  package static func stampedPNG(of image: Image) throws -> [UInt8] {
    var bytes: [UInt8] = []
    let stamp = try PNGEncoder.chunk("tEXt", keyword + String(current).utf8)
    try PNGEncoder(RowSource(image), compression: .small).encode(notes: stamp) { bytes += $0 }
    return bytes
  }
}
