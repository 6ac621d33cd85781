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
    if try reader.isTabbedWithoutQuoting(below: header) { reader.quotes = false }
    let columns = Columns(header.map(\.trimmed))
    let width = (header.lastIndex { !$0.isEmpty } ?? 0) + 1
    let budget = Budget(limits)
    var rows: [(line: Int, values: Result<(Columns, [Row.Value]), LaminaError>)] = []
    while let (line, cells) = try reader.next() {
      try budget.spend((cells.count + 2) * Self.workPerCell, of: .work, on: "the table has too many cells")
      // Files that were joined have the header again. A single cell may well be data.
      if width > 1, cells.first == header.first, cells.map(Columns.plain) == header.map(Columns.plain) { continue }
      if cells.dropFirst(header.count).contains(where: { !$0.isEmpty }) {
        let advice = "a cell that has the separator in it needs double quotes"
        rows.append((line, .failure(LaminaError("it has \(cells.count) cells, and the header \(width); \(advice)"))))
      } else {
        rows.append((line, .success((columns, cells.map(Row.Value.text)))))
      }
    }
    self.init(columns: columns, rows: rows)
  }

  /// A title has mostly empty cells. A header may have a few before its last, as over the index of a data frame.
  private static func width(asHeader cells: [String]) -> Int {
    let named = cells.count { !$0.isEmpty }
    return cells.last?.isEmpty == false && 2 * named >= cells.count ? cells.count : named
  }

  /// The row, under the separator, that has most of the wanted columns, and then most cells. The reader stands after it.
  private static func header(in bytes: [UInt8], wanted: [String]) throws -> (cells: [String], reader: CSVReader) {
    var best: (score: (found: Int, cells: Int), cells: [String], reader: CSVReader)?
    var failure: (any Error)?
    for separator in separators {
      try Job.current.check()
      var reader = CSVReader(bytes, separator: separator)
      do {
        for _ in 0...mostRowsAboveHeader {
          guard let cells = try reader.next()?.cells else { break }
          let score = (found: wanted.count(where: Columns(cells).has), cells: width(asHeader: cells))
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
