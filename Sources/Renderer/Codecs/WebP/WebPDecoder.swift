import LaminaRaster
import LaminaSupport

/// libwebp's decoder for animations, which reads a still as one frame.
struct WebPDecoder: SystemLibrary {
  struct Data {
    var bytes: UnsafePointer<UInt8>?
    var size: UInt
  }

  static let interfaceVersion: Int32 = 0x107

  private let open: @convention(c) (UnsafeRawPointer, UnsafeRawPointer?, Int32) -> Handle
  private let nextFrame:
    @convention(c) (Handle, UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>, UnsafeMutablePointer<Int32>) -> Int32
  private let close: @convention(c) (Handle) -> Void

  static let source = DynamicLibrary.Source(
    "webpdemux", version: 2, package: "libwebpdemux2", neededFor: "a WebP image")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    open = try library.function("WebPAnimDecoderNewInternal")
    nextFrame = try library.function("WebPAnimDecoderGetNext")
    close = try library.function("WebPAnimDecoderDelete")
  }

  /// The first frame, turned upright and converted to sRGB.
  func decode(_ bytes: [UInt8], limits: Limits, heedsProfile: Bool) throws -> Image {
    let file = try WebPFile(bytes)
    // The library takes the memory as soon as it is opened.
    try PixelBuffer.check(width: Double(file.width), height: Double(file.height), against: .pixels, of: limits)
    let buffer = try PixelBuffer(width: file.width, height: file.height)
    try bytes.withUnsafeBufferPointer { bytes in
      var data = Data(bytes: bytes.baseAddress, size: UInt(bytes.count))
      let decoder = open(&data, nil, Self.interfaceVersion)
      defer { close(decoder) }
      var frame: UnsafeMutablePointer<UInt8>?
      var time: Int32 = 0
      guard decoder != nil, nextFrame(decoder, &frame, &time) != 0, let frame else { throw LaminaError("damaged WebP") }
      UnsafeMutableRawPointer(buffer.rows.start).copyMemory(from: frame, byteCount: 4 * file.width * file.height)
    }
    if heedsProfile {
      try ColorProfile(Array(file.chunks["ICCP"] ?? [])).convertToSRGB(buffer.rows, areGrey: false)
    }
    let exif = file.chunks["EXIF"].map { $0.dropFirst($0.has("Exif\0") ? 6 : 0) }
    return Image(try Orientation(exif: exif).turnUpright(buffer), hasAlpha: !buffer.rows.isOpaque)
  }
}
