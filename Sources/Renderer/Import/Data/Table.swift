import LaminaSupport

/// The rows of a CSV, JSON or JSON Lines file.
package struct Table: Sendable {
  package struct Entry: Sendable {
    /// From 1, without the empty rows.
    package let number: Int
    /// Where it starts in the file.
    package let line: Int
    /// A row that cannot be read does not spoil the others.
    package let row: Result<Row, LaminaError>
  }

  package let columns: Columns
  package let entries: [Entry]

  /// `wanted` are the columns that will be asked for, which tell a header from the titles above it.
  package init(contentsOfFile path: String, wanted: [String], options: ReadOptions) throws {
    let data = try Files.read(path, limits: options.limits)
    self = try naming(path == "-" ? "standard input" : path) {
      try options.reading { _ in
        try Table(data: data, suffix: Files.suffix(of: path), wanted: wanted, limits: options.limits)
      }
    }
  }

  package init(data: [UInt8], suffix: String, wanted: [String], limits: Limits) throws {
    if data.has("PK\u{3}\u{4}") || data.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
      throw LaminaError("this is a workbook or an archive; save the sheet as CSV UTF-8", kind: .unsupportedFormat)
    }
    let bytes: [UInt8]
    do {
      bytes = try TextEncoding.utf8(from: data)
    } catch let error as LaminaError {
      throw LaminaError("\(error) (in Excel, \"CSV UTF-8\")", kind: error.kind)
    }
    guard let first = bytes.first(where: { !$0.isSpace }) else { throw LaminaError("the file is empty") }
    let isJSON =
      ["json", "jsonl", "ndjson"].contains(suffix) || (!["csv", "tsv"].contains(suffix) && "[{".utf8.contains(first))
    self = try isJSON ? Table(json: bytes, limits: limits) : Table(csv: bytes, wanted: wanted, limits: limits)
    guard !entries.isEmpty else { throw LaminaError(isJSON ? "there are no rows" : "there is a header, but no row") }
  }

  init(columns: Columns, rows: [(line: Int, values: Result<(Columns, [Row.Value]), LaminaError>)]) {
    self.columns = columns
    entries = zip(1..., rows).map { number, row in
      Entry(number: number, line: row.line, row: row.values.map { Row(number: number, columns: $0, values: $1) })
    }
  }
}
