import LaminaGeometry

/// A font's measures at a size. Heights are above the baseline, and depths below it.
package struct FontMetrics: Sendable {
  package enum Decoration: CaseIterable, Sendable { case underline, overline, strikethrough }

  package var size = 1.0
  private let inEms: Measures

  private struct Measures {
    var ascent, descent, lineGap, xHeight: Double
    var underlineDepth, strikeHeight, thickness: Double
    var superscriptHeight, subscriptDepth: Double
  }

  /// What a font does not say is given a usual value.
  init(of font: OpenFont) {
    var extents = HarfBuzz.FontExtents()
    _ = font.harfBuzz.fontExtents(font.handle, &extents)
    let em = font.unitsPerEm
    func metric(_ tag: String) -> Double? { font.metric(tag).map { $0 / em } }
    let xHeight = metric("xhgt") ?? font.glyph(for: "x").flatMap(font.frame).map { -$0.origin.y / em } ?? 0.5
    inEms = Measures(
      ascent: Double(extents.ascender) / em, descent: -Double(extents.descender) / em,
      lineGap: Double(extents.lineGap) / em, xHeight: xHeight, underlineDepth: -(metric("undo") ?? -0.1),
      strikeHeight: metric("stro") ?? xHeight / 2, thickness: metric("unds") ?? 0.05,
      superscriptHeight: metric("spyo") ?? 0.4, subscriptDepth: metric("sbyo") ?? 0.2)
  }

  package var ascent: Double { inEms.ascent * size }
  package var descent: Double { inEms.descent * size }
  package var lineGap: Double { inEms.lineGap * size }
  package var xHeight: Double { inEms.xHeight * size }
  package var superscriptHeight: Double { inEms.superscriptHeight * size }
  package var subscriptDepth: Double { inEms.subscriptDepth * size }

  /// The room of so wide a text that starts at the origin.
  package func cell(width: Double) -> Rect { Rect(x: 0, y: -ascent, width: width, height: ascent + descent) }

  /// The line for so wide a text that starts at the origin.
  package func rect(of decoration: Decoration, width: Double) -> Rect {
    let middle =
      switch decoration {
      // Some fonts would have it touch the letters.
      case .underline: max(inEms.underlineDepth, 1.5 * inEms.thickness)
      case .overline: -inEms.ascent
      case .strikethrough: -inEms.strikeHeight
      }
    return Rect(x: 0, y: (middle - inEms.thickness / 2) * size, width: width, height: inEms.thickness * size)
  }
}
