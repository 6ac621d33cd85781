/// The inline part of Markdown, which is all that `Text` reads: emphasis, strikethrough, code, links and entities.
/// Markdown libraries cannot be kept from reading "1. " or "# " as the start of a block.
struct Markdown {
  struct Style: OptionSet {
    let rawValue: Int

    static let bold = Self(rawValue: 1 << 0)
    static let italic = Self(rawValue: 1 << 1)
    static let struck = Self(rawValue: 1 << 2)
    static let code = Self(rawValue: 1 << 3)
    static let link = Self(rawValue: 1 << 4)
    /// Apple's `^[words](inflect: true)`.
    static let inflected = Self(rawValue: 1 << 5)

    func applied(to text: Text, address: URL? = nil) -> Text {
      guard !isEmpty else { return text }
      var look = TextLook()
      if contains(.bold) { look.isBold = true }
      if contains(.italic) { look.isItalic = true }
      if contains(.struck) { look.strikethrough = TextLook.Line(isActive: true) }
      if contains(.code) { look.isMonospaced = true }
      if contains(.link) { look.fill = .link }
      look.link = address
      look.needsInflection = contains(.inflected)
      return text.with(look)
    }
  }

  private struct Delimiter {
    let sign: Character
    var place: Range<Int>
  }

  /// It holds an interpolation's place. It counts as a letter beside emphasis, and is no part of an address.
  private static let holder: Character = "ª"

  private var characters: [Character] = []
  /// By their place.
  private var interpolations: [Int: Text] = [:]
  /// For each character. Nil for markup, which is not shown.
  private var styles: [Style?] = []
  private var openers: [Delimiter] = []
  /// Of the characters in links, by their place.
  private var addresses: [Int: URL] = [:]

  static func text(of parts: [Wording.Part]) -> Text {
    var texts: [Text] = []
    for part in parts {
      switch part {
      case .literal(let literal) where mayHaveMarkup(literal): return Text(joining: Markdown(parts).texts)
      case .literal(let literal): texts.append(Text(verbatim: literal))
      case .text(let text): texts.append(text)
      }
    }
    return texts.count == 1 ? texts[0] : Text(joining: texts)
  }

  static func attributed(_ source: String) -> AttributedString {
    let markdown = Markdown([.literal(source)])
    return markdown.characters.indices.reduce(into: AttributedString()) { whole, index in
      guard let style = markdown.styles[index] else { return }
      var character = AttributedString(String(markdown.characters[index]))
      character.link = markdown.addresses[index]
      character[MarkdownStyleAttribute.self] = style.isEmpty ? nil : style.rawValue
      whole += character
    }
  }

  private static let markupBytes = Set("\\`*_~[<&@/".utf8)

  /// Most keys have none, and reading them character by character would be much of what a text costs.
  private static func mayHaveMarkup(_ literal: String) -> Bool {
    literal.utf8.contains(where: markupBytes.contains) || literal.contains("www.")
  }

  private init(_ parts: [Wording.Part]) {
    for part in parts {
      switch part {
      case .literal(let literal): characters += literal
      case .text(let text):
        interpolations[characters.count] = text
        characters.append(Self.holder)
      }
    }
    styles = Array(repeating: [], count: characters.count)
    var index = 0
    while index < characters.count { index = read(at: index) }
  }

  private var texts: [Text] {
    var texts: [Text] = []
    var string = ""
    var stringStyle = Style()
    var address: URL?
    func endString() {
      if !string.isEmpty { texts.append(stringStyle.applied(to: Text(verbatim: string), address: address)) }
      string = ""
    }
    for case (let index, let style?) in styles.enumerated() {
      if let text = interpolations[index] {
        endString()
        texts.append(style.applied(to: text, address: addresses[index]))
      } else {
        if style != stringStyle || addresses[index] != address { endString() }
        address = addresses[index]
        stringStyle = style
        string.append(characters[index])
      }
    }
    endString()
    return texts
  }

  // Each of these returns where to go on.

  private mutating func read(at index: Int) -> Int {
    let end: Int? =
      switch characters[index] {
      case "\\": readEscape(at: index)
      case "`": readCode(signs(from: index))
      case "*", "_", "~": readEmphasis(signs(from: index))
      case "[": readLinkStart(at: index)
      case "]": readLinkEnd(at: index)
      case "&": readEntity(at: index)
      case "<": readBracketedAddress(at: index)
      default: readBareAddress(at: index)
      }
    return end ?? index + 1
  }

