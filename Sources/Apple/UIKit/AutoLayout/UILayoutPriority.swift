public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
  public let rawValue: Float

  public init(rawValue: Float) { self.rawValue = rawValue }
  public init(_ rawValue: Float) { self.rawValue = rawValue }

  public static let required = Self(LinearRule.required)
  public static let defaultHigh = Self(750)
  public static let dragThatCanResizeScene = Self(510)
  public static let sceneSizeStayPut = Self(500)
  public static let dragThatCannotResizeScene = Self(490)
  public static let defaultLow = Self(250)
  public static let fittingSizeLevel = Self(50)

  public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
  public static func + (priority: Self, step: Float) -> Self { Self(priority.rawValue + step) }
  public static func - (priority: Self, step: Float) -> Self { Self(priority.rawValue - step) }
}
