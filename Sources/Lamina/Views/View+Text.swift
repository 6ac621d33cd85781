import LaminaLayout

extension View {
  /// Sets the font of the text inside.
  public func font(_ font: Font) -> some View { environment { $0.text.base.font = font } }

  /// Sets the weight of the text inside.
  public func fontWeight(_ weight: Font.Weight) -> some View { environment { $0.fontWeight = weight } }

  /// Sets the text inside in bold.
  public func bold() -> some View { fontWeight(.bold) }

  /// Sets the text inside in italics.
  public func italic() -> some View { environment { $0.isItalic = true } }

  /// Ends the text inside with an ellipsis after so many lines; nil allows any number.
  public func lineLimit(_ lines: Int?) -> some View { environment { $0.text.lineLimit = lines } }

  /// Adds points between the lines of the text inside.
  public func lineSpacing(_ spacing: Double) -> some View { environment { $0.text.lineSpacing = spacing } }

  /// Lets the text inside shrink to this fraction of its size to fit.
  public func minimumScaleFactor(_ factor: Double) -> some View { environment { $0.text.minimumScale = factor } }

  /// Aligns the lines of the text inside with each other.
  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    environment {
      $0.text.alignment.x = alignment.fraction
      $0.text.paragraphAlignment = nil
    }
  }

  /// Aligns the lines of the text inside by the way that it runs, or justifies them.
  public func paragraphAlignment(_ alignment: ParagraphAlignment) -> some View {
    environment { $0.text.paragraphAlignment = alignment }
  }

  /// Makes each line of the text inside so many times as tall as its font's size.
  public func lineHeight(multiple: Double) -> some View { environment { $0.text.base.lineHeight = multiple } }

  /// Adds points after each character of the text inside, and turns its ligatures off.
  public func tracking(_ spacing: Double) -> some View { environment { $0.text.base.letterSpacing = spacing } }

  /// Adds points to each space of the text inside.
  public func wordSpacing(_ spacing: Double) -> some View { environment { $0.text.base.wordSpacing = spacing } }

  /// Sets which way the paragraphs inside run.
  public func textDirection(_ direction: TextDirection) -> some View { environment { $0.text.direction = direction } }

  /// Sets the language of the text inside, as a BCP 47 tag. It chooses glyphs, fallback fonts and line breaks.
  public func textLanguage(_ tag: String) -> some View { environment { $0.text.base.language = tag } }

  /// The size that the view takes when it is offered a width and height; nil asks for its ideal.
  public func sizeThatFits(width: Double? = nil, height: Double? = nil) throws -> Size {
    try node.layout(Environment()).size(
      Proposal(width: width, height: height))
  }
}
