extension String {
  /// A string literal whose values are written as a locale writes them.
  public struct LocalizationValue: Equatable, ExpressibleByStringInterpolation, Sendable {
    let words: LocalizedStringKey
    /// The literal with a specifier in place of each value.
    let pattern: String

    public init(_ value: String) {
      words = LocalizedStringKey(value)
      pattern = value
    }

    public init(stringLiteral value: String) { self.init(value) }

    public init(stringInterpolation: StringInterpolation) {
      words = LocalizedStringKey(stringInterpolation: stringInterpolation.words)
      pattern = stringInterpolation.pattern
    }

    /// Markdown is left as it is.
    func string(for locale: Locale) -> String {
      var environment = EnvironmentValues()
      environment.locale = locale
      return words.parts.reduce(into: "") { string, part in
        switch part {
        case .literal(let literal): string += literal
        case .text(let text): string += text.string(in: environment)
        }
      }
    }

    public struct StringInterpolation: StringInterpolationProtocol {
      fileprivate var words: LocalizedStringKey.StringInterpolation
      fileprivate var pattern = ""

      public init(literalCapacity: Int, interpolationCount: Int) {
        words = .init(literalCapacity: literalCapacity, interpolationCount: interpolationCount)
      }

      public mutating func appendLiteral(_ literal: String) {
        words.appendLiteral(literal)
        pattern += literal
      }

      public mutating func appendInterpolation(_ string: String) {
        words.appendInterpolation(string)
        pattern += "%@"
      }

      public mutating func appendInterpolation(_ number: some BinaryInteger & Sendable) {
        words.appendInterpolation(number)
        pattern += "%lld"
      }

      public mutating func appendInterpolation(_ number: some BinaryFloatingPoint) {
        appendInterpolation(Double(number), specifier: "%lf")
      }

      public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
        words.appendInterpolation(value, specifier: specifier)
        pattern += specifier
      }

      public mutating func appendInterpolation<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
      where Style.FormatOutput == String {
        appendInterpolation(format.format(input))
      }

      @_disfavoredOverload public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
        appendInterpolation(String(localized: resource))
      }

      @_disfavoredOverload public mutating func appendInterpolation(_ value: some Any) {
        appendInterpolation(String(describing: value))
      }
    }
  }
}
