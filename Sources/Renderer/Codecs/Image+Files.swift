import LaminaRaster
import LaminaSupport

extension Image {
  /// Reads a PNG, JPEG or WebP file, turned upright and converted to sRGB.
  public init(contentsOfFile path: String, limits: Limits = Limits()) throws {
    let bytes = try Files.read(path, limits: limits)
    self = try naming(path) { try Image(data: bytes, limits: limits) }
  }

  /// Decodes the bytes of a PNG, JPEG or WebP file, turned upright and converted to sRGB.
  public init(data: some Collection<UInt8>, limits: Limits = Limits()) throws {
    try self.init(data: Array(data), limits: limits, heedsProfile: true)
  }

  /// Without `heedsProfile`, the samples stay as they are stored, whatever the file says of their colours.
  package init(data bytes: [UInt8], limits: Limits, heedsProfile: Bool) throws {
    switch ImageFormat(of: bytes) {
    case .png: self = try PNGDecoder.decode(bytes, limits: limits, heedsProfile: heedsProfile)
    case .jpeg: self = try JPEGDecoder.decode(bytes, limits: limits, heedsProfile: heedsProfile)
    case .webP: self = try WebPDecoder.shared.get().decode(bytes, limits: limits, heedsProfile: heedsProfile)
    case nil:
      if let found = FileFormat(of: bytes), found != .image { throw found.refusal(expecting: FileFormat.image.name) }
      throw LaminaError(bytes.isEmpty ? "the file is empty" : "this is not \(FileFormat.image.name)")
    }
  }

  /// The bytes of a PNG file, tagged sRGB. They do not depend on the number of threads.
  public func pngData(compression: PNGCompression = .default, threads: Int? = nil) throws -> [UInt8] {
    var bytes: [UInt8] = []
    try Job(threads: threads).enter {
      try PNGEncoder(RowSource(self), compression: compression).encode { bytes += $0 }
    }
    return bytes
  }

  /// Writes a PNG file, and makes its folders. An existing file is replaced only by a whole new one.
  public func write(toFile path: String, compression: PNGCompression = .default) throws {
    try OutputFile.write(pngData(compression: compression), to: path)
  }
}
