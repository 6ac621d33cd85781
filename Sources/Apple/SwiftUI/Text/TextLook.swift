/// What a text says of itself. The rest comes from the texts and views around it.
struct TextLook: Sendable {
  /// A line under or through a text.
  struct Line: Sendable {
    let isActive: Bool
    var pattern = Text.LineStyle.Pattern.solid
    var color: Color?
  }

  var font: Font?
  var weight: Font.Weight?
  var design: Font.Design?
  var width: Font.Width?
  var isBold, isItalic, hasEvenDigits: Bool?
  var fill: (any ShapeStyle)?
  var underline, strikethrough: Line?
  var tracking, baselineOffset: Double?

  func within(_ outer: TextLook) -> TextLook {
    var look = self
    func inherit<Value>(_ keyPaths: WritableKeyPath<TextLook, Value?>...) {
      for keyPath in keyPaths where look[keyPath: keyPath] == nil { look[keyPath: keyPath] = outer[keyPath: keyPath] }
    }
    inherit(\.font)
    inherit(\.weight)
    inherit(\.design)
    inherit(\.width)
    inherit(\.isBold, \.isItalic, \.hasEvenDigits)
    inherit(\.fill)
    inherit(\.underline, \.strikethrough)
    inherit(\.tracking, \.baselineOffset)
    return look
  }

  /// The font with all that the look changes in it.
  func font(in environment: EnvironmentValues) -> Font {
    var font = font ?? environment.font ?? .body
    font.weight = weight ?? font.weight
    font.design = design ?? font.design
    font.width = width ?? font.width
    font.isBold = isBold ?? (font.isBold && weight == nil)
    font.isItalic = isItalic ?? font.isItalic
    font.hasEvenDigits = hasEvenDigits ?? font.hasEvenDigits
    return font
  }
}

public enum TextAlignment: CaseIterable, Sendable { case leading, center, trailing }

public struct RedactionReasons: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let placeholder = Self(rawValue: 1), privacy = Self(rawValue: 2), invalidated = Self(rawValue: 4)
}
