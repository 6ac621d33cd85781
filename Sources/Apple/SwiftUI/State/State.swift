@propertyWrapper public struct State<Value>: Installable {
  private let initial: Value
  private var cell: Cell<Value>?

  public init(wrappedValue value: Value) { initial = value }
  public init(initialValue value: Value) { initial = value }

  public var wrappedValue: Value {
    get { if let cell { cell.value } else { initial } }
    nonmutating set { cell?.value = newValue }
  }

  public var projectedValue: Binding<Value> {
    Binding(get: { wrappedValue }, set: { wrappedValue = $0 }).originating(
      in: cell.map { [ObjectIdentifier($0), $0.writes] })
  }

  mutating func install(in context: Context) { cell = context.stored { Cell(initial) } }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() { self.init(wrappedValue: nil) }
}

extension State: Sendable where Value: Sendable {}

@propertyWrapper public struct Namespace: Installable, Sendable {
  public struct ID: Hashable, Sendable {
    fileprivate let serial: Int
  }

  public private(set) var wrappedValue = ID(serial: 0)

  public init() {}

  mutating func install(in context: Context) {
    wrappedValue = ID(serial: context.node.serial)
  }
}

@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  private let base: Value
  private let textStyle: Font.TextStyle
  @Environment(\.dynamicTypeSize) private var size

  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
    base = wrappedValue
    self.textStyle = textStyle
  }

  public var wrappedValue: Value { base * Value(size.growth(of: textStyle)) }
}
