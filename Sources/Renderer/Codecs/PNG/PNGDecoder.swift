import CPNG
import LaminaRaster
import LaminaSupport

package enum PNGDecoder {
  static func decode(_ file: [UInt8], limits: Limits, heedsProfile: Bool) throws -> Image {
    let buffer = try heedsProfile ? pixels(of: file, limits: limits) : samples(of: file, limits: limits)
    return Image(try Orientation(exif: leadingChunks(of: file)["eXIf"]).turnUpright(buffer))
  }

  private static func samples(of file: [UInt8], limits: Limits) throws -> PixelBuffer {
    guard file.starts(with: PNGEncoder.signature), file.has("IHDR", at: 12), let width = file.number(at: 16, count: 4),
      let height = file.number(at: 20, count: 4)
    else { throw LaminaError("damaged PNG: it has no valid signature and header") }
    let buffer = try PixelBuffer(checkingWidth: width, height: height, limits: limits)
    var message = [UInt8](repeating: 0, count: Int(LAMINA_PNG_MESSAGE_SIZE))
    guard lamina_png_decode(file, file.count, UInt32(width), UInt32(height), buffer.rows.start, &message) else {
      throw LaminaError("damaged PNG: " + String(decoding: message.prefix { $0 != 0 }, as: UTF8.self))
    }
    return buffer
  }

  /// In sRGB, and not yet turned upright.
  static func pixels(of file: [UInt8], limits: Limits) throws -> PixelBuffer {
    let buffer = try samples(of: file, limits: limits)
    // The order of precedence is the PNG specification's.
    let chunks = leadingChunks(of: file)
    if let space = chunks["cICP"].flatMap(CodedColorSpace.init) {
      space.convertToSRGB(buffer.rows)
    } else if let chunk = chunks["iCCP"] {
      // A profile that cannot be read is ignored, as in browsers.
      if let bytes = try? inflated(Array(chunk.drop { $0 != 0 }.dropFirst(2)), limits: limits) {
        let hasColor = file[25] & 2 != 0
        try ColorProfile(bytes).convertToSRGB(buffer.rows, areGrey: !hasColor)
      }
    } else if chunks["cICP"].map(CodedColorSpace.isHDR) == true {
      throw LaminaError("its cICP chunk says that it is HDR; export it as sRGB or Display P3", kind: .unsupportedFormat)
    } else if chunks["sRGB"] == nil {
      CodedColorSpace(gamma: chunks["gAMA"], primaries: chunks["cHRM"])?.convertToSRGB(buffer.rows)
    }
    return buffer
  }

  /// Whether all that a file says of its colours is a gamma of 1, which is not applied.
  package static func claimsLinearLight(_ file: [UInt8]) -> Bool {
    guard file.starts(with: PNGEncoder.signature), case let chunks = leadingChunks(of: file) else { return false }
    return CodedColorSpace.isLinear(gamma: chunks["gAMA"]) && ["cICP", "iCCP", "sRGB"].allSatisfy { chunks[$0] == nil }
  }

  /// The upright size of a PNG file whose header and checksums are right and that is not cut short. No pixel is decoded.
  package static func sizeIfIntact(_ file: [UInt8]) -> (width: Int, height: Int)? {
    var message = [UInt8](repeating: 0, count: Int(LAMINA_PNG_MESSAGE_SIZE))
    guard lamina_png_decode(file, file.count, 0, 0, nil, &message), let width = file.number(at: 16, count: 4),
      let height = file.number(at: 20, count: 4), case let chunks = Array(PNGChunk.all(in: file)),
      chunks.last?.type == "IEND", chunks.allSatisfy(\.isIntact)
    else { return nil }
    return Orientation(exif: leadingChunks(of: file)["eXIf"]).transposes ? (height, width) : (width, height)
  }

  /// The data of the chunks before the pixels, by type.
  static func leadingChunks(of file: [UInt8]) -> [String: ArraySlice<UInt8>] {
    Dictionary(PNGChunk.all(in: file).prefix { $0.type != "IDAT" }.map { ($0.type, $0.data) }) { $1 }
  }
}
