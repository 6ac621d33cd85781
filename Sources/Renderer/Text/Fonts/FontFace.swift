import LaminaSupport

/// What is needed to choose a font without having it open.
package struct FontFace: Hashable, Sendable {
  let source: FontFile
  private let index: UInt32
  /// Its family first, and then the names that single out its style.
  package var names: [String]
  /// A variable font has a range of each.
  package var weights, stretches: ClosedRange<Double>
  package var isItalic: Bool
  let hasColor: Bool
  /// Where on its axes an upright variable font is italic.
  private let italicVariation: [UInt32: Float]

  private static let mostInCollection = 256
  /// OpenType's typographic family, family, full name and PostScript name.
  private static let nameIDs: [UInt32] = [16, 1, 4, 6]
  /// CSS's angle for an oblique font.
  private static let usualSlant: Float = -14

  package static func all(in source: FontFile) throws -> [FontFace] {
    let data = try source.load()
    let first = try OpenFont(data, index: 0, name: source.name)
    return try (0..<UInt32(min(max(first.siblings, 1), mostInCollection))).map { index in
      FontFace(index == 0 ? first : try OpenFont(data, index: index, name: source.name), source: source, index: index)
    }
  }

  private init(_ font: OpenFont, source: FontFile, index: UInt32) {
    let axes = font.axes
    func range(_ tag: UInt32) -> ClosedRange<Double> {
      let ends = axes.first { $0.tag == tag }.map { [Double($0.least), Double($0.most)] } ?? [font.style(tag)]
      return (ends.min() ?? 0)...(ends.max() ?? 0)
    }
    self.source = source
    self.index = index
    names = Self.nameIDs.compactMap(font.name)
    weights = range(HarfBuzz.Code.weight)
    stretches = range(HarfBuzz.Code.width)
    isItalic = font.leans
    hasColor = font.hasColor
    let hasItalicAxis = axes.contains { $0.tag == HarfBuzz.Code.italic }
    italicVariation = hasItalicAxis ? [HarfBuzz.Code.italic: 1] : [HarfBuzz.Code.slant: Self.usualSlant]
  }

  func key(for font: Font) -> Typeface.Key {
    var key = Typeface.Key(source: source, index: index, for: font)
    key.isBold = key.isBold && weights.upperBound < Typeface.leastBoldWeight
    key.isItalic = font.isItalic && !isItalic
    if key.isItalic { key.variations.merge(italicVariation) { written, _ in written } }
    return key
  }

  /// By CSS's rules: width counts first, then slant, then weight. Less is better.
  func distance(from font: Font) -> (Double, Int, Double) {
    let wrongWay = 1000.0
    let narrowing = font.stretch - font.stretch.clamped(stretches.lowerBound, stretches.upperBound)
    let wanted = font.weight.value
    let weight = wanted.clamped(weights.lowerBound, weights.upperBound)
    let detours: Double =
      weight == wanted
      ? 0
      : wanted > 500
        ? (weight > wanted ? 0 : 1) : weight < wanted ? (wanted < 400 ? 0 : 1) : wanted >= 400 && weight <= 500 ? 0 : 2
    return (
      abs(narrowing) + (narrowing == 0 || (narrowing > 0) == (font.stretch <= 100) ? 0 : wrongWay),
      isItalic == font.isItalic ? 0 : 1, abs(weight - wanted) + detours * wrongWay
    )
  }
}
