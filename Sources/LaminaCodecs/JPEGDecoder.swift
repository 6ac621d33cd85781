import LaminaRaster
import LaminaSupport

enum JPEGDecoder {
  /// Some writers leave it out.
  private static let endMarker: [UInt8] = [0xFF, 0xD9]
  static func decode(_ file: [UInt8], limits: Limits) throws -> Image {
    let (buffer, isCMYK) = try TurboJPEG.shared.get().decode(file + endMarker, limits: limits)
    let segments = try segments(of: file)
    let parts = segments.filter { $0.marker == 0xE2 && $0.data.has("ICC_PROFILE\0") }.map { $0.data.dropFirst(12) }
    let profile = ColorProfile(parts.sorted { $0.first ?? 0 < $1.first ?? 0 }.flatMap { $0.dropFirst(2) })
    if isCMYK {
      let isConverted = try profile.convertCMYKToSRGB(buffer.rows)
      for index in 0..<buffer.rows.width * buffer.rows.height {
        let pixel = buffer.rows.start[index]
        func channel(_ shift: UInt32) -> UInt32 { (((pixel >> shift & 255) * (pixel >> 24) + 127) / 255) << shift }
        buffer.rows.start[index] = 0xFF00_0000 | (isConverted ? pixel : channel(0) | channel(8) | channel(16))
      }
    } else {
      try profile.convertToSRGB(buffer.rows)
    }
    let exif = segments.first { $0.marker == 0xE1 && $0.data.has("Exif\0") }?.data.dropFirst(6)
    return Image(try Orientation(exif: exif).turnUpright(buffer), hasAlpha: false)
  }

  /// The segments before the first scan.
  private static func segments(of file: [UInt8]) throws -> [(marker: UInt8, data: ArraySlice<UInt8>)] {
    var segments: [(UInt8, ArraySlice<UInt8>)] = []
    var offset = 2
    while let size = file.number(at: offset + 2, count: 2), file[offset] == 0xFF {
      if file[offset + 1] == 0xFF {
        offset += 1
        continue
      }
      guard offset + 2 + size <= file.count else { throw LaminaError("damaged JPEG: it ends before its pixels") }
      guard size >= 2, file[offset + 1] != 0xDA else { break }
      segments.append((file[offset + 1], file[offset + 4..<offset + 2 + size]))
      offset += 2 + size
    }
    return segments
  }
}

private struct TurboJPEG: Sendable {
  typealias Out = UnsafeMutablePointer<Int32>
  let make: @convention(c) () -> Handle
  let destroy: @convention(c) (Handle) -> Int32
  let readHeader: @convention(c) (Handle, UnsafePointer<UInt8>, UInt, Out, Out, Out, Out) -> Int32
  let decompress:
    @convention(c) (Handle, UnsafePointer<UInt8>, UInt, Handle, Int32, Int32, Int32, Int32, Int32) -> Int32
  let errorText: @convention(c) (Handle) -> UnsafePointer<CChar>
  let errorIsFatal: @convention(c) (Handle) -> Int32

  static let shared = Result {
    let library = try DynamicLibrary("turbojpeg", versions: [0], package: "libturbojpeg0", neededFor: "JPEG")
    return try TurboJPEG(
      make: library.function("tjInitDecompress"), destroy: library.function("tjDestroy"),
      readHeader: library.function("tjDecompressHeader3"), decompress: library.function("tjDecompress2"),
      errorText: library.function("tjGetErrorStr2"), errorIsFatal: library.function("tjGetErrorCode"))
  }

  func decode(_ file: [UInt8], limits: Limits) throws -> (PixelBuffer, isCMYK: Bool) {
    let decoder = make()
    defer { _ = destroy(decoder) }
    func check(_ status: Int32) throws {
      guard status != 0, case let text = String(cString: errorText(decoder)) else { return }
      // Other warnings are about stray bytes. A file that ends early would be drawn half grey.
      if errorIsFatal(decoder) != 0 || text.lowercased().split(separator: " ").contains("premature") {
        throw LaminaError("damaged JPEG: \(text)")
      }
    }
    var (width, height, subsampling, colorSpace): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
    let status = readHeader(decoder, file, UInt(file.count), &width, &height, &subsampling, &colorSpace)
    // An unusual subsampling fails the header call, though the size is known and the file decodes.
    if width <= 0 { try check(status) }
    let buffer = try PixelBuffer(checkingWidth: Int(width), height: Int(height), limits: limits)
    let isCMYK = colorSpace >= 3
    let (rgba, cmyk, limitScans): (Int32, Int32, Int32) = (7, 11, 32768)
    try check(
      decompress(decoder, file, UInt(file.count), buffer.rows.start, width, 0, height, isCMYK ? cmyk : rgba, limitScans)
    )
    return (buffer, isCMYK)
  }
}
