// The names here start with an underscore because they are not API.
// swift-format-ignore-file: NoLeadingUnderscores, AlwaysUseLowerCamelCase

/// Finds the type that a value really declares as its `animatableData`.
///
/// `CGFloat` cannot be made `Interpolatable` here, since that would link Foundation into every program. And where the
/// declared type is not `Interpolatable`, Swift quietly gives `Animatable` its empty default instead. This protocol's
/// type has no constraint, so it is always the declared one.
public protocol _AnimatableNumber {
  associatedtype _Declared = EmptyAnimatableData
  @_disfavoredOverload var animatableData: _Declared { get set }
  /// Nil leaves the data to `Animatable`.
  static func _mixed(_ start: _Declared, _ end: _Declared, fraction: Double) -> _Declared?
}

extension _AnimatableNumber {
  @available(*, deprecated, message: "this animatableData never animates; make its type Interpolatable")
  public static func _mixed(_ start: _Declared, _ end: _Declared, fraction: Double) -> _Declared? { nil }

  mutating func interpolateNumber(from start: Self, to end: Self, fraction: Double) {
    if let mixed = Self._mixed(start.animatableData, end.animatableData, fraction: fraction) { animatableData = mixed }
  }
}

extension _AnimatableNumber where _Declared: BinaryFloatingPoint {
  public static func _mixed(_ start: _Declared, _ end: _Declared, fraction: Double) -> _Declared? {
    _Declared(Double(start).interpolated(to: Double(end), fraction: fraction))
  }
}

extension _AnimatableNumber where _Declared: Interpolatable {
  public static func _mixed(_ start: _Declared, _ end: _Declared, fraction: Double) -> _Declared? { nil }
}

extension _AnimatableNumber where _Declared: BinaryFloatingPoint & Interpolatable {
  public static func _mixed(_ start: _Declared, _ end: _Declared, fraction: Double) -> _Declared? { nil }
}
