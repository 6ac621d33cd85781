/// A constant and a sum of multiples of variables, which are numbered.
struct LinearExpression {
  var constant = 0.0
  var terms: [Int: Double] = [:]

  /// A smaller coefficient is what rounding has left of none.
  static let tolerance = 1e-10

  init(_ constant: Double = 0) { self.constant = constant }
  init(variable: Int) { terms = [variable: 1] }

  func value(_ values: [Double]) -> Double {
    // In one order, so that rounding is the same on every run.
    terms.sorted { $0.key < $1.key }.reduce(constant) { $0 + $1.value * values[$1.key] }
  }

  mutating func add(_ other: Self, times factor: Double) {
    constant += factor * other.constant
    for (variable, coefficient) in other.terms {
      let sum = terms[variable, default: 0] + factor * coefficient
      terms[variable] = abs(sum) < Self.tolerance ? nil : sum
    }
  }

  static func + (a: Self, b: Self) -> Self {
    var sum = a
    sum.add(b, times: 1)
    return sum
  }

  static func * (factor: Double, expression: Self) -> Self {
    var product = Self()
    product.add(expression, times: factor)
    return product
  }

  static func - (a: Self, b: Self) -> Self { a + -1 * b }
  static func + (a: Self, b: Double) -> Self { a + Self(b) }
  static func - (a: Self, b: Double) -> Self { a + Self(-b) }
}
