/// Makes a type animatable by its stored variables. Each must be animatable itself, or be marked `@AnimatableIgnored`.
@attached(extension, conformances: Animatable)
@attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "LaminaMacros", type: "AnimatableMacro")

/// Leaves a property out of the data that `@Animatable` animates.
@attached(peer)
public macro AnimatableIgnored() = #externalMacro(module: "LaminaMacros", type: "AnimatableIgnoredMacro")

/// The data of a type that is marked `@Animatable`. A macro cannot know the types of the properties, so they are erased.
public struct _AnimatedProperties: VectorArithmetic {
  /// One for each property. Zero has none.
  private var values: [any VectorArithmetic]

  public static var zero: Self { Self(values: []) }
  public var magnitudeSquared: Double { values.reduce(0) { $0 + $1.magnitudeSquared } }

  public static func + (a: Self, b: Self) -> Self {
    if a.values.isEmpty { return b }
    if b.values.isEmpty { return a }
    return Self(values: zip(a.values, b.values).map { $0.adding(erased: $1) })
  }

  public static func - (a: Self, b: Self) -> Self { a + b.scaled(by: -1) }
  public static func == (a: Self, b: Self) -> Bool { (a - b).magnitudeSquared == 0 }

  public mutating func scale(by factor: Double) {
    values = values.map { $0.scaled(by: factor) }
  }

  public mutating func append(_ property: some VectorArithmetic) {
    values.append(property)
  }

  @_disfavoredOverload public mutating func append(_ property: some Animatable) {
    append(property.animatableData)
  }

  public func assign<Value: VectorArithmetic>(_ index: Int, to property: inout Value) {
    property = values.dropFirst(index).first as? Value ?? .zero
  }

  @_disfavoredOverload public func assign(_ index: Int, to property: inout some Animatable) {
    assign(index, to: &property.animatableData)
  }
}

extension VectorArithmetic {
  func adding(erased other: any VectorArithmetic) -> Self {
    self + (other as? Self ?? .zero)
  }
}
