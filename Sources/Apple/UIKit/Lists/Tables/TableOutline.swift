/// A table's headers, rows and footers, numbered from top to bottom.
struct TableOutline {
  enum Slot: Hashable {
    case header(Int)
    case row(IndexPath)
    case footer(Int)

    var indexPath: IndexPath? { if case .row(let path) = self { path } else { nil } }

    var section: Int {
      switch self {
      case .header(let section), .footer(let section): section
      case .row(let path): path.section
      }
    }
  }

  let rowCounts: [Int]
  var extents: Extents
  /// By section, the number of its header. One more ends the last.
  private let starts: [Int]

  init(rowCounts: [Int], estimate: CGFloat) {
    self.rowCounts = rowCounts
    starts = rowCounts.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 + 2) }
    extents = Extents(count: starts[rowCounts.count], estimate: estimate)
  }

  func contains(_ path: IndexPath) -> Bool {
    rowCounts.indices.contains(path.section) && (0..<rowCounts[path.section]).contains(path.row)
  }

  func slot(_ number: Int) -> Slot {
    let section = rowCounts.indices.firstIndex { starts[$0 + 1] > number }
    let row = number - starts[section] - 1
    return row < 0
      ? .header(section) : row == rowCounts[section] ? .footer(section) : .row(IndexPath(row: row, section: section))
  }

  func number(of slot: Slot) -> Int {
    switch slot {
    case .header(let section): starts[section]
    case .row(let path): starts[path.section] + 1 + path.row
    case .footer(let section): starts[section + 1] - 1
    }
  }
}
