import LaminaGeometry
import LaminaSupport
import Synchronization

/// Where lines of text lie within their width.
public enum TextAlignment: Sendable {
  /// At the left.
  case leading
  /// In the middle.
  case center
  /// At the right.
  case trailing

  package var fraction: Double { self == .leading ? 0 : self == .center ? 0.5 : 1 }
}

package struct TextStyle: Hashable, Sendable {
  package var font = Font()
  /// From 0 at the left or top to 1 at the right or bottom.
  package var alignment = UnitPoint.topLeading
  /// Points between lines, besides the font's own.
  package var lineSpacing: Double = 0
  /// Points added after each character.
  package var tracking: Double = 0
  package var lineLimit: Int?
  /// Whether the room's height limits the lines too.
  package var endsAtHeight: Bool = false
  /// How far the font may shrink to fit.
  package var minimumScale: Double = 1

  package init() {}
}

/// Text that has been laid out.
package struct TextDrawing: Sendable {
  package let outlines: GlyphRun
  /// The colour glyphs.
  package let pictures: [(bitmap: GlyphBitmap, frame: Rect)]
}

/// Text that has been shaped, and can be laid out at any size.
package struct ShapedText: Sendable {
  private let paragraphs: [Paragraph]
  private let ellipsis: [Cluster]
  private let primary: Typeface
  private let style: TextStyle
  private let memory = Memory()

  /// A text nearly always has the same room as the last time.
  private final class Memory: Sendable {
    let last = Mutex<(room: Size, drawing: TextDrawing)?>(nil)
  }

  private struct Line {
    var clusters: ArraySlice<Cluster>
    var width: Double { clusters.reduce(0) { $0 + $1.advance } }
  }

  package init(_ text: String, style: TextStyle, warnings: Warnings) throws {
    var fonts = try FontStack(style.font, warnings: warnings)
    paragraphs = try text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      try Paragraph($0, fonts: &fonts, tracking: style.tracking == 0 ? 0 : style.tracking / style.font.size)
    }
    ellipsis =
      style.lineLimit == nil && !style.endsAtHeight
      ? [] : try Paragraph(fonts.primary.has("…") ? "…" : "...", fonts: &fonts).clusters
    primary = fonts.primary
    self.style = style
  }

  /// The size that the text takes when it may have `room`, which can be infinite.
  package func size(in room: Size) -> Size {
    let (lines, em) = fit(in: room)
    return Size(width: (lines.map(\.width).max() ?? 0) * em, height: height(ofLines: lines.count, em: em))
  }

  /// How far the first baseline lies below the top, at the full size.
  package var baseline: Double { primary.ascent * style.font.size }

  /// The width of the text on one line, with the spaces at its end.
  package var advance: Double { paragraphs.flatMap(\.clusters).reduce(0) { $0 + $1.advance } * style.font.size }

  /// An infinite room aligns the lines to each other.
  package func drawing(in room: Size) -> TextDrawing {
    if let last = memory.last.withLock({ $0 }), last.room == room { return last.drawing }
    let drawing = place(in: room)
    memory.last.withLock { $0 = (room, drawing) }
    return drawing
  }

  private func place(in room: Size) -> TextDrawing {
    let (lines, em) = fit(in: room)
    let width = room.width.isFinite ? room.width : (lines.map(\.width).max() ?? 0) * em
    let top = room.height.isFinite ? (room.height - height(ofLines: lines.count, em: em)) * style.alignment.y : 0
    var glyphs: [GlyphRun.Glyph] = []
    var pictures: [(GlyphBitmap, Rect)] = []
    for (index, line) in lines.enumerated() {
      var pen = Point(
        (width - line.width * em) * style.alignment.x, top + Double(index) * linePitch(em: em) + primary.ascent * em)
      for cluster in Bidi.reordered(Array(line.clusters), level: \.level) {
        for (id, offset) in cluster.glyphs {
          let origin = pen + offset * em
          switch cluster.typeface.glyph(id) {
          case .outline(let outline):
            if !outline.path.isEmpty { glyphs.append(GlyphRun.Glyph(outline, origin: origin)) }
          case .bitmap(let bitmap, let frame):
            pictures.append((bitmap, Box(frame).applying(Transform2D(translation: origin).scaledBy(x: em, y: em)).rect))
          }
        }
        pen.x += cluster.advance * em
      }
    }
    return TextDrawing(outlines: GlyphRun(glyphs, em: em), pictures: pictures)
  }

  private func linePitch(em: Double) -> Double {
    (primary.ascent + primary.descent + primary.lineGap) * em + style.lineSpacing
  }

  private func height(ofLines count: Int, em: Double) -> Double {
    Double(count - 1) * linePitch(em: em) + (primary.ascent + primary.descent) * em
  }

  private func fit(in room: Size) -> (lines: [Line], em: Double) {
    var limit = max(style.lineLimit ?? .max, 1)
    func fits(_ em: Double) -> Bool {
      let wrapped = paragraphs.map { $0.lines(width: room.width / em) }
      let count = wrapped.reduce(0) { $0 + $1.lines.count }
      return count <= limit && height(ofLines: count, em: em) <= room.height + 1e-6
        && !wrapped.contains(where: \.cutsWord)
    }
    var em = style.font.size
    if style.minimumScale < 1, !fits(em) {
      var tooLarge = em
      em *= max(style.minimumScale, 0.01)
      for _ in 0..<14 {
        let middle = (em + tooLarge) / 2
        if fits(middle) { em = middle } else { tooLarge = middle }
      }
    }

    if style.endsAtHeight, linePitch(em: em) > 0 {
      limit = min(
        limit, ((room.height - height(ofLines: 1, em: em) + 1e-6) / linePitch(em: em) + 1).integer(1, 1 << 40))
    }
    var lines: [Line] = []
    for (number, paragraph) in paragraphs.enumerated() {
      let wrapped = paragraph.lines(width: room.width / em).lines
      for (index, clusters) in wrapped.enumerated() {
        if lines.count == limit - 1, index < wrapped.count - 1 || number < paragraphs.count - 1 {
          return (
            lines + [
              truncated(paragraph.clusters[clusters.startIndex...], level: paragraph.level, width: room.width / em)
            ], em
          )
        }
        lines.append(Line(clusters: clusters.withoutTrailingSpace))
      }
    }
    return (lines, em)
  }

  private func truncated(_ clusters: ArraySlice<Cluster>, level: Int8, width: Double) -> Line {
    var used = Line(clusters: ellipsis[...]).width
    let kept = clusters.prefix { cluster in
      used += cluster.advance
      return used <= width + 1e-6
    }
    var mark = ellipsis
    for index in mark.indices { mark[index].level = level }
    return Line(clusters: kept.withoutTrailingSpace + mark)
  }
}

extension ArraySlice<Cluster> {
  fileprivate var withoutTrailingSpace: Self { self[..<(lastIndex { !$0.isSpace }.map { $0 + 1 } ?? startIndex)] }
}
