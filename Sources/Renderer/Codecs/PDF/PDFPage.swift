import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// A page of a PDF document, as poppler draws it.
package struct PDFPage {
  /// In points.
  package let size: Size
  package let image: Image

  /// `scale` gives the pixels a point for a page of some size.
  package init(firstOf bytes: [UInt8], limits: Limits, scale: (Size) -> Double) throws {
    let poppler = try Poppler.shared.get()
    (size, image) = try poppler.withFirstPage(of: bytes) { page, size in
      let factor = scale(size)
      let width = (size.width * factor).rounded(.up)
      let height = (size.height * factor).rounded(.up)
      try PixelBuffer.check(width: width, height: height, against: .pixels, of: limits)
      let buffer = try PixelBuffer(width: Int(width), height: Int(height))
      try poppler.draw(page, of: size, into: buffer)
      return (size, Image(buffer))
    }
  }
}
