import CPNG
import LaminaRaster
import LaminaSupport

enum PNGDecoder {
  static func decode(_ file: [UInt8], limits: Limits) throws -> Image {
    guard file.starts(with: PNGEncoder.signature), file.has("IHDR", at: 12), let width = file.number(at: 16, count: 4),
      let height = file.number(at: 20, count: 4)
    else { throw LaminaError("damaged PNG: it has no valid signature and header") }
    let buffer = try PixelBuffer(checkingWidth: width, height: height, limits: limits)
    var message = [UInt8](repeating: 0, count: Int(LAMINA_PNG_MESSAGE_SIZE))
    guard lamina_png_decode(file, file.count, UInt32(width), UInt32(height), buffer.rows.start, &message) else {
      throw LaminaError("damaged PNG: " + String(decoding: message.prefix { $0 != 0 }, as: UTF8.self))
    }

    // The order of precedence is the PNG specification's.
    let chunks = chunksBeforePixels(of: file)
    if let space = chunks["cICP"].flatMap(CodedColorSpace.init) {
      space.convertToSRGB(buffer.rows)
    } else if let chunk = chunks["iCCP"] {
      // A profile that cannot be read is ignored, as in browsers.
      if let bytes = try? inflated(Array(chunk.drop { $0 != 0 }.dropFirst(2)), limits: limits) {
        try ColorProfile(bytes).convertToSRGB(buffer.rows)
      }
    } else if chunks["cICP"] != nil {
      throw LaminaError("its cICP chunk names an HDR or unknown colour space; export it as sRGB or Display P3")
    }
    return Image(try Orientation(exif: chunks["eXIf"]).turnUpright(buffer))
  }

  private static func chunksBeforePixels(of file: [UInt8]) -> [String: ArraySlice<UInt8>] {
    var chunks: [String: ArraySlice<UInt8>] = [:]
    var offset = 8
    while let size = file.number(at: offset, count: 4), offset + 12 + size <= file.count,
      !file.has("IDAT", at: offset + 4)
    {
      chunks[String(decoding: file[offset + 4..<offset + 8], as: UTF8.self)] = file[offset + 8..<offset + 8 + size]
      offset += size + 12
    }
    return chunks
  }
}
