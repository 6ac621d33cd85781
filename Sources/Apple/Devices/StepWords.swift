import LaminaGeometry
import LaminaSupport

/// The words of a step, which are read one after another. Each reader gives nil if the next is not of its kind.
struct StepWords {
  struct Word: Equatable {
    var text = ""
    var isQuoted = false
    var isIdentifier = false
  }

  private var words: ArraySlice<Word> = []

  private static let closingQuotes: [Character: Character] = ["\"": "\"", "'": "'", "“": "”"]
  private static let escapes: [Character: Character] = ["n": "\n", "t": "\t", "b": UserStep.backspace]
  private static let longestWait = 86_400.0
  private static let largestNumber = 1e9

  init(_ text: String) throws {
    var rest = text.drop(while: \.isWhitespace)
    while !rest.isEmpty {
      var word = Word(isIdentifier: rest.first == "#")
      if word.isIdentifier { rest.removeFirst() }
      if let closing = rest.first.flatMap({ Self.closingQuotes[$0] }) {
        rest.removeFirst()
        word.text = try Self.quoted(upTo: closing, in: &rest, of: text)
        word.isQuoted = true
      } else {
        word.text = Self.bare(in: &rest)
      }
      words.append(word)
      rest = rest.drop(while: \.isWhitespace)
    }
  }

  private static func quoted(upTo closing: Character, in rest: inout Substring, of step: String) throws -> String {
    var text = ""
    while let character = rest.popFirst() {
      if character == closing { return text }
      let escaped = character == "\\" ? rest.popFirst() : nil
      text.append(escaped.map { escapes[$0] ?? $0 } ?? character)
    }
    throw LaminaError("a closing \(closing) is missing in: \(step)")
  }

  /// A space after a comma does not end it.
  private static func bare(in rest: inout Substring) -> String {
    var text = ""
    while let character = rest.popFirst(), !character.isWhitespace || text.last == "," {
      if !character.isWhitespace { text.append(character) }
    }
    return text
  }

  mutating func next() -> Word? { words.popFirst() }

  mutating func take(_ keyword: String) -> Bool {
    guard words.first == Word(text: keyword) else { return false }
    return next() != nil
  }

  mutating func target() -> UserStep.Target? {
    guard let word = next(), !word.text.isEmpty else { return nil }
    if word.isIdentifier { return .identifier(word.text) }
    return (word.isQuoted ? nil : Self.point(word.text)).map(UserStep.Target.point) ?? .label(word.text)
  }

  mutating func point() -> Point? { next().flatMap { Self.point($0.text) } }
  mutating func number() -> Double? { next().flatMap { Self.number($0.text[...]) } }
  mutating func seconds() -> Double? { number().flatMap { (0...Self.longestWait).contains($0) ? $0 : nil } }

  private static func number(_ text: Substring) -> Double? {
    Double(text).flatMap { abs($0) <= largestNumber ? $0 : nil }
  }

  private static func point(_ text: String) -> Point? {
    let parts = text.split(separator: ",", omittingEmptySubsequences: false).map(number)
    guard parts.count == 2, let x = parts[0], let y = parts[1] else { return nil }
    return Point(x, y)
  }
}
