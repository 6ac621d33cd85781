import LaminaGeometry
import LaminaRaster
import LaminaText

extension GlyphArt {
  /// The glyph where `transform` puts its ems. A font may paint parts of it in the text's own `fill`.
  package func layer(at transform: Transform2D, fill: Paint?, image: (GlyphBitmap) throws -> ImageStore) rethrows
    -> Layer
  {
    switch self {
    case .bitmap(let bitmap, let frame):
      let content = Layer.Content(.image(try image(bitmap), fit: .stretch, filter: .best))
      let isUpright = transform.keepsAxes && transform.a > 0 && transform.d > 0
      return isUpright
        ? Layer(frame: Box(frame).applying(transform).rect, content: content)
        : Layer(frame: frame, content: content).applying(transform)
    case .painted(let table, let glyph):
      let foreground = if case .color(let color) = fill?.kind { color } else { Color.black }
      var painter = ColorGlyphPainter(table: table, foreground: foreground)
      return painter.layer(ofGlyph: glyph).applying(
        transform.scaledBy(x: 1 / table.unitsPerEm, y: -1 / table.unitsPerEm))
    }
  }
}
