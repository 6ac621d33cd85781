import LaminaGeometry

/// What a glyph looks like, in ems from its origin.
enum Glyph: Sendable {
  case outline(GlyphRun.Outline)
  case art(GlyphArt)
}

/// A glyph with colours of its own.
package enum GlyphArt: Sendable {
  case bitmap(GlyphBitmap, Rect)
  case painted(ColorTable, glyph: Int)
}

/// A colour glyph's PNG file. There is one object for each glyph of a font, so it is told by identity.
package final class GlyphBitmap: Hashable, Sendable {
  package let png: [UInt8]

  init(png: [UInt8]) { self.png = png }

  package static func == (a: GlyphBitmap, b: GlyphBitmap) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
