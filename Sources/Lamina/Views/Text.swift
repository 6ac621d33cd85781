/// Text that wraps in the width that it is offered, and ends in an ellipsis at the height. The string is never read as
/// markup.
public struct Text: View {
  private let string: String
  private var font: Font?
  private var weight: Font.Weight?
  private var isItalic = false

  /// Text in the font and style of the views around it.
  public init(_ string: String) { self.string = string }

  /// The text in a font.
  public func font(_ font: Font) -> Text { changed { $0.font = font } }
  /// The text at a weight.
  public func fontWeight(_ weight: Font.Weight) -> Text { changed { $0.weight = weight } }
  /// The text in bold.
  public func bold() -> Text { fontWeight(.bold) }
  /// The text in italics.
  public func italic() -> Text { changed { $0.isItalic = true } }

  /// The outlines of the text, wrapped at a width, with the top left of its first line at the origin. Colour emoji are
  /// pictures, and are left out.
  public func path(width: Double = .infinity) throws -> Path {
    let environment = Environment()
    let shaped = try environment.shaper.shape(string, style: style(in: environment), budget: environment.budget)
    return shaped.drawing(in: Size(width: width, height: .infinity)).outlines.path
  }

  /// The text as a view.
  public var body: some View {
    AnyView { environment in
      var style = style(in: environment)
      style.endsAtHeight = true
      let shaped = try environment.shaper.shape(string, style: style, budget: environment.budget)
      return Layout {
        shaped.size(in: Size(width: $0.width ?? .infinity, height: $0.height ?? .infinity))
      } layer: { [style] size in
        let paint = environment.foreground.paint(in: size)
        return Layer(
          frame: Rect(size: size),
          content: Layer.Content(.figure(.text(string, style), fill: paint, rule: .nonZero, stroke: nil)))
      }
    }
  }

  private func changed(_ change: (inout Text) -> Void) -> Text {
    var text = self
    change(&text)
    return text
  }

  private func style(in environment: Environment) -> TextStyle {
    var style = environment.text
    style.font = font ?? style.font
    style.font.weight = weight ?? environment.fontWeight ?? style.font.weight
    style.font.isItalic = isItalic || environment.isItalic || style.font.isItalic
    return style
  }
}

extension View {
  /// Sets the font of the text inside.
  public func font(_ font: Font) -> some View { environment { $0.text.font = font } }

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
    environment { $0.text.alignment.x = alignment.fraction }
  }

  /// The size that the view takes when it is offered a width and height; nil asks for its ideal.
  public func sizeThatFits(width: Double? = nil, height: Double? = nil) throws -> Size {
    try node.layout(Environment()).size(
      Proposal(width: width, height: height))
  }
}
