import LaminaRuntime

/// A setting. Views with the same key share it, and it starts at its default in every picture.
@propertyWrapper public struct AppStorage<Value>: Installable {
  private let key: String
  private let initial: Value
  private var cell: Cell<Value>?

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
    self.key = key
    initial = wrappedValue
  }

  public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
    self.init(wrappedValue: nil, key)
  }

  public var wrappedValue: Value {
    get { cell?.value ?? Device.current.updates.defaults[key].flatMap { $0 as? Value } ?? initial }
    nonmutating set {
      Device.current.updates.defaults[key] = newValue
      cell?.value = newValue
    }
  }

  public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }

  mutating func install(in context: Context) {
    cell = context.host.sharedNode(for: key).stored { Cell(wrappedValue, host: context.host) }
  }
}

public typealias SceneStorage = AppStorage
