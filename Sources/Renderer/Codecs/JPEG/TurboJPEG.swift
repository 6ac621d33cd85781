import LaminaRaster
import LaminaSupport

struct TurboJPEG: SystemLibrary {
  typealias Out = UnsafeMutablePointer<Int32>
  typealias Bytes = UnsafePointer<UInt8>

  enum Code {
    static let rgbaPixels: Int32 = 7
    static let cmykPixels: Int32 = 11
    static let greySpace: Int32 = 2
    static let cmykSpace: Int32 = 3
    static let ycckSpace: Int32 = 4
    /// Without it, a small file of thousands of scans takes minutes.
    static let limitScans: Int32 = 32768
  }

  struct Picture {
    enum Inks { case grey, rgb, cmyk }

    var buffer: PixelBuffer
    var inks: Inks
    /// The fatal error if there was one, and otherwise the first warning: libjpeg keeps no other.
    var complaint: String?
  }

  private let make: @convention(c) () -> Handle
  private let destroy: @convention(c) (Handle) -> Int32
  private let readHeader: @convention(c) (Handle, Bytes, UInt, Out, Out, Out, Out) -> Int32
  private let decompress: @convention(c) (Handle, Bytes, UInt, Handle, Int32, Int32, Int32, Int32, Int32) -> Int32
  private let errorText: @convention(c) (Handle) -> UnsafePointer<CChar>

  static let source = DynamicLibrary.Source(
    "turbojpeg", version: 0, package: "libturbojpeg0; on Ubuntu: libturbojpeg", neededFor: "JPEG")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    make = try library.function("tjInitDecompress")
    destroy = try library.function("tjDestroy")
    readHeader = try library.function("tjDecompressHeader3")
    decompress = try library.function("tjDecompress2")
    errorText = try library.function("tjGetErrorStr2")
  }

  func decode(_ file: [UInt8], limits: Limits) throws -> Picture {
    let decoder = make()
    defer { _ = destroy(decoder) }
    var width: Int32 = 0
    var height: Int32 = 0
    var subsampling: Int32 = 0
    var space: Int32 = 0
    let headerStatus = readHeader(decoder, file, UInt(file.count), &width, &height, &subsampling, &space)
    // An unusual subsampling fails the header call, though the size is known and the file decodes.
    guard width > 0 else {
      throw LaminaError(
        "damaged JPEG: " + (headerStatus == 0 ? "it has no picture" : String(cString: errorText(decoder))))
    }
    let buffer = try PixelBuffer(checkingWidth: Int(width), height: Int(height), limits: limits)
    let inks: Picture.Inks =
      switch space {
      case Code.greySpace: .grey
      case Code.cmykSpace, Code.ycckSpace: .cmyk
      default: .rgb
      }
    let layout = inks == .cmyk ? Code.cmykPixels : Code.rgbaPixels
    let status = decompress(
      decoder, file, UInt(file.count), buffer.rows.start, width, 0, height, layout, Code.limitScans)
    return Picture(buffer: buffer, inks: inks, complaint: status == 0 ? nil : String(cString: errorText(decoder)))
  }
}
