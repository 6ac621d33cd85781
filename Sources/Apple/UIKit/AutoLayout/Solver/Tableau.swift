/// Sparse equations, each of which says that its expression is zero.
struct Tableau {
  private(set) var rows: [LinearExpression] = []
  /// By variable, the rows that have it.
  private var columns: [Int: Set<Int>] = [:]

  func rows(with variable: Int) -> Set<Int> { columns[variable] ?? [] }

  @discardableResult mutating func append(_ expression: LinearExpression) -> Int {
    rows.append(LinearExpression())
    add(expression, times: 1, to: rows.count - 1)
    return rows.count - 1
  }

  mutating func add(_ expression: LinearExpression, times factor: Double, to row: Int) {
    rows[row].add(expression, times: factor)
    for variable in expression.terms.keys {
      if rows[row].terms[variable] == nil {
        columns[variable]?.remove(row)
      } else {
        columns[variable, default: []].insert(row)
      }
    }
  }

  /// Leaves the variable in this row alone, with a coefficient of 1.
  mutating func pivot(on variable: Int, in row: Int) {
    guard let coefficient = rows[row].terms[variable] else { return }
    rows[row].constant /= coefficient
    rows[row].terms = rows[row].terms.mapValues { $0 / coefficient }
    for other in rows(with: variable) where other != row {
      add(rows[row], times: -rows[other].terms[variable, default: 0], to: other)
    }
  }

  /// Leaves an empty row in its place.
  @discardableResult mutating func take(_ row: Int) -> LinearExpression {
    let expression = rows[row]
    for variable in expression.terms.keys { columns[variable]?.remove(row) }
    rows[row] = LinearExpression()
    return expression
  }

  mutating func fixAtZero(_ variable: Int) {
    for row in columns.removeValue(forKey: variable) ?? [] { rows[row].terms[variable] = nil }
  }
}
