internal import Lamina
internal import LaminaLayout

public struct Angle: Hashable, Comparable, Animatable, Sendable {
  public var radians: Double

  public var degrees: Double {
    get { radians * 180 / .pi }
    set { radians = newValue * .pi / 180 }
  }

  public var animatableData: Double {
    get { radians }
    set { radians = newValue }
  }

  public init() { radians = 0 }
  public init(radians: Double) { self.radians = radians }
  public init(degrees: Double) { radians = degrees * .pi / 180 }

  public static let zero = Angle()
  public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
  public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

  public static func < (a: Angle, b: Angle) -> Bool { a.radians < b.radians }
  public static func + (a: Angle, b: Angle) -> Angle { .radians(a.radians + b.radians) }
  public static func - (a: Angle, b: Angle) -> Angle { .radians(a.radians - b.radians) }
  public static func * (angle: Angle, factor: Double) -> Angle { .radians(angle.radians * factor) }
  public static func / (angle: Angle, divisor: Double) -> Angle { .radians(angle.radians / divisor) }
  public static func += (a: inout Angle, b: Angle) { a = a + b }
  public static func -= (a: inout Angle, b: Angle) { a = a - b }
  public static prefix func - (angle: Angle) -> Angle { .radians(-angle.radians) }
}

public struct UnitPoint: Hashable, Animatable, Sendable {
  public var x, y: CGFloat

  public init() { self.init(x: 0, y: 0) }

  public init(x: CGFloat, y: CGFloat) {
    self.x = x
    self.y = y
  }

  public static let zero = UnitPoint()
  public static let topLeading = zero
  public static let top = UnitPoint(x: 0.5, y: 0)
  public static let topTrailing = UnitPoint(x: 1, y: 0)
  public static let leading = UnitPoint(x: 0, y: 0.5)
  public static let center = UnitPoint(x: 0.5, y: 0.5)
  public static let trailing = UnitPoint(x: 1, y: 0.5)
  public static let bottomLeading = UnitPoint(x: 0, y: 1)
  public static let bottom = UnitPoint(x: 0.5, y: 1)
  public static let bottomTrailing = UnitPoint(x: 1, y: 1)

  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(x, y) }
    set { self = UnitPoint(x: newValue.first, y: newValue.second) }
  }

  var numbers: [Double] { [Double(x), Double(y)] }

  func point(in rect: Rect) -> Point { rect.point(x: x, y: y) }
}

public enum Axis: Int8, CaseIterable, Sendable {
  case horizontal, vertical

  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) { self.rawValue = rawValue }

    public static let horizontal = Self(rawValue: 1)
    public static let vertical = Self(rawValue: 2)

    var axes: [LayoutAxis] { (contains(.horizontal) ? [.horizontal] : []) + (contains(.vertical) ? [.vertical] : []) }
  }

  init(_ axis: LayoutAxis) { self = axis == .horizontal ? .horizontal : .vertical }

  var core: LayoutAxis { self == .horizontal ? .horizontal : .vertical }
}

public enum ContentMode: CaseIterable, Sendable { case fit, fill }
