/// The inline part of Markdown, which is all that `Text` reads: emphasis, strikethrough, code and links. Markdown
/// libraries cannot be kept from reading "1. " or "# " as the start of a block.
struct Markdown {
  enum Token: Equatable, Sendable {
    case character(Character)
    /// An interpolation, which is never read as markup.
    case text(Text)

    fileprivate var character: Character? { if case .character(let character) = self { character } else { nil } }
  }

  private struct Delimiter {
    let sign: Character
    var place: Range<Int>
  }

  private let tokens: [Token]
  /// For each token. Nil for markup, which is not shown.
  private var looks: [Style?]
  private var openers: [Delimiter] = []
  /// Whether Apple's `^[words](inflect: true)` was met.
  private(set) var hasAttributes = false

  private struct Style: OptionSet {
    let rawValue: Int

    static let bold = Self(rawValue: 1), italic = Self(rawValue: 2), struck = Self(rawValue: 4),
      code = Self(rawValue: 8), link = Self(rawValue: 16)

    var look: TextLook {
      TextLook(
        design: contains(.code) ? .monospaced : nil, isBold: contains(.bold) ? true : nil,
        isItalic: contains(.italic) ? true : nil,
        fill: contains(.link) ? TintShapeStyle() : nil,
        strikethrough: contains(.struck) ? TextLook.Line(isActive: true) : nil)
    }
  }

  init(_ tokens: [Token]) {
    self.tokens = tokens
    looks = tokens.map { _ in [] }
    var index = 0
    while index < tokens.count { index = read(at: index) }
  }

  var texts: [Text] {
    var runs: [(content: Text.Content, style: Style)] = []
    for case (let token, let style?) in zip(tokens, looks) {
      switch (token, runs.last) {
      case (.character(let character), (.string(let string), style)?):
        runs[runs.count - 1].content = .string(string + [character])
      case (.character(let character), _): runs.append((.string(String(character)), style))
      case (.text(let text), _): runs.append((.joined([text]), style))
      }
    }
    return runs.map { Text(content: $0.content, look: $0.style.look) }
  }

  /// Returns where to go on.
  private mutating func read(at index: Int) -> Int {
    switch tokens[index].character {
    case "\\" where character(at: index + 1).map { $0.isASCII && ($0.isPunctuation || $0.isSymbol) } == true:
      hide(index..<index + 1)
      return index + 2
    case "`": return readCode(run(from: index))
    case "*", "_", "~": return readEmphasis(run(from: index))
    case "[": openers.append(Delimiter(sign: "[", place: index..<index + 1))
    case "]" where character(at: index + 1) == "(":
      guard let opener = openers.lastIndex(where: { $0.sign == "[" }),
        let end = tokens[index...].firstIndex(of: .character(")"))
      else { break }
      let start = openers[opener].place.lowerBound
      let isAttributed = character(at: start - 1) == "^"
      hasAttributes = hasAttributes || isAttributed
      enclose((isAttributed ? start - 1 : start)..<start + 1, index..<end + 1, in: isAttributed ? [] : .link)
      openers.removeSubrange(opener...)
      return end + 1
    default: break
    }
    return index + 1
  }

  private mutating func readCode(_ opening: Range<Int>) -> Int {
    var index = opening.upperBound
    while let start = tokens[index...].firstIndex(of: .character("`")) {
      let closing = run(from: start)
      index = closing.upperBound
      guard closing.count == opening.count else { continue }
      enclose(opening, closing, in: .code)
      return index
    }
    return opening.upperBound
  }

  private mutating func readEmphasis(_ signs: Range<Int>) -> Int {
    guard let sign = character(at: signs.lowerBound) else { return signs.upperBound }
    let before = character(at: signs.lowerBound - 1) ?? " "
    let after = character(at: signs.upperBound) ?? " "
    func isWord(_ character: Character) -> Bool { character.isLetter || character.isNumber }
    func touches(_ inner: Character, _ outer: Character) -> Bool {
      !inner.isWhitespace && (!isWord(outer) || (sign != "_" && isWord(inner)))
    }
    var rest = signs
    while touches(before, after), !rest.isEmpty, let index = openers.lastIndex(where: { $0.sign == sign }) {
      let opener = openers[index].place
      let count = min(opener.count, rest.count, 2)
      enclose(opener.suffix(count), rest.prefix(count), in: sign == "~" ? .struck : count == 2 ? .bold : .italic)
      rest = rest.dropFirst(count)
      openers[index].place = opener.dropLast(count)
      openers.removeSubrange((opener.count == count ? index : index + 1)...)
    }
    if touches(after, before), !rest.isEmpty { openers.append(Delimiter(sign: sign, place: rest)) }
    return signs.upperBound
  }

  private mutating func enclose(_ opening: Range<Int>, _ closing: Range<Int>, in style: Style) {
    for index in opening.upperBound..<closing.lowerBound { looks[index]?.insert(style) }
    hide(opening)
    hide(closing)
  }

  private mutating func hide(_ range: Range<Int>) { for index in range { looks[index] = nil } }
  private func run(from start: Int) -> Range<Int> {
    start..<(tokens[start...].firstIndex { $0 != tokens[start] } ?? tokens.count)
  }

  /// An interpolation counts as a letter.
  private func character(at index: Int) -> Character? {
    tokens.indices.contains(index) ? tokens[index].character ?? "a" : nil
  }
}
