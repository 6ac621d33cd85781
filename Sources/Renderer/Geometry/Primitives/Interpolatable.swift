import LaminaSupport

/// A value that can lie part of the way to another.
public protocol Interpolatable {
  /// This value at 0 and `other` at 1. A spring passes fractions beyond both.
  func interpolated(to other: Self, fraction: Double) -> Self
}

extension Double: Interpolatable {
  /// The number at a fraction of the way to another.
  public func interpolated(to other: Double, fraction: Double) -> Double {
    fraction == 1 ? other : mix(self, other, fraction)
  }
}

extension Angle: Interpolatable {
  /// The angle at a fraction of the way to another, whole turns included.
  public func interpolated(to other: Angle, fraction: Double) -> Angle {
    .radians(radians.interpolated(to: other.radians, fraction: fraction))
  }
}

extension Point: Interpolatable {
  /// The point at a fraction of the straight line to another.
  public func interpolated(to other: Point, fraction: Double) -> Point {
    fraction == 1 ? other : mixed(with: other, fraction)
  }
}

extension Size: Interpolatable {
  /// The size at a fraction of the way to another.
  public func interpolated(to other: Size, fraction: Double) -> Size {
    Size(
      width: width.interpolated(to: other.width, fraction: fraction),
      height: height.interpolated(to: other.height, fraction: fraction))
  }
}

extension Rect: Interpolatable {
  /// The rectangle at a fraction of the way to another.
  public func interpolated(to other: Rect, fraction: Double) -> Rect {
    Rect(
      origin: origin.interpolated(to: other.origin, fraction: fraction),
      size: size.interpolated(to: other.size, fraction: fraction))
  }
}

extension Path: Interpolatable {
  /// The path at a fraction of its morph to another.
  public func interpolated(to other: Path, fraction: Double) -> Path {
    PathMorph.remembered(from: self, to: other).path(at: fraction)
  }
}

/// Any number of values that animate together. Where two differ in length, the shorter counts as ending in zeros.
public struct AnimatableVector: AdditiveArithmetic, Interpolatable, Sendable {
  /// The values.
  public var values: [Double]

  /// A vector of these values.
  public init(_ values: [Double]) { self.values = values }

  /// The vector with no values.
  public static let zero = AnimatableVector([])

  /// The sums, value by value.
  public static func + (a: Self, b: Self) -> Self { a.combined(with: b, +) }
  /// The differences, value by value.
  public static func - (a: Self, b: Self) -> Self { a.combined(with: b, -) }

  /// Each value at a fraction of the way to its counterpart.
  public func interpolated(to other: Self, fraction: Double) -> Self {
    combined(with: other) { $0.interpolated(to: $1, fraction: fraction) }
  }

  private func combined(with other: Self, _ combine: (Double, Double) -> Double) -> Self {
    Self(
      (0..<max(values.count, other.values.count)).map {
        combine(values.dropFirst($0).first ?? 0, other.values.dropFirst($0).first ?? 0)
      })
  }
}

extension Path {
  /// The x and y of `count` points at even steps along the path, from its start.
  public func controlPoints(count: Int) -> AnimatableVector {
    AnimatableVector(points(at: (0..<max(count, 0)).map { Double($0) / Double(count) }).flatMap { [$0.x, $0.y] })
  }
}
