open class PersonNameComponentsFormatter: Formatter {
  public typealias Style = PersonNameComponents.FormatStyle.Style

  open var style = Style.default
  open var locale = Locale.current

  open class func localizedString(from components: PersonNameComponents, style: Style) -> String {
    components.formatted(.name(style: style))
  }

  open func string(from components: PersonNameComponents) -> String { components.formatted(.name(style: style)) }
  open override func string(for object: Any?) -> String? { (object as? PersonNameComponents).map(string(from:)) }

  /// The first word is taken for the given name, and the last for the family's.
  open func personNameComponents(from string: String) -> PersonNameComponents? {
    let words = string.split(whereSeparator: \.isWhitespace).map(String.init)
    guard !words.isEmpty else { return nil }
    let middle = words.dropFirst().dropLast().joined(separator: " ")
    return PersonNameComponents(
      givenName: words[0], middleName: middle.isEmpty ? nil : middle, familyName: words.dropFirst().last)
  }
}

extension PersonNameComponents {
  /// ICU has no interface for names in C, so these are the rules of Apple's documents.
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    public enum Style: Codable, Sendable {
      case short, medium, long, abbreviated

      public static var `default`: Self { .medium }
    }

    public var style: Style

    public init(style: Style = .medium) { self.style = style }

    public func format(_ name: PersonNameComponents) -> String {
      let own = [name.givenName, name.familyName].compactMap { $0 }
      // In these scripts the family's name comes first, with no space.
      let isEastern = !own.isEmpty && own.joined().wholeMatch(of: /[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]+/) != nil
      switch (style, isEastern) {
      case (.short, _): return name.nickname ?? (isEastern ? own.reversed().joined() : own.first ?? "")
      case (.abbreviated, true): return own.last ?? ""
      case (.abbreviated, false): return own.map { $0.prefix(1).uppercased() }.joined()
      case (_, true): return own.reversed().joined() + (style == .long ? name.nameSuffix ?? "" : "")
      case (.medium, false): return own.joined(separator: " ")
      case (.long, false):
        return [name.namePrefix, name.givenName, name.middleName, name.familyName, name.nameSuffix].compactMap { $0 }
          .joined(separator: " ")
      }
    }
  }

  public func formatted() -> String { FormatStyle().format(self) }

  public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle where Self == PersonNameComponents.FormatStyle {
  public static func name(style: Self.Style) -> Self { Self(style: style) }
}
