public protocol FocusedValueKey {
  associatedtype Value
}

public struct FocusedValues {
  private var values: [ObjectIdentifier: Any] = [:]

  public subscript<Key: FocusedValueKey>(key: Key.Type) -> Key.Value? {
    get { values[ObjectIdentifier(key)] as? Key.Value }
    set { values[ObjectIdentifier(key)] = newValue }
  }

  /// For `@Entry`, which declares keys of this kind.
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { values[ObjectIdentifier(key)] as? Key.Value ?? Key.defaultValue }
    set { values[ObjectIdentifier(key)] = newValue }
  }
}

extension EnvironmentValues {
  fileprivate var focusedValues: FocusedValues {
    (focus?.offers.value ?? []).reduce(into: FocusedValues()) { $1.value(&$0) }
  }
}

@propertyWrapper public struct FocusedValue<Value>: DynamicProperty {
  private let all = Environment(\.focusedValues)
  private let keyPath: KeyPath<FocusedValues, Value?>

  public init(_ keyPath: KeyPath<FocusedValues, Value?>) { self.keyPath = keyPath }

  public var wrappedValue: Value? { all.wrappedValue[keyPath: keyPath] }
}

@propertyWrapper public struct FocusedBinding<Value>: DynamicProperty {
  private let binding: FocusedValue<Binding<Value>>

  public init(_ keyPath: KeyPath<FocusedValues, Binding<Value>?>) { binding = FocusedValue(keyPath) }

  public var wrappedValue: Value? {
    get { binding.wrappedValue?.wrappedValue }
    nonmutating set { if let newValue { binding.wrappedValue?.wrappedValue = newValue } }
  }

  public var projectedValue: Binding<Value?> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
}

nonisolated extension View {
  public func focusedValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?) -> some View {
    offering(value, as: keyPath, needsFocus: true)
  }

  public func focusedSceneValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?) -> some View
  {
    offering(value, as: keyPath, needsFocus: false)
  }

  private func offering<Value>(_ value: Value?, as keyPath: WritableKeyPath<FocusedValues, Value?>, needsFocus: Bool)
    -> some View
  {
    changingOutput { output, _, context in
      guard let focus = context.environment.focus else { return }
      let offer = context.stored { Kept<(inout FocusedValues) -> Void> { _ in } }
      offer.value = { $0[keyPath: keyPath] = value }
      let isOffered = !needsFocus || output.preferences.all(Focusable.self).contains { $0.id == focus.field.value }
      // A value that cannot be compared, such as a closure, would be new in every pass.
      let state = (isOffered, value as? any Equatable)
      let last = context.stored { Kept<(Bool, (any Equatable)?)>((false, nil)) }
      let appearance = context.stored { Appearance() }
      appearance.onDisappear = { focus.offers.value.removeAll { $0 === offer } }
      output.preferences.add(appearance)
      guard !isSame(state, last.value) else { return }
      last.value = state
      context.afterPass { focus.offers.value = focus.offers.value.filter { $0 !== offer } + (isOffered ? [offer] : []) }
    }
  }
}
