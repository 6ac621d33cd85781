@_spi(Reflection) import Swift

/// A stored property of a view that is brought up to date before the view's body runs.
public protocol DynamicProperty {
  mutating func update()
}

extension DynamicProperty {
  public mutating func update() {}
}

/// A dynamic property that is built in.
protocol Installable: DynamicProperty {
  mutating func install(in context: Context)
}

/// What has to be done to a type's values before their body runs.
struct ViewKind {
  private var properties: [(offset: Int, type: any DynamicProperty.Type)] = []
  /// A shape is animated by what draws it, and an effect by what applies it.
  let isAnimatable: Bool

  init(_ type: Any.Type) {
    isAnimatable = type is any Animatable.Type && !(type is any Shape.Type || type is any GeometryEffect.Type)
    // `Mirror` cannot write. For a class this visits nothing.
    _forEachField(of: type) { _, offset, field, _ in
      if let property = field as? any DynamicProperty.Type { properties.append((offset, property)) }
      return true
    }
  }

  func install<Value>(_ value: inout Value, in context: Context) {
    for (offset, type) in properties {
      withUnsafeMutablePointer(to: &value) {
        Self.install(type, at: UnsafeMutableRawPointer($0) + offset, in: context.child(.property(offset: offset)))
      }
    }
  }

  private static func install<Property: DynamicProperty>(
    _ type: Property.Type, at address: UnsafeMutableRawPointer, in context: Context
  ) {
    let property = address.assumingMemoryBound(to: type)
    if var builtIn = property.pointee as? any Installable {
      builtIn.install(in: context)
      property.pointee = builtIn as? Property ?? property.pointee
    } else {
      context.host.kind(of: type).install(&property.pointee, in: context)
      property.pointee.update()
    }
  }
}
