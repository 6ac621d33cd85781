public protocol VectorArithmetic: AdditiveArithmetic {
  mutating func scale(by factor: Double)
  var magnitudeSquared: Double { get }
}

extension VectorArithmetic {
  public func scaled(by factor: Double) -> Self {
    var result = self
    result.scale(by: factor)
    return result
  }

  public func interpolated(towards other: Self, amount: Double) -> Self { self + (other - self).scaled(by: amount) }
  public mutating func interpolate(towards other: Self, amount: Double) {
    self = interpolated(towards: other, amount: amount)
  }
}

extension VectorArithmetic where Self: BinaryFloatingPoint {
  public mutating func scale(by factor: Double) { self *= Self(factor) }
  public var magnitudeSquared: Double { Double(self * self) }
}

public protocol Animatable {
  associatedtype AnimatableData: VectorArithmetic = EmptyAnimatableData
  var animatableData: AnimatableData { get set }
}

extension Animatable where AnimatableData == EmptyAnimatableData {
  public var animatableData: EmptyAnimatableData {
    get { EmptyAnimatableData() }
    set {}
  }
}

public struct EmptyAnimatableData: VectorArithmetic, Sendable {
  public init() {}

  public static let zero = Self()
  public static func + (a: Self, b: Self) -> Self { a }
  public static func - (a: Self, b: Self) -> Self { a }
  public mutating func scale(by factor: Double) {}
  public var magnitudeSquared: Double { 0 }
}

public struct AnimatablePair<First: VectorArithmetic, Second: VectorArithmetic>: VectorArithmetic {
  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  public static var zero: Self { Self(.zero, .zero) }
  public static func + (a: Self, b: Self) -> Self { Self(a.first + b.first, a.second + b.second) }
  public static func - (a: Self, b: Self) -> Self { Self(a.first - b.first, a.second - b.second) }
  public var magnitudeSquared: Double { first.magnitudeSquared + second.magnitudeSquared }

  public mutating func scale(by factor: Double) {
    first.scale(by: factor)
    second.scale(by: factor)
  }
}

extension AnimatablePair: Sendable where First: Sendable, Second: Sendable {}

extension Double: VectorArithmetic, Animatable {
  public var animatableData: Double {
    get { self }
    set { self = newValue }
  }
}

extension Float: VectorArithmetic, Animatable {
  public var animatableData: Float {
    get { self }
    set { self = newValue }
  }
}

extension CGFloat: VectorArithmetic, Animatable {
  public var animatableData: CGFloat {
    get { self }
    set { self = newValue }
  }
}

extension CGPoint: Animatable {
  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(x, y) }
    set { self = CGPoint(x: newValue.first, y: newValue.second) }
  }
}

extension CGSize: Animatable {
  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(width, height) }
    set { self = CGSize(width: newValue.first, height: newValue.second) }
  }
}

extension CGRect: Animatable {
  public var animatableData: AnimatablePair<CGPoint.AnimatableData, CGSize.AnimatableData> {
    get { AnimatablePair(origin.animatableData, size.animatableData) }
    set {
      origin.animatableData = newValue.first
      size.animatableData = newValue.second
    }
  }
}

/// Any count of numbers. Those that are missing count as zero.
public struct _Numbers: VectorArithmetic, Animatable, Sendable {
  var values: [Double]

  public static let zero = _Numbers(values: [])
  public static func + (a: Self, b: Self) -> Self { a.combined(with: b, +) }
  public static func - (a: Self, b: Self) -> Self { a.combined(with: b, -) }
  public var magnitudeSquared: Double { values.reduce(0) { $0 + $1 * $1 } }

  public var animatableData: Self {
    get { self }
    set { self = newValue }
  }

  public mutating func scale(by factor: Double) { values = values.map { $0 * factor } }

  subscript(index: Int) -> Double { index < values.count ? values[index] : 0 }

  private func combined(with other: Self, _ combine: (Double, Double) -> Double) -> Self {
    _Numbers(values: (0..<max(values.count, other.values.count)).map { combine(self[$0], other[$0]) })
  }
}
