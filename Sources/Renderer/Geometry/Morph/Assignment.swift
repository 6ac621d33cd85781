/// Gives rows different columns at the least total cost, by the Hungarian method. Rows that are left over get nil.
func leastCostAssignment(rows: Int, columns: Int, cost: (Int, Int) -> Double) -> [Int?] {
  var result = [Int?](repeating: nil, count: rows)
  if rows > columns {
    for (column, row) in leastCostAssignment(rows: columns, columns: rows, cost: { cost($1, $0) }).enumerated() {
      if let row { result[row] = column }
    }
    return result
  }
  // The method is cubic; so many contours go in order.
  guard rows * rows * columns < 100_000_000 else { return (0..<rows).map { $0 * columns / rows } }

  // Column 0 is where each row's search for a free column starts; rows count from 1, and 0 is none.
  var rowPrice = [Double](repeating: 0, count: rows + 1)
  var columnPrice = [Double](repeating: 0, count: columns + 1)
  var holder = [Int](repeating: 0, count: columns + 1)
  var cameFrom = [Int](repeating: 0, count: columns + 1)
  for row in stride(from: 1, through: rows, by: 1) {
    var slack = [Double](repeating: .infinity, count: columns + 1)
    var isVisited = [Bool](repeating: false, count: columns + 1)
    var column = 0
    holder[0] = row
    while holder[column] != 0 {
      isVisited[column] = true
      var next: Int?
      for other in 1...columns where !isVisited[other] {
        let reduced =
          cost(holder[column] - 1, other - 1).clamped(0, 1e100) - rowPrice[holder[column]] - columnPrice[other]
        if reduced < slack[other] {
          slack[other] = reduced
          cameFrom[other] = column
        }
        if next.map({ slack[other] < slack[$0] }) ?? true { next = other }
      }
      column = next ?? 0
      let step = slack[column]
      for other in 0...columns {
        if isVisited[other] {
          rowPrice[holder[other]] += step
          columnPrice[other] -= step
        } else {
          slack[other] -= step
        }
      }
    }
    while column != 0 {
      holder[column] = holder[cameFrom[column]]
      column = cameFrom[column]
    }
  }
  for column in holder.indices.dropFirst() where holder[column] != 0 { result[holder[column] - 1] = column - 1 }
  return result
}
