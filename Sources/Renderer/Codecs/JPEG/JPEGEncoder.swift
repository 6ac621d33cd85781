import LaminaRaster
import LaminaSupport

struct JPEGEncoder: SystemLibrary {
  typealias Output = UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>

  enum Code {
    static let wholeColor: Int32 = 0
    static let halvedColor: Int32 = 2
    static let accurateTransform: Int32 = 4096
  }

  static let longestSide = 65500
  /// From here on, colour keeps its resolution, or the edges of coloured text would blur.
  private static let leastQualityOfWholeColor = 90

  private let make: @convention(c) () -> Handle
  private let destroy: @convention(c) (Handle) -> Int32
  private let compress:
    @convention(c) (
      Handle, UnsafeRawPointer, Int32, Int32, Int32, Int32, Output, UnsafeMutablePointer<UInt>, Int32, Int32, Int32
    ) -> Int32
  private let release: @convention(c) (Handle) -> Void
  private let errorText: @convention(c) (Handle) -> UnsafePointer<CChar>

  static let source = TurboJPEG.source
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    make = try library.function("tjInitCompress")
    destroy = try library.function("tjDestroy")
    compress = try library.function("tjCompress2")
    release = try library.function("tjFree")
    errorText = try library.function("tjGetErrorStr2")
  }

  /// Alpha is not looked at.
  func encode(_ rows: PixelRows, quality: Int) throws -> [UInt8] {
    let encoder = make()
    var file: UnsafeMutablePointer<UInt8>?
    var size: UInt = 0
    defer {
      release(file)
      _ = destroy(encoder)
    }
    let status = compress(
      encoder, rows.start, Int32(rows.width), Int32(4 * rows.stride), Int32(rows.height), TurboJPEG.Code.rgbaPixels,
      &file,
      &size, quality >= Self.leastQualityOfWholeColor ? Code.wholeColor : Code.halvedColor, Int32(quality),
      Code.accurateTransform)
    guard status == 0 else {
      throw LaminaError("cannot encode JPEG: \(String(cString: errorText(encoder)))", kind: .system)
    }
    return Array(UnsafeBufferPointer(start: file, count: Int(size)))
  }
}
