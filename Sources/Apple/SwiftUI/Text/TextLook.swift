/// What a text says of itself. The rest comes from the texts and views around it.
struct TextLook: Equatable, Sendable {
  /// A line under or through a text.
  struct Line: Equatable, Sendable {
    let isActive: Bool
    var pattern = Text.LineStyle.Pattern.solid
    var color: Color?
  }

  struct Fill: Equatable, Sendable {
    let style: any ShapeStyle

    init(_ style: some ShapeStyle) { self.style = style }

    static let link = Fill(TintShapeStyle())

    static func == (first: Fill, second: Fill) -> Bool { isSame(first.style, second.style) }
  }

  var font: Font?
  var weight: Font.Weight?
  var design: Font.Design?
  var width: Font.Width?
  var isBold: Bool?
  var isItalic: Bool?
  var isMonospaced: Bool?
  var hasEvenDigits: Bool?
  var fill: Fill?
  var underline: Line?
  var strikethrough: Line?
  var kerning: CGFloat?
  var tracking: CGFloat?
  var baselineOffset: CGFloat?
  var link: URL?
  /// Whether its words were meant to be made to agree in number.
  var needsInflection = false

  func within(_ outer: TextLook) -> TextLook {
    TextLook(
      font: font ?? outer.font,
      weight: weight ?? outer.weight,
      design: design ?? outer.design,
      width: width ?? outer.width,
      isBold: isBold ?? outer.isBold,
      isItalic: isItalic ?? outer.isItalic,
      isMonospaced: isMonospaced ?? outer.isMonospaced,
      hasEvenDigits: hasEvenDigits ?? outer.hasEvenDigits,
      fill: fill ?? outer.fill,
      underline: underline ?? outer.underline,
      strikethrough: strikethrough ?? outer.strikethrough,
      kerning: kerning ?? outer.kerning,
      tracking: tracking ?? outer.tracking,
      baselineOffset: baselineOffset ?? outer.baselineOffset,
      link: link ?? outer.link,
      needsInflection: needsInflection || outer.needsInflection)
  }

  var fillStyle: any ShapeStyle { fill?.style ?? ForegroundStyle() }

  /// The font with all that the look changes in it.
  func font(in environment: EnvironmentValues) -> Font {
    let base = font ?? environment.font ?? .body
    return base.with { font in
      if let weight { font.weight = weight.core }
      if let design { font.design = design.core }
      if isMonospaced == true { font.design = .monospaced }
      if let width { font.extraWidth = width.value }
      font.isBold = isBold ?? (font.isBold && weight == nil)
      font.isItalic = isItalic ?? font.isItalic
      font.hasEvenDigits = hasEvenDigits ?? font.hasEvenDigits
    }
  }
}
