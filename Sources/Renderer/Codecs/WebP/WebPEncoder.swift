import LaminaRaster
import LaminaSupport

struct WebPEncoder: SystemLibrary {
  typealias Output = UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>

  static let longestSide = 16383

  private let lossy: @convention(c) (UnsafeRawPointer, Int32, Int32, Int32, Float, Output) -> UInt
  private let lossless: @convention(c) (UnsafeRawPointer, Int32, Int32, Int32, Output) -> UInt
  private let release: @convention(c) (Handle) -> Void

  static let source = DynamicLibrary.Source("webp", version: 7, package: "libwebp7", neededFor: "writing WebP")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    lossy = try library.function("WebPEncodeRGBA")
    lossless = try library.function("WebPEncodeLosslessRGBA")
    release = try library.function("WebPFree")
  }

  /// A quality of 100 loses nothing.
  func encode(_ rows: PixelRows, quality: Int) throws -> [UInt8] {
    let (width, height, stride) = (Int32(rows.width), Int32(rows.height), Int32(4 * rows.stride))
    var file: UnsafeMutablePointer<UInt8>?
    defer { release(file) }
    let size =
      quality == 100
      ? lossless(rows.start, width, height, stride, &file)
      : lossy(rows.start, width, height, stride, Float(quality), &file)
    guard size > 0 else { throw LaminaError("libwebp could not encode the picture; try a smaller one", kind: .system) }
    return Array(UnsafeBufferPointer(start: file, count: Int(size)))
  }
}
