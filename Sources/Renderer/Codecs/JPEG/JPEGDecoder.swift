import LaminaRaster
import LaminaSupport

enum JPEGDecoder {
  static func decode(_ bytes: [UInt8], limits: Limits, heedsProfile: Bool) throws -> Image {
    let library = try TurboJPEG.shared.get()
    let file = try JPEGFile(bytes)
    let picture = try library.decode(file.tidied, limits: limits)
    try checkWhole(file, complaint: picture.complaint)

    let parts = file.segments.filter { $0.marker == JPEGFile.Marker.profile && $0.data.has("ICC_PROFILE\0") }
    let numbered = parts.map { $0.data.dropFirst(12) }.sorted { $0.first ?? 0 < $1.first ?? 0 }
    let profile = ColorProfile(numbered.flatMap { $0.dropFirst(2) })
    if picture.inks == .cmyk {
      try convertCMYK(picture.buffer.rows, profile: profile)
    } else if heedsProfile {
      try profile.convertToSRGB(picture.buffer.rows, areGrey: picture.inks == .grey)
    }
    let exif = file.segments.first { $0.marker == JPEGFile.Marker.exif && $0.data.has("Exif\0") }?.data.dropFirst(6)
    return Image(try Orientation(exif: exif).turnUpright(picture.buffer), hasAlpha: false)
  }

  /// The warnings after which every pixel is still as the file meant it.
  private static let harmless = ["extraneous bytes", "Adobe color transform", "Inconsistent progression"]

  private static func checkWhole(_ file: JPEGFile, complaint: String?) throws {
    if let complaint, !harmless.contains(where: complaint.has(part:)) {
      throw LaminaError("damaged JPEG: \(complaint)")
    }
    // With no end marker, a harmless warning may hide the one about the missing data.
    guard file.hasEnd || (complaint == nil && !file.mayLackData) else {
      throw LaminaError("damaged JPEG: it is cut short")
    }
  }

  private static func convertCMYK(_ rows: PixelRows, profile: ColorProfile) throws {
    let isConverted = try profile.convertCMYKToSRGB(rows)
    for index in 0..<rows.width * rows.height {
      let pixel = rows.start[index]
      func channel(_ shift: UInt32) -> UInt32 { (((pixel >> shift & 255) * (pixel >> 24) + 127) / 255) << shift }
      rows.start[index] = 0xFF00_0000 | (isConverted ? pixel : channel(0) | channel(8) | channel(16))
    }
  }
}