  private mutating func readEscape(at index: Int) -> Int? {
    guard let next = character(at: index + 1), next.isASCII, next.isPunctuation || next.isSymbol else { return nil }
    styles[index] = nil
    return index + 2
  }

  private mutating func readCode(_ opening: Range<Int>) -> Int {
    var index = opening.upperBound
    while let start = characters[index...].firstIndex(of: "`") {
      let closing = signs(from: start)
      index = closing.upperBound
      guard closing.count == opening.count else { continue }
      enclose(opening, closing, in: .code)
      return index
    }
    return opening.upperBound
  }

  private mutating func readEmphasis(_ signs: Range<Int>) -> Int {
    let sign = characters[signs.lowerBound]
    let before = character(at: signs.lowerBound - 1) ?? " "
    let after = character(at: signs.upperBound) ?? " "
    func touches(_ inner: Character, _ outer: Character) -> Bool {
      !inner.isWhitespace && (!outer.isInWord || (sign != "_" && inner.isInWord))
    }
    var rest = signs
    while touches(before, after), !rest.isEmpty, let index = openers.lastIndex(where: { $0.sign == sign }) {
      let opener = openers[index].place
      let count = min(opener.count, rest.count, 2)
      let emphasis: Style = count == 2 ? .bold : .italic
      enclose(opener.suffix(count), rest.prefix(count), in: sign == "~" ? .struck : emphasis)
      rest = rest.dropFirst(count)
      openers[index].place = opener.dropLast(count)
      let isUsedUp = opener.count == count
      openers.removeSubrange((isUsedUp ? index : index + 1)...)
    }
    if touches(after, before), !rest.isEmpty { openers.append(Delimiter(sign: sign, place: rest)) }
    return signs.upperBound
  }

  private mutating func readLinkStart(at index: Int) -> Int {
    openers.append(Delimiter(sign: "[", place: index..<index + 1))
    return index + 1
  }

  private mutating func readLinkEnd(at index: Int) -> Int? {
    guard let opener = openers.lastIndex(where: { $0.sign == "[" }) else { return nil }
    guard character(at: index + 1) == "(", let end = characters[index...].firstIndex(of: ")") else {
      openers.remove(at: opener)
      return nil
    }
    let bracket = openers[opener].place
    if character(at: bracket.lowerBound - 1) == "^" {
      enclose(bracket.lowerBound - 1..<bracket.upperBound, index..<end + 1, in: .inflected)
    } else {
      link(bracket, index..<end + 1, to: index + 2..<end)
    }
    openers.removeSubrange(opener...)
    return end + 1
  }

  private mutating func readEntity(at index: Int) -> Int? {
    guard let entity = Entity(startOf: characters[index...]) else { return nil }
    characters[index] = entity.character
    hide(index + 1..<entity.end)
    return entity.end
  }

  private mutating func readBracketedAddress(at index: Int) -> Int? {
    guard let end = Autolink.endOfBracketed(characters[(index + 1)...]) else { return nil }
    link(index..<index + 1, end..<end + 1, to: index + 1..<end)
    return end + 1
  }

  private mutating func readBareAddress(at index: Int) -> Int? {
    let startsWord = character(at: index - 1)?.isInWord != true
    guard startsWord, let end = Autolink.endOfBare(characters[index...]),
      !openers.contains(where: { $0.sign == "[" })
    else { return nil }
    link(index..<index, end..<end, to: index..<end)
    return end
  }

  private mutating func link(_ opening: Range<Int>, _ closing: Range<Int>, to place: Range<Int>) {
    let written = String(characters[place].prefix { $0 != " " })
    let scheme =
      written.hasPrefix("www.") ? "http://" : written.contains("@") && !written.contains(":") ? "mailto:" : ""
    for index in opening.upperBound..<closing.lowerBound { addresses[index] = URL(string: scheme + written) }
    enclose(opening, closing, in: .link)
  }

  private mutating func enclose(_ opening: Range<Int>, _ closing: Range<Int>, in style: Style) {
    for index in opening.upperBound..<closing.lowerBound { styles[index]?.insert(style) }
    hide(opening)
    hide(closing)
  }

  private mutating func hide(_ range: Range<Int>) {
    for index in range { styles[index] = nil }
  }

  /// The unbroken row of one sign.
  private func signs(from start: Int) -> Range<Int> {
    characters[start...].prefix { $0 == characters[start] }.indices
  }

  private func character(at index: Int) -> Character? { characters.indices.contains(index) ? characters[index] : nil }
}

extension Character {
  var isInWord: Bool { isLetter || isNumber }
}
