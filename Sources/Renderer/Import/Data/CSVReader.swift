import LaminaSupport

/// Reads the records of RFC 4180, and what spreadsheets and people make of it.
struct CSVReader {
  var separator: UInt8?
  /// Whether a cell that starts with a quote ends with one, and not at the next separator.
  var quotes = true
  /// Whether a cell of the last record was in quotes.
  private var sawQuotes = false
  private var scanner: Scanner
  private var line = 1

  init(_ bytes: [UInt8], separator: UInt8) {
    scanner = Scanner(bytes)
    self.separator = separator
  }

  /// The next record that has something in it.
  mutating func next() throws -> (line: Int, cells: [String])? {
    while !scanner.isAtEnd {
      let start = line
      sawQuotes = false
      var cells = [try cell()]
      while !scanner.isAtEnd, scanner.current == separator {
        scanner.position += 1
        cells.append(try cell())
      }
      _ = takeLineBreak()
      // Old programs end a file with Control-Z.
      if cells.contains(where: { !$0.allSatisfy(\.isWhitespace) && $0 != "\u{1A}" }) { return (start, cells) }
    }
    return nil
  }

  /// Between tabs, Excel quotes cells and Google Sheets never does. Only the second writes a quote that the first
  /// would not have, in a line that has all its cells. The reader stands after the header.
  func isTabbedWithoutQuoting(below header: [String]) throws -> Bool {
    guard separator == 9, !sawQuotes, scanner.bytes.contains(UInt8(ascii: "\"")) else { return false }
    var plain = self
    plain.quotes = false
    var hasStrayQuote = false
    while let cells = try plain.next()?.cells {
      guard cells.contains(where: Self.hasStrayQuote) else { continue }
      guard cells.count == header.count else { return false }
      hasStrayQuote = true
    }
    return hasStrayQuote
  }

  private static func hasStrayQuote(_ cell: String) -> Bool {
    let quote = UInt8(ascii: "\"")
    guard cell.utf8.count >= 2, cell.utf8.first == quote, cell.utf8.last == quote else {
      return cell.utf8.contains(quote)
    }
    let inside = cell.utf8.dropFirst().dropLast()
    let needsQuotes =
      inside.contains(where: "\",;".utf8.contains) || inside.first?.isSpace != false || inside.last == 32
    return !needsQuotes || inside.split { $0 != quote }.contains { !$0.count.isMultiple(of: 2) }
  }

  private mutating func cell() throws -> String {
    skipBlanks()
    let start = self
    if quotes, scanner.take("\"") {
      sawQuotes = true
      let text = try quotedText()
      skipBlanks()
      if scanner.isAtEnd || endsCell(scanner.current) { return text }
      guard line == start.line else { throw Self.unclosedQuote(on: start.line) }
      // The quotes were part of the text, as in: "Dune" reviewed.
      self = start
    }
    let reader = self
    let range =
      scanner.position..<(scanner.bytes[scanner.position...].firstIndex(where: reader.endsCell) ?? scanner.bytes.count)
    scanner.position = range.upperBound
    return scanner.text(in: range).trimmed
  }

  private mutating func quotedText() throws -> String {
    let opening = line
    var text: [UInt8] = []
    while !scanner.isAtEnd {
      if takeLineBreak() {
        text.append(10)
      } else if scanner.take("\"") {
        guard scanner.take("\"") else { return String(decoding: text, as: UTF8.self) }
        text.append(UInt8(ascii: "\""))
      } else {
        text.append(scanner.current)
        scanner.position += 1
      }
    }
    throw Self.unclosedQuote(on: opening)
  }

  private static func unclosedQuote(on line: Int) -> LaminaError {
    LaminaError(
      "line \(line): a cell starts with a quote, and does not end with one; inside quotes, write \"\" for one")
  }

  private func endsCell(_ byte: UInt8) -> Bool { byte == separator || byte == 10 || byte == 13 }

  private mutating func skipBlanks() { scanner.skip { [separator] in ($0 == 32 || $0 == 9) && $0 != separator } }

  private mutating func takeLineBreak() -> Bool {
    let hasReturn = scanner.take("\r")
    guard scanner.take("\n") || hasReturn else { return false }
    line += 1
    return true
  }
}
