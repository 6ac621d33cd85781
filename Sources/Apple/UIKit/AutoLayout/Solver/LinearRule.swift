/// A wish that an expression be zero, with a priority against each way of missing that. Nil allows it.
struct LinearRule {
  let expression: LinearExpression
  var againstExcess, againstShortfall: Float?

  static let required: Float = 1000
  /// It holds even where required rules conflict.
  static let unbreakable = Float.infinity

  /// How far it misses a side that is required.
  func violation(_ values: [Double]) -> Double {
    let value = expression.value(values)
    return (value > 0 ? againstExcess : againstShortfall) ?? 0 >= Self.required ? abs(value) : 0
  }
}
