import LaminaRuntime

/// A string literal that is read as Markdown. No table of translations is read, so it is shown as written.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var key = LocalizedStringKey("")

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) { key.tokens += literal.map(Markdown.Token.character) }
    public mutating func appendInterpolation(_ text: Text) { key.tokens.append(.text(text)) }
    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }
    public mutating func appendInterpolation(_ string: String) { appendInterpolation(Text(verbatim: string)) }
    public mutating func appendInterpolation(_ string: AttributedString) { appendInterpolation(Text(string)) }
    public mutating func appendInterpolation(_ number: some BinaryInteger & Sendable) {
      appendInterpolation(Text(number, format: IntegerFormatStyle()))
    }
    public mutating func appendInterpolation(_ number: some BinaryFloatingPoint) {
      appendInterpolation(Double(number), specifier: "%f")
    }
    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
      appendInterpolation(Text(date, style: style))
    }
    public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { appendInterpolation(Text(dates)) }
    @_disfavoredOverload public mutating func appendInterpolation(_ value: some Any) {
      appendInterpolation(String(describing: value))
    }

    public mutating func appendInterpolation(_ subject: some Any, formatter: Formatter?) {
      appendInterpolation(formatter?.string(for: subject) ?? String(describing: subject))
    }

    public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
      appendInterpolation(String(format: specifier, value))
    }

    public mutating func appendInterpolation<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
    where Style.FormatOutput == String {
      appendInterpolation(Text(input, format: format))
    }
  }

  private var tokens: [Markdown.Token]

  public init(_ value: String) { tokens = value.map(Markdown.Token.character) }
  public init(stringLiteral value: String) { self.init(value) }
  public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.key }

  /// A string that is not a literal is never read as markup.
  init(plain string: some StringProtocol) { tokens = [.text(Text(string))] }

  var texts: [Text] {
    let markdown = Markdown(tokens)
    if markdown.hasAttributes { Device.current.warn("words in ^[…] are drawn as written, and not inflected") }
    return markdown.texts
  }
}

public typealias LocalizedStringResource = LocalizedStringKey

extension String {
  public init(localized value: String, table: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil) {
    self = value
  }
}
