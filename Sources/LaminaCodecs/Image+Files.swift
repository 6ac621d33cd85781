import LaminaRaster
import LaminaSupport

extension Image {
  /// Reads a PNG or JPEG file, turned upright and converted to sRGB.
  public init(contentsOfFile path: String, limits: Limits = Limits()) throws {
    let bytes = try Files.read(path, limits: limits)
    self = try naming(path) { try Image(data: bytes, limits: limits) }
  }

  /// Decodes the bytes of a PNG or JPEG file, turned upright and converted to sRGB.
  public init(data: some Collection<UInt8>, limits: Limits = Limits()) throws {
    let bytes = Array(data)
    switch ImageFormat(of: bytes) {
    case .png: self = try PNGDecoder.decode(bytes, limits: limits)
    case .jpeg: self = try JPEGDecoder.decode(bytes, limits: limits)
    case .other(let name, let command):
      throw LaminaError("this is \(name), which Lamina does not read; convert it with: \(command)")
    case nil: throw LaminaError(bytes.isEmpty ? "the file is empty" : "this is not a PNG or JPEG image")
    }
  }

  /// The bytes of a PNG file, tagged sRGB. They do not depend on the number of threads.
  public func pngData(compression: PNGCompression = .default, threads: Int? = nil) throws -> [UInt8] {
    var bytes: [UInt8] = []
    try PNGEncoder(RowSource(self, threads: threads ?? Threads.available), compression: compression).encode {
      bytes += $0
    }
    return bytes
  }

  /// Writes a PNG file, and makes its folders. An existing file is replaced only by a whole new one.
  public func write(toFile path: String, compression: PNGCompression = .default) throws {
    try OutputFile.write(pngData(compression: compression), to: path)
  }
}

/// A kind of image file, told by its first bytes.
package enum ImageFormat {
  case png, jpeg
  case other(name: String, command: String)

  package init?(of bytes: [UInt8]) {
    let convert = "magick IN OUT.png"
    if bytes.has("PNG", at: 1) {
      self =
        bytes.has("CgBI", at: 12)
        ? .other(name: "a CgBI PNG from Xcode", command: "xcrun pngcrush -revert-iphone-optimizations IN OUT.png")
        : .png
    } else if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      self = .jpeg
    } else if bytes.has("GIF8") {
      self = .other(name: "a GIF image", command: "magick 'IN[0]' OUT.png")
    } else if bytes.has("RIFF"), bytes.has("WEBP", at: 8) {
      self = .other(name: "a WebP image", command: "dwebp IN -o OUT.png")
    } else if bytes.has("ftypavi", at: 4) {
      self = .other(name: "an AVIF image", command: "avifdec IN OUT.png")
    } else if ["ftyphe", "ftypmif1", "ftypmsf1"].contains(where: { bytes.has($0, at: 4) }) {
      self = .other(name: "a HEIC image", command: "heif-convert IN OUT.png")
    } else if bytes.has("II*\0") || bytes.has("MM\0*") {
      self = .other(name: "a TIFF image", command: convert)
    } else if bytes.has("BM"), bytes.number(at: 6, count: 4) == 0 {
      self = .other(name: "a BMP image", command: convert)
    } else if bytes.has("%PDF") {
      self = .other(name: "a PDF document", command: "pdftocairo -svg IN OUT.svg")
    } else {
      return nil
    }
  }
}
