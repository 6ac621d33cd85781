internal import Lamina
import LaminaRuntime

/// A value in `UserDefaults`. The view is drawn again when it changes there, whoever changes it.
@propertyWrapper public struct AppStorage<Value>: DynamicProperty {
  private let key: String
  private let initial: Value
  private let store: UserDefaults?
  @Environment(\.defaultStore) private var defaultStore

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
    self.key = key
    self.store = store
    initial = wrappedValue
  }

  public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
    self.init(wrappedValue: nil, key, store: store)
  }

  public var wrappedValue: Value {
    get { setting.value.flatMap(Stored.decode) ?? initial }
    nonmutating set { setting.value = Stored.encode(newValue) }
  }

  public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }

  private var setting: Settings.Setting { Device.current[Settings.self].setting(key, in: store ?? defaultStore) }
}

/// A value that the views of a window share by its key. Nothing restores a window, so it starts at its default.
@propertyWrapper public struct SceneStorage<Value>: Installable {
  private let key: String
  private let initial: Value
  private var cell: Cell<Any?>?

  public init(wrappedValue: Value, _ key: String) {
    self.key = key
    initial = wrappedValue
  }

  public init(_ key: String) where Value: ExpressibleByNilLiteral { self.init(wrappedValue: nil, key) }

  public var wrappedValue: Value {
    get { cell?.value.flatMap(Stored.decode) ?? initial }
    nonmutating set { cell?.value = Stored.encode(newValue) }
  }

  public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }

  mutating func install(in context: Context) {
    cell = context.host.rootContext.child("storage").child(.name(key)).stored { Cell(nil) }
  }
}

extension EnvironmentValues {
  @Entry fileprivate var defaultStore: UserDefaults = .standard
}

nonisolated extension View {
  public func defaultAppStorage(_ store: UserDefaults) -> some View { environment(\.defaultStore, store) }
}

/// Values as a property list holds them.
private enum Stored {
  static func encode(_ value: Any) -> Any? {
    switch value {
    case let optional as any OptionalValue: optional.wrapped.flatMap(encode)
    case let represented as any RawRepresentable: represented.rawValue
    case let url as URL: url.absoluteString
    default: value
    }
  }

  static func decode<Value>(_ stored: Any) -> Value? { decode(stored, as: Value.self) as? Value }

  private static func decode(_ stored: Any, as type: Any.Type) -> Any? {
    func represented<Value: RawRepresentable>(_ type: Value.Type) -> Any? {
      (stored as? Value.RawValue).flatMap(Value.init)
    }
    return switch type {
    case let optional as any OptionalValue.Type: decode(stored, as: optional.wrappedType)
    case let type as any RawRepresentable.Type: represented(type)
    case is URL.Type: (stored as? String).flatMap { URL(string: $0) }
    case is Double.Type: (stored as? Int).map(Double.init) ?? stored
    default: stored
    }
  }
}

private protocol OptionalValue {
  static var wrappedType: Any.Type { get }
  var wrapped: Any? { get }
}

extension Optional: OptionalValue {
  fileprivate static var wrappedType: Any.Type { Wrapped.self }
  fileprivate var wrapped: Any? { map { $0 } }
}
