/// Finds the best values for variables that cannot be negative, by one cost after another.
struct Simplex {
  private var tableau: Tableau
  /// By row, the one variable in it that need not be zero.
  private var basis: [Int: Int] = [:]
  private var rowOfBasic: [Int: Int] = [:]

  private static let tolerance = 1e-8
  /// After so many sweeps it takes one step a sweep, by Bland's rule, which cannot cycle.
  private static let quickSweeps = 64

  init(_ tableau: Tableau) { self.tableau = tableau }

  /// Those that are not zero.
  var values: [(variable: Int, value: Double)] { basis.map { ($0.value, -tableau.rows[$0.key].constant) } }

  /// Solves a row for one of the variables that only it has. If all of those would be negative, it is given `spare` to take
  /// up its error, and the result is false.
  mutating func start(_ row: Int, withOneOf own: [Int], spare: Int) -> Bool {
    let expression = tableau.rows[row]
    let fitting = own.first { expression.terms[$0].map { $0 * expression.constant <= 0 } == true }
    if fitting == nil {
      tableau.add(LinearExpression(variable: spare), times: expression.constant > 0 ? -1 : 1, to: row)
    }
    enter(fitting ?? spare, in: row)
    return fitting != nil
  }

  /// Returns the least cost. No later cost can raise it.
  @discardableResult mutating func minimize(_ cost: LinearExpression) -> Double {
    let goal = tableau.append(cost)
    for (variable, weight) in cost.terms.sorted(by: { $0.key < $1.key }) {
      if let row = rowOfBasic[variable] { tableau.add(tableau.rows[row], times: -weight, to: goal) }
    }
    for sweep in 0... {
      let gains = tableau.rows[goal].terms.filter { $0.value < -Self.tolerance }.keys.sorted()
      if gains.isEmpty { break }
      for variable in sweep < Self.quickSweeps ? gains : [gains[0]] { raise(variable, toLower: goal) }
    }
    let reduced = tableau.take(goal)
    for (variable, price) in reduced.terms where price > Self.tolerance { tableau.fixAtZero(variable) }
    return reduced.constant
  }

  private mutating func raise(_ variable: Int, toLower goal: Int) {
    guard tableau.rows[goal].terms[variable, default: 0] < -Self.tolerance else { return }
    var tightest: (room: Double, basic: Int, row: Int)?
    for row in tableau.rows(with: variable) {
      guard let basic = basis[row], let slope = tableau.rows[row].terms[variable], slope > Self.tolerance else {
        continue
      }
      let room = max(-tableau.rows[row].constant, 0) / slope
      if tightest.map({ (room, basic) < ($0.room, $0.basic) }) != false { tightest = (room, basic, row) }
    }
    // No cost is below zero, so only rounding can promise a gain without end.
    guard let tightest else { return tableau.fixAtZero(variable) }
    rowOfBasic[tightest.basic] = nil
    enter(variable, in: tightest.row)
  }

  private mutating func enter(_ variable: Int, in row: Int) {
    tableau.pivot(on: variable, in: row)
    basis[row] = variable
    rowOfBasic[variable] = row
  }
}
