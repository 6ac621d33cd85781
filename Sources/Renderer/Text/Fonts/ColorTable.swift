import LaminaGeometry
import LaminaSupport

/// A font's `COLR` and `CPAL` tables, whose glyphs are stacks of painted outlines.
package final class ColorTable: Sendable {
  package let bytes: [UInt8]
  private let palettes: [UInt8]
  private let font: OpenFont

  /// Where a glyph's description starts in `bytes`.
  package enum Entry: Sendable {
    /// Version 0: records of a glyph and a colour.
    case layers(at: Int, count: Int)
    /// Version 1: the root of a tree of paints.
    case paint(at: Int)
  }

  init?(of font: OpenFont) {
    bytes = font.table("COLR")
    guard !bytes.isEmpty else { return nil }
    palettes = font.table("CPAL")
    self.font = font
  }

  package var unitsPerEm: Double { font.unitsPerEm }

  /// Zero past the end, so a damaged table draws less and does no harm.
  package func number(at offset: Int, count: Int) -> Int { bytes.number(at: offset, count: count) ?? 0 }

  package func entry(for glyph: Int) -> Entry? {
    if number(at: 0, count: 2) > 0, case let list = number(at: 14, count: 4), list > 0,
      let record = record(for: glyph, from: list + 4, count: number(at: list, count: 4))
    {
      return .paint(at: list + number(at: record + 2, count: 4))
    }
    return record(for: glyph, from: number(at: 4, count: 4), count: number(at: 2, count: 2)).map {
      .layers(at: number(at: 8, count: 4) + 4 * number(at: $0 + 2, count: 2), count: number(at: $0 + 4, count: 2))
    }
  }

  /// The box that a painted glyph is cut to, in the font's units with y up.
  package func clip(for glyph: Int) -> Rect? {
    guard case let list = number(at: 22, count: 4), list > 0,
      let record = record(for: glyph, from: list + 5, count: number(at: list + 1, count: 4), areRanges: true)
    else { return nil }
    let box = list + number(at: record + 4, count: 3)
    let sides = (0..<4).map { Double(Int16(truncatingIfNeeded: number(at: box + 1 + 2 * $0, count: 2))) }
    return Box(min: Point(sides[0], sides[1]), max: Point(sides[2], sides[3])).rect
  }

  /// From the first palette, as blue, green, red and alpha from the high byte down. Nil stands for the text's colour.
  package func color(_ index: Int) -> Int? {
    guard index != 0xFFFF, let colors = palettes.number(at: 8, count: 4), let first = palettes.number(at: 12, count: 2)
    else { return nil }
    return palettes.number(at: colors + 4 * (first + index), count: 4)
  }

  /// In the font's units, with y up.
  package func outline(of glyph: Int) -> Path {
    font.outline(of: UInt32(glyph)).applying(Transform2D(scaleX: 1, y: -1))
  }

  /// Records are sorted by the glyph, or the range of glyphs, that they start with.
  private func record(for glyph: Int, from start: Int, count: Int, areRanges: Bool = false) -> Int? {
    var range = 0..<count
    while !range.isEmpty {
      let middle = (range.lowerBound + range.upperBound) / 2
      let record = start + (areRanges ? 7 : 6) * middle
      guard let first = bytes.number(at: record, count: 2) else { return nil }
      if first <= glyph, glyph <= (areRanges ? number(at: record + 2, count: 2) : first) { return record }
      range = first < glyph ? middle + 1..<range.upperBound : range.lowerBound..<middle
    }
    return nil
  }
}
