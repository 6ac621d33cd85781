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
  /// Each glyph whose box overlaps an earlier one's, with that one, in the order of the later.
  package let overlaps: [(later: Int, earlier: Int)]

  /// No text has more, but for marks that are piled up for fun.
  private static let mostOverlapsOfGlyph = 8
  private static let mostTriesOfGlyph = 1000

  package init(_ glyphs: [Glyph], em: Double) {
    self.glyphs = glyphs
    self.em = em
    let box = Self.box(around: glyphs, em: em, \.path.controlBox)
    controlBox = (box.width + box.height).isFinite ? box : .empty
    glyphBox = glyphs.reduce(Box(min: .zero, max: .zero)) { $0.union($1.outline.path.controlBox) }
    overlaps = Self.overlaps(among: glyphs, em: em)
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

  /// A glyph is tried against those before it for as long as any of them reaches it. Text runs to the right and then down,
  /// so that is seldom more than one.
  private static func overlaps(among glyphs: [Glyph], em: Double) -> [(later: Int, earlier: Int)] {
    var boxes: [(own: Box, rightInLine: Double, bottomSoFar: Double, lineStart: Int)] = []
    var found: [(later: Int, earlier: Int)] = []
    boxes.reserveCapacity(glyphs.count)
    for (index, glyph) in glyphs.enumerated() {
      let box = Self.box(around: CollectionOfOne(glyph), em: em, \.tightBox)
      var earlier = index - 1
      var triesLeft = mostTriesOfGlyph
      let before = found.count
      while earlier >= 0, boxes[earlier].bottomSoFar > box.min.y, triesLeft > 0,
        found.count - before < mostOverlapsOfGlyph
      {
        if boxes[earlier].own.intersection(box).hasArea { found.append((index, earlier)) }
        earlier = boxes[earlier].rightInLine > box.min.x ? earlier - 1 : boxes[earlier].lineStart - 1
        triesLeft -= 1
      }
      let startsLine = index == 0 || glyph.origin.x < glyphs[index - 1].origin.x - abs(em)
      let line =
        startsLine
        ? (right: -Double.infinity, start: index) : (boxes[index - 1].rightInLine, boxes[index - 1].lineStart)
      boxes.append((box, max(line.right, box.max.x), max(boxes.last?.bottomSoFar ?? -.infinity, box.max.y), line.start))
    }
    return found
  }

  private static func box(around glyphs: some Sequence<Glyph>, em: Double, _ own: (Outline) -> Box) -> Box {
    var box = Box.empty
    for glyph in glyphs {
      guard case let own = own(glyph.outline), !own.isEmpty else { continue }
      box.include(glyph.origin + own.min * em)
      box.include(glyph.origin + own.max * em)
    }
    return box
  }
}
