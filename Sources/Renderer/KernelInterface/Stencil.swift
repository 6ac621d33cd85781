/// Where a fill paints.
package enum Stencil: BitwiseCopyable {
  case everything
  case outline(UnsafePointer<Outline>)
  case glyphs(UnsafePointer<PlacedGlyphs>)
}

/// An upright rectangle, in pixels.
@usableFromInline package struct Sides: BitwiseCopyable {
  @usableFromInline package var left, top, right, bottom: Float

  package init(left: Float, top: Float, right: Float, bottom: Float) {
    self.left = left
    self.top = top
    self.right = right
    self.bottom = bottom
  }
}

/// An upright box whose corners are quarters of an ellipse, in pixels.
@usableFromInline package struct RoundSides: BitwiseCopyable {
  /// Beyond this, floats would lose part of a pixel's area.
  package static var mostRadius: Double { 40 }

  package var sides: Sides
  package var radiusX, radiusY: Float

  package init(_ sides: Sides, radiusX: Float, radiusY: Float) {
    self.sides = sides
    self.radiusX = radiusX
    self.radiusY = radiusY
  }

  /// A rectangle that no corner cuts.
  package var inside: Sides {
    let x = 0.3 * radiusX
    let y = 0.3 * radiusY
    return Sides(left: sides.left + x, top: sides.top + y, right: sides.right - x, bottom: sides.bottom - y)
  }
}

/// How much of each pixel a glyph covers, out of 255.
@usableFromInline package struct GlyphMask: BitwiseCopyable {
  @inlinable package static var longestSide: Int { 64 }

  /// `rowSize` for each row.
  @usableFromInline package var bytes: UnsafeMutablePointer<UInt8>
  /// The top left pixel.
  @usableFromInline package var x, y: Int32
  @usableFromInline package var width, height: Int32

  @inlinable package init(bytes: UnsafeMutablePointer<UInt8>, x: Int32, y: Int32, width: Int32, height: Int32) {
    self.bytes = bytes
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// Rows are whole vectors of 16 bytes, which are zero beyond the width.
  @inlinable package static func rowSize(width: Int32) -> Int { Int(width &+ 15) & ~15 }
  @inlinable package var rowSize: Int { Self.rowSize(width: width) }
}

/// Masks whose coverages add up, as those of the outlines of one path do.
package struct PlacedGlyphs: BitwiseCopyable {
  /// A few masks in a row, so that a band can pass over those that miss it together.
  package struct Line: BitwiseCopyable {
    package var masks: UnsafeBufferPointer<GlyphMask>
    package var top, bottom: Int32

    package init(masks: UnsafeBufferPointer<GlyphMask>, top: Int32, bottom: Int32) {
      self.masks = masks
      self.top = top
      self.bottom = bottom
    }
  }

  package var lines: UnsafeBufferPointer<Line>

  package init(lines: UnsafeBufferPointer<Line>) { self.lines = lines }
}
