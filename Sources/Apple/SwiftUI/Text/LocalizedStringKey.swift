/// A string literal that is read as Markdown. No table of translations is read, so it is shown as written.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
  enum Part: Equatable, Sendable {
    case literal(String)
    /// An interpolation, which is never read as markup.
    case text(Text)
  }

  var parts: [Part]
  /// Whether it was meant to be looked up in a table that has a name.
  var needsTable = false

  public init(_ value: String) { parts = [.literal(value)] }
  public init(stringLiteral value: String) { self.init(value) }
  public init(stringInterpolation: StringInterpolation) { parts = stringInterpolation.parts }

  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var parts: [Part] = []

    public init(literalCapacity: Int, interpolationCount: Int) { parts.reserveCapacity(2 * interpolationCount + 1) }

    public mutating func appendLiteral(_ literal: String) {
      if !literal.isEmpty { parts.append(.literal(literal)) }
    }

    public mutating func appendInterpolation(_ text: Text) { parts.append(.text(text)) }
    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }
    public mutating func appendInterpolation(_ string: String) { appendInterpolation(Text(verbatim: string)) }
    public mutating func appendInterpolation(_ string: AttributedString) { appendInterpolation(Text(string)) }
    public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { appendInterpolation(Text(dates)) }
    public mutating func appendInterpolation(_ interval: DateInterval) { appendInterpolation(Text(interval)) }

    public mutating func appendInterpolation<Number: BinaryInteger & Sendable>(_ number: Number) {
      appendInterpolation(Text(formatting: [number]) { IntegerFormatStyle<Number>(locale: $0.locale).format(number) })
    }

    public mutating func appendInterpolation(_ number: some BinaryFloatingPoint) {
      appendInterpolation(Double(number), specifier: "%f")
    }

    public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
      let text = Text(formatting: [value, specifier]) { environment in
        // Given a locale, Foundation on Linux pads a fraction with spaces where zeros are asked for.
        let padsWithZeros = specifier.contains("%0") || specifier.contains("%+0")
        return String(format: specifier, locale: padsWithZeros ? nil : environment.locale, value)
      }
      appendInterpolation(text)
    }

    /// iOS writes a bare date out in full.
    public mutating func appendInterpolation(_ date: Date) {
      let text = Text(formatting: [date]) { environment in
        let formatter = DateFormatter()
        formatter.dateStyle = .full
        formatter.timeStyle = .full
        environment.adapt(formatter)
        return formatter.string(from: date)
      }
      appendInterpolation(text)
    }

    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
      appendInterpolation(Text(date, style: style))
    }

    public mutating func appendInterpolation(
      timerInterval dates: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
      let timer = Text(timerInterval: dates, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours)
      appendInterpolation(timer)
    }

    public mutating func appendInterpolation(_ subject: some Any, formatter: Formatter?) {
      guard let formatter else { return appendInterpolation(String(describing: subject)) }
      appendInterpolation(Text(subject, formatter: formatter))
    }

    public mutating func appendInterpolation<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
    where Style.FormatOutput == String {
      appendInterpolation(Text(input, format: format))
    }

    public mutating func appendInterpolation<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
    where Style.FormatOutput == AttributedString {
      appendInterpolation(Text(input, format: format))
    }

    @_disfavoredOverload public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
      appendInterpolation(Text(resource))
    }

    @_disfavoredOverload public mutating func appendInterpolation(_ value: some Any) {
      appendInterpolation(String(describing: value))
    }
  }
}

nonisolated extension Text {
  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  {
    let text = Markdown.text(of: key.parts)
    self = key.needsTable || tableName != nil ? text.with(TextLook(needsTable: true)) : text
  }
}
