import LaminaRaster
import LaminaSupport

struct WebPEncoder: SystemLibrary {
  /// The sizes of libwebp's structures, and where the fields that are used lie in them.
  enum Layout {
    static let config = (size: 116, lossless: 0, method: 8)
    static let picture = (size: 256, usesARGB: 0, width: 8, height: 12, writer: 96, destination: 104)
    static let writer = (size: 32, bytes: 0, count: 8)
  }

  static let longestSide = 16383
  static let interfaceVersion: Int32 = 0x020F
  /// The default of 4 takes two and a half times as long, and saves 3%.
  private static let lossyMethod: Int32 = 2
  /// Without loss, the quality is an effort. This is libwebp's usual one.
  private static let losslessEffort = 70

  private let setUpConfig: @convention(c) (Handle, Int32, Float, Int32) -> Int32
  private let setUpPicture: @convention(c) (Handle, Int32) -> Int32
  private let importPixels: @convention(c) (Handle, UnsafeRawPointer, Int32) -> Int32
  private let write: @convention(c) (UnsafeRawPointer, UInt, Handle) -> Int32
  private let run: @convention(c) (Handle, Handle) -> Int32
  private let setUpWriter, freeWriter, freePicture: @convention(c) (Handle) -> Void

  static let source = DynamicLibrary.Source("webp", version: 7, package: "libwebp7", neededFor: "writing WebP")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    setUpConfig = try library.function("WebPConfigInitInternal")
    setUpPicture = try library.function("WebPPictureInitInternal")
    importPixels = try library.function("WebPPictureImportRGBA")
    write = try library.function("WebPMemoryWrite")
    run = try library.function("WebPEncode")
    setUpWriter = try library.function("WebPMemoryWriterInit")
    freeWriter = try library.function("WebPMemoryWriterClear")
    freePicture = try library.function("WebPPictureFree")
  }

  /// A quality of 100 loses nothing.
  func encode(_ rows: PixelRows, quality: Int) throws -> [UInt8] {
    let memory = UnsafeMutableRawPointer.allocate(
      byteCount: Layout.picture.size + Layout.writer.size + Layout.config.size, alignment: 16)
    defer { memory.deallocate() }
    let picture = memory
    let writer = picture + Layout.picture.size
    let config = writer + Layout.writer.size
    let isLossless = quality == 100
    guard setUpConfig(config, 0, Float(isLossless ? Self.losslessEffort : quality), Self.interfaceVersion) != 0,
      setUpPicture(picture, Self.interfaceVersion) != 0
    else { throw LaminaError("this libwebp has another interface than version 1", kind: .missingDependency) }
    setUpWriter(writer)
    defer {
      freeWriter(writer)
      freePicture(picture)
    }
    func set(_ field: UnsafeMutableRawPointer, to value: Int32) { field.storeBytes(of: value, as: Int32.self) }
    if isLossless {
      set(config + Layout.config.lossless, to: 1)
      set(picture + Layout.picture.usesARGB, to: 1)
    } else {
      set(config + Layout.config.method, to: Self.lossyMethod)
    }
    set(picture + Layout.picture.width, to: Int32(rows.width))
    set(picture + Layout.picture.height, to: Int32(rows.height))
    (picture + Layout.picture.writer).storeBytes(of: write, as: type(of: write))
    (picture + Layout.picture.destination).storeBytes(of: writer, as: UnsafeMutableRawPointer.self)
    guard importPixels(picture, rows.start, Int32(4 * rows.stride)) != 0, run(config, picture) != 0 else {
      throw LaminaError("libwebp could not encode the picture; try a smaller one", kind: .system)
    }
    let bytes = (writer + Layout.writer.bytes).load(as: UnsafePointer<UInt8>?.self)
    return Array(UnsafeBufferPointer(start: bytes, count: (writer + Layout.writer.count).load(as: Int.self)))
  }
}
