/// Text that wraps in the width that it is offered, and ends in an ellipsis at the height. The string is never read as
/// markup. Texts that are joined with `+` keep their own styles, and are shaped and wrapped as one.
public struct Text: View {
  /// What a text says of itself. The rest comes from the texts and views around it.
  private struct Look: Sendable {
    var font: Font?
    var weight: Font.Weight?
    var isItalic = false
    var fill: (any ShapeStyle)?
    var isUnderlined, isStruckThrough: Bool?
    var tracking, baselineOffset: Double?

    func within(_ outer: Look) -> Look {
      Look(
        font: font ?? outer.font, weight: weight ?? outer.weight, isItalic: isItalic || outer.isItalic,
        fill: fill ?? outer.fill, isUnderlined: isUnderlined ?? outer.isUnderlined,
        isStruckThrough: isStruckThrough ?? outer.isStruckThrough, tracking: tracking ?? outer.tracking,
        baselineOffset: baselineOffset ?? outer.baselineOffset)
    }
  }

  private var runs: [(string: String, look: Look)]

  /// Text in the font and style of the views around it.
  public init(_ string: String) { runs = [(string, Look())] }

  /// One text after the other.
  public static func + (first: Text, second: Text) -> Text {
    var text = first
    text.runs += second.runs
    return text
  }

  /// The text in a font.
  public func font(_ font: Font) -> Text { with(Look(font: font)) }
  /// The text at a weight.
  public func fontWeight(_ weight: Font.Weight) -> Text { with(Look(weight: weight)) }
  /// The text in bold.
  public func bold() -> Text { fontWeight(.bold) }
  /// The text in italics.
  public func italic() -> Text { with(Look(isItalic: true)) }
  /// The text in a colour, a gradient or an image, which spans all the texts that it is joined to.
  public func foregroundStyle(_ style: some ShapeStyle) -> Text { with(Look(fill: style)) }
  /// The text in a colour.
  public func foregroundColor(_ color: Color) -> Text { foregroundStyle(color) }
  /// The text with a line under it.
  public func underline(_ isActive: Bool = true) -> Text { with(Look(isUnderlined: isActive)) }
  /// The text with a line through it.
  public func strikethrough(_ isActive: Bool = true) -> Text { with(Look(isStruckThrough: isActive)) }
  /// The text with points added after each character, and no ligatures.
  public func tracking(_ spacing: Double) -> Text { with(Look(tracking: spacing)) }
  /// The text raised by points.
  public func baselineOffset(_ offset: Double) -> Text { with(Look(baselineOffset: offset)) }

  /// The outlines of the text, wrapped at a width, with the top left of its first line at the origin. Colour emoji are
  /// pictures, and are left out.
  public func path(width: Double = .infinity) throws -> Path {
    let environment = Environment()
    let text = styled(in: environment)
    return try environment.shaper.shape(text.runs, style: text.style, budget: environment.budget)
      .drawing(in: Size(width: width, height: .infinity), warnings: environment.shaper.warnings).path
  }

  /// The text as a view.
  public var body: some View {
    AnyView { environment in
      var text = styled(in: environment)
      text.style.endsAtHeight = true
      let shaped = try environment.shaper.shape(text.runs, style: text.style, budget: environment.budget)
      return Layout {
        shaped.size(in: Size(width: $0.width ?? .infinity, height: $0.height ?? .infinity))
      } layer: { [text] size in
        var painted = text
        painted.fills = runs.map { $0.look.fill?.paint(in: size) }
        let paint = environment.foreground.paint(in: size)
        return Layer(
          frame: Rect(size: size),
          content: Layer.Content(.figure(.text(painted), fill: paint, rule: .nonZero, stroke: nil)))
      }
    }
  }

  /// A plain text takes the last of what it is told. One that is coloured or joined keeps what it has, as a view does.
  private func with(_ look: Look) -> Text {
    var text = self
    let isPlain = runs.count == 1 && runs[0].look.fill == nil
    text.runs = runs.map { ($0.string, isPlain ? look.within($0.look) : $0.look.within(look)) }
    return text
  }

  private func styled(in environment: Environment) -> StyledText {
    var text = StyledText(style: environment.text)
    for (string, look) in runs {
      var style = environment.text.base
      style.font = look.font ?? style.font
      style.font.weight = look.weight ?? environment.fontWeight ?? style.font.weight
      style.font.isItalic = look.isItalic || environment.isItalic || style.font.isItalic
      style.isUnderlined = look.isUnderlined ?? false
      style.isStruckThrough = look.isStruckThrough ?? false
      style.letterSpacing = look.tracking ?? style.letterSpacing
      style.rise = look.baselineOffset ?? 0
      text.append(TextRun(string, style: style), fill: nil)
    }
    // No font but the texts' own has a say in how tall a line is.
    text.style.base = text.runs.map(\.style).min { $0.font.size < $1.font.size } ?? text.style.base
    text.style.base.rise = 0
    return text
  }
}
