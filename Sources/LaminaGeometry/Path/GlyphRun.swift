/// Many placed copies of a few outlines, filled as one path. It keeps each outline once, so that a renderer can too.
package final class GlyphRun: Sendable, Equatable {
  /// One glyph's shape, in ems.
  package final class Outline: Sendable {
    package let path: Path
    package let tightBox: Box

    package init(_ path: Path) {
      self.path = path
      tightBox = path.tightBox
    }
  }

  package struct Glyph: Sendable {
    package let outline: Outline
    package let origin: Point

    package init(_ outline: Outline, origin: Point) {
      self.outline = outline
      self.origin = origin
    }
  }

  package let glyphs: [Glyph]
  /// Points an em.
  package let em: Double
  package let controlBox: Box
  /// Around every glyph as it would lie with its origin at zero, in ems.
  package let glyphBox: Box

  package init(_ glyphs: [Glyph], em: Double) {
    self.glyphs = glyphs
    self.em = em
    let box = Self.box(around: glyphs, em: em, \.path.controlBox)
    controlBox = (box.width + box.height).isFinite ? box : .empty
    glyphBox = glyphs.reduce(Box(min: .zero, max: .zero)) { $0.union($1.outline.path.controlBox) }
  }

  package var tightBox: Box { Self.box(around: glyphs, em: em, \.tightBox) }

  /// Every copy written out.
  package var path: Path {
    Path { path in
      for glyph in glyphs {
        path.addPath(glyph.outline.path, transform: Transform2D(translation: glyph.origin).scaledBy(x: em, y: em))
      }
    }
  }

  package func moved(by shift: Point) -> GlyphRun {
    GlyphRun(glyphs.map { Glyph($0.outline, origin: $0.origin + shift) }, em: em)
  }

  package static func == (a: GlyphRun, b: GlyphRun) -> Bool {
    a === b
      || (a.em == b.em && a.glyphs.elementsEqual(b.glyphs) { $0.outline === $1.outline && $0.origin == $1.origin })
  }

  private static func box(around glyphs: [Glyph], em: Double, _ own: (Outline) -> Box) -> Box {
    var box = Box.empty
    for glyph in glyphs {
      guard case let own = own(glyph.outline), !own.isEmpty else { continue }
      box.include(glyph.origin + own.min * em)
      box.include(glyph.origin + own.max * em)
    }
    return box
  }
}
