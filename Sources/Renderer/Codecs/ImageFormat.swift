import LaminaRaster
import LaminaSupport

/// A kind of image file that Lamina reads and writes.
package enum ImageFormat: String, Sendable {
  case png, jpeg
  case webP = "webp"

  /// By a file's first bytes.
  package init?(of bytes: [UInt8]) {
    if bytes.has("PNG", at: 1), !bytes.has("CgBI", at: 12) {
      self = .png
    } else if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      self = .jpeg
    } else if bytes.has("RIFF"), bytes.has("WEBP", at: 8) {
      self = .webP
    } else {
      return nil
    }
  }

  /// By the end of a file's name.
  package init?(ofName path: String) {
    let suffix = Files.suffix(of: path)
    self.init(rawValue: ["jpg": "jpeg", "apng": "png"][suffix] ?? suffix)
  }

  /// Throws unless such a picture can be written, so that none is drawn in vain.
  package func check(width: Int, height: Int, quality: Int) throws {
    guard self != .png else { return }
    guard (1...100).contains(quality) else { throw LaminaError("the quality must be from 1 to 100, not \(quality)") }
    let (name, longest) = self == .jpeg ? ("JPEG", JPEGEncoder.longestSide) : ("WebP", WebPEncoder.longestSide)
    guard max(width, height) <= longest else {
      throw LaminaError(
        "a side of a \(name) file has at most \(longest) pixels, and this is \(width)×\(height); write PNG")
    }
  }

  /// For JPEG, the image must be opaque.
  package func encode(_ image: Image, quality: Int) throws -> [UInt8] {
    try withExtendedLifetime(image) {
      switch self {
      case .png: try image.pngData()
      case .jpeg: try JPEGEncoder.shared.get().encode(image.buffer.rows, quality: quality)
      case .webP: try WebPEncoder.shared.get().encode(image.buffer.rows, quality: quality)
      }
    }
  }
}
