/// Meets rules in the order of their priorities. Within one priority, the sum of the errors is the least that it can be.
///
/// Sparse elimination first takes the layout's own variables out. That leaves an equation only for each loop among the
/// rules, so the simplex method has little to do.
struct ConstraintSolver {
  struct Solution {
    let values: [Double]
    /// The places of the required rules that could not hold.
    let broken: [Int]
  }

  private var tableau = Tableau()
  /// Variables from here on are errors, which cannot be negative.
  private let firstError: Int
  private var variableCount: Int
  private var errorsByRow: [[Int]] = []
  private var costs: [Float: LinearExpression] = [:]
  /// The rows that give the eliminated variables, each from those after it.
  private var definitions: [(variable: Int, row: LinearExpression)] = []

  /// In points.
  private static let tolerance = 1e-5
  /// The most by which weights differ. They only settle ties.
  private static let bias = 1e-3
  /// The priority at which ties are settled that no weaker rule has settled.
  private static let lastResort = -Float.infinity

  /// Where rules of one priority conflict, the earliest gives way, but of required ones the latest.
  static func solve(_ rules: [LinearRule], variables: Int) -> Solution {
    var strict = Self(rules, variables: variables, holding: LinearRule.required)
    if let values = strict.solution() { return Solution(values: values, broken: []) }
    var lenient = Self(rules, variables: variables, holding: LinearRule.unbreakable)
    let values = lenient.solution() ?? Array(repeating: 0, count: variables)
    return Solution(values: values, broken: rules.indices.filter { rules[$0].violation(values) > tolerance })
  }

  private init(_ rules: [LinearRule], variables: Int, holding firm: Float) {
    firstError = variables
    variableCount = variables
    for (index, rule) in rules.enumerated() {
      var row = rule.expression
      var errors: [Int] = []
      let lateness = Double(index) / Double(rules.count)
      for (priority, sign) in [(rule.againstExcess, -1.0), (rule.againstShortfall, 1)] where priority ?? 0 < firm {
        let error = newVariable()
        row.terms[error] = sign
        errors.append(error)
        guard let priority else { continue }
        let isOptional = priority < LinearRule.required
        costs[priority, default: LinearExpression()].terms[error] = isOptional ? 1 : 1 - Self.bias * lateness
        if isOptional { costs[Self.lastResort, default: LinearExpression()].terms[error] = lateness }
      }
      tableau.append(row)
      errorsByRow.append(errors)
    }
  }

  private mutating func newVariable() -> Int {
    variableCount += 1
    return variableCount - 1
  }

  /// Nil if the firm rules conflict.
  private mutating func solution() -> [Double]? {
    let loops = eliminate()
    var simplex = Simplex(tableau)
    var conflict = LinearExpression()
    for row in loops {
      let spare = newVariable()
      if !simplex.start(row, withOneOf: errorsByRow[row], spare: spare) { conflict.terms[spare] = 1 }
    }
    guard simplex.minimize(conflict) < Self.tolerance else { return nil }
    for (_, cost) in costs.sorted(by: { $0.key > $1.key }) { simplex.minimize(cost) }

    var values = Array(repeating: 0.0, count: variableCount)
    for (variable, value) in simplex.values { values[variable] = value }
    for (variable, row) in definitions.reversed() { values[variable] = -row.value(values) }
    return Array(values.prefix(firstError))
  }

  /// Returns the rows that are left with errors alone. Short rows go first, so that a chain is joined by halves.
  private mutating func eliminate() -> [Int] {
    var waiting = Array(tableau.rows.indices)
    var loops: [Int] = []
    var longest = 1
    while !waiting.isEmpty {
      var longer: [Int] = []
      for row in waiting {
        if tableau.rows[row].terms.count > longest {
          longer.append(row)
        } else if let variable = rarestVariable(in: row) {
          tableau.pivot(on: variable, in: row)
          definitions.append((variable, tableau.take(row)))
        } else {
          loops.append(row)
        }
      }
      waiting = longer
      longest += (longest + 1) / 2
    }
    return loops
  }

  private func rarestVariable(in row: Int) -> Int? {
    let own = tableau.rows[row].terms.keys.filter { $0 < firstError }
    return own.min { (tableau.rows(with: $0).count, $0) < (tableau.rows(with: $1).count, $1) }
  }
}
