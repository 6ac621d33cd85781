public protocol EnvironmentKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

@propertyWrapper public struct Environment<Value>: Installable, Recognizable {
  private let keyPath: KeyPath<EnvironmentValues, Value>?
  /// An object is looked up by its type, and may be missing.
  private var find: ((EnvironmentValues) -> Value?)?
  private var cell: Cell<Value>?

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { self.keyPath = keyPath }

  public init(_ type: Value.Type) where Value: AnyObject & Observable {
    keyPath = nil
    find = { $0[object: type] }
  }

  public init<Object: AnyObject & Observable>(_ type: Object.Type) where Value == Object? {
    keyPath = nil
    find = { .some($0[object: type]) }
  }

  public var wrappedValue: Value {
    guard let value = cell?.value ?? value(in: EnvironmentValues()) else {
      // There is no value to give, so this is fatal, as it is on a phone.
      fatalError("no \(Value.self) is in the environment; give one to a view above with .environment(_:)")
    }
    return value
  }

  private func value(in environment: EnvironmentValues) -> Value? {
    keyPath.map { environment[keyPath: $0] } ?? find?(environment)
  }

  func isKnownToBe(_ other: Self) -> Bool { cell != nil && cell === other.cell }

  mutating func install(in context: Context) {
    let isNewEnvironment = context.change(of: context.inputs.environment) != nil
    cell = Reader.observing { value(in: context.environment) }.map { value in
      let cell = context.stored { Cell(value) }
      cell.updateInPass(to: value, closuresCount: isNewEnvironment)
      return cell
    }
  }
}

private struct Assignment: Equatable {
  let keyPath: AnyKeyPath
  let value: Any

  static func == (a: Self, b: Self) -> Bool { a.keyPath == b.keyPath && isSame(a.value, b.value) }
}

nonisolated extension View {
  public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
    inEnvironment(given: Assignment(keyPath: keyPath, value: value)) { $0[keyPath: keyPath] = value }
  }

  public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
    inEnvironment(given: object.map(ObjectIdentifier.init)) { $0[object: Object.self] = object }
  }

  public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
  ) -> some View {
    inEnvironment { transform(&$0[keyPath: keyPath]) }
  }

  public func colorScheme(_ scheme: ColorScheme) -> some View { environment(\.colorScheme, scheme) }
  public func disabled(_ isDisabled: Bool) -> some View {
    inEnvironment(given: isDisabled) { $0.isEnabled = $0.isEnabled && !isDisabled }
  }
  public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

  public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
    inEnvironment { values in
      let allowed = DynamicTypeSize.allCases.filter(range.contains)
      values.dynamicTypeSize = allowed.first { $0 >= values.dynamicTypeSize } ?? allowed.last ?? .large
    }
  }
}
