extension Subscribers {
  /// A number of values that a subscriber wants. Sums too large to hold are unlimited, and differences stop at none.
  public struct Demand: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
    /// Nil when there is no limit.
    public let max: Int?

    public static let unlimited = Demand(max: nil)
    public static let none = Demand(max: 0)

    /// A negative number is fatal, as it is on a phone.
    public static func max(_ value: Int) -> Demand {
      precondition(value >= 0, "a demand cannot be negative")
      return Demand(max: value)
    }

    public var description: String { max.map { "max(\($0))" } ?? "unlimited" }

    public static func + (a: Demand, b: Demand) -> Demand { b.max.map { a + $0 } ?? .unlimited }

    public static func + (a: Demand, b: Int) -> Demand {
      guard let count = a.max else { return .unlimited }
      let (sum, overflows) = count.addingReportingOverflow(b)
      return overflows ? .unlimited : .max(Swift.max(sum, 0))
    }

    public static func - (a: Demand, b: Demand) -> Demand { a - (b.max ?? .max) }

    public static func - (a: Demand, b: Int) -> Demand {
      guard let count = a.max else { return .unlimited }
      let (difference, overflows) = count.subtractingReportingOverflow(b)
      return overflows ? .unlimited : .max(Swift.max(difference, 0))
    }

    public static func * (a: Demand, b: Int) -> Demand {
      guard let count = a.max else { return .unlimited }
      let (product, overflows) = count.multipliedReportingOverflow(by: Swift.max(b, 0))
      return overflows ? .unlimited : .max(product)
    }

    public static func += (a: inout Demand, b: Demand) { a = a + b }
    public static func += (a: inout Demand, b: Int) { a = a + b }
    public static func -= (a: inout Demand, b: Demand) { a = a - b }
    public static func -= (a: inout Demand, b: Int) { a = a - b }
    public static func *= (a: inout Demand, b: Int) { a = a * b }

    public static func < (a: Demand, b: Demand) -> Bool { a.max.map { $0 < b } ?? false }
    public static func < (a: Demand, b: Int) -> Bool { a.max.map { $0 < b } ?? false }
    public static func < (a: Int, b: Demand) -> Bool { b.max.map { a < $0 } ?? true }
    public static func > (a: Demand, b: Int) -> Bool { b < a }
    public static func > (a: Int, b: Demand) -> Bool { b < a }
    public static func <= (a: Demand, b: Int) -> Bool { !(b < a) }
    public static func <= (a: Int, b: Demand) -> Bool { !(b < a) }
    public static func >= (a: Demand, b: Int) -> Bool { !(a < b) }
    public static func >= (a: Int, b: Demand) -> Bool { !(a < b) }
    public static func == (a: Demand, b: Int) -> Bool { a.max == b }
    public static func == (a: Int, b: Demand) -> Bool { b.max == a }
    public static func != (a: Demand, b: Int) -> Bool { a.max != b }
    public static func != (a: Int, b: Demand) -> Bool { b.max != a }
  }
}
