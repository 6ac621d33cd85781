/// A value that animates through some of its properties.
///
/// `animatableData` is `Interpolatable` or any floating-point number, such as `Float` or Foundation's `CGFloat`.
public protocol Animatable: Interpolatable, _AnimatableNumber {
  /// The type of `animatableData`.
  associatedtype AnimatableData: Interpolatable = EmptyAnimatableData
  /// What changes when the value is interpolated.
  var animatableData: AnimatableData { get set }
}

extension Animatable {
  /// The value with its animatable data at a fraction of the way to another's.
  public func interpolated(to other: Self, fraction: Double) -> Self {
    var result = fraction == 1 ? other : self
    result.animatableData = animatableData.interpolated(to: other.animatableData, fraction: fraction)
    result.interpolateNumber(from: self, to: other, fraction: fraction)
    return result
  }
}

extension Animatable where AnimatableData == EmptyAnimatableData {
  /// Nothing animates.
  public var animatableData: EmptyAnimatableData {
    get { EmptyAnimatableData() }
    set {}
  }
}

/// The animatable data of a value that has none.
public struct EmptyAnimatableData: Interpolatable, Sendable {
  /// Nothing.
  public init() {}

  /// The same nothing.
  public func interpolated(to other: Self, fraction: Double) -> Self { self }
}

/// Two values that animate together.
public struct AnimatablePair<First: Interpolatable & Sendable, Second: Interpolatable & Sendable>: Interpolatable,
  Sendable
{
  /// The first value.
  public var first: First
  /// The second value.
  public var second: Second

  /// A pair.
  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  /// Both values at a fraction of the way to another pair's.
  public func interpolated(to other: Self, fraction: Double) -> Self {
    Self(
      first.interpolated(to: other.first, fraction: fraction), second.interpolated(to: other.second, fraction: fraction)
    )
  }
}
