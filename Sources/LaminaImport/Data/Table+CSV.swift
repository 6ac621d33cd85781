import LaminaSupport

extension Table {
  /// In the order in which a tie is decided.
  private static let separators = Array(",;\t|".utf8)
  private static let mostRowsAboveHeader = 30
  /// About the bytes that a cell takes.
  private static let workPerCell = 40

  init(csv bytes: [UInt8], wanted: [String], limits: Limits) throws {
    var (header, reader) = try Self.header(in: bytes, wanted: wanted)
    // With one column, a spreadsheet has no reason to quote a comma.
    if header.count == 1 { reader.separator = nil }
    let columns = Columns(header.map(\.trimmed))
    let width = (header.lastIndex { !$0.isEmpty } ?? 0) + 1
    let budget = Budget(limits)
    var rows: [(line: Int, values: Result<(Columns, [Row.Value]), LaminaError>)] = []
    // Files that were joined have the header again.
    while let (line, cells) = try reader.next() {
      try budget.spend((cells.count + 2) * Self.workPerCell, of: .work, on: "the table has too many cells")
      guard cells.first != header.first || cells.map(Columns.plain) != header.map(Columns.plain) else { continue }
      if cells.dropFirst(header.count).contains(where: { !$0.isEmpty }) {
        let advice = "a cell that has the separator in it needs double quotes"
        rows.append((line, .failure(LaminaError("it has \(cells.count) cells, and the header \(width); \(advice)"))))
      } else {
        rows.append((line, .success((columns, cells.map(Row.Value.text)))))
      }
    }
    self.init(columns: columns, rows: rows)
  }

  /// The row, under the separator, that has most of the wanted columns, and then most cells. The reader stands after it.
  private static func header(in bytes: [UInt8], wanted: [String]) throws -> (cells: [String], reader: CSVReader) {
    var best: (score: (found: Int, cells: Int), cells: [String], reader: CSVReader)?
    var failure: (any Error)?
    for separator in separators {
      var reader = CSVReader(bytes, separator: separator)
      do {
        for _ in 0...mostRowsAboveHeader {
          guard let cells = try reader.next()?.cells else { break }
          let score = (found: wanted.count(where: Columns(cells).has), cells: cells.count { !$0.isEmpty })
          if best.map({ score > $0.score }) ?? true { best = (score, cells, reader) }
        }
      } catch {
        failure = failure ?? error
      }
    }
    guard let best else { throw failure ?? LaminaError("every cell is empty") }
    return (best.cells, best.reader)
  }
}

/// Reads the records of RFC 4180, and what spreadsheets and people make of it.
private struct CSVReader {
  var separator: UInt8?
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

  private mutating func cell() throws -> String {
    skipBlanks()
    let start = self
    if scanner.take("\"") {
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
