import LaminaRuntime

@propertyWrapper @dynamicMemberLookup public struct Binding<Value> {
  private let get: () -> Value
  private let set: (Value) -> Void
  /// If it is a state's: that, how often it had been written, and the way to the value.
  private var origin: [AnyHashable]?
  private var ownTransaction: Transaction?

  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    self.get = get
    self.set = set
  }

  public init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
    self.init(get: get) { set($0, Device.current.updates.transaction) }
  }

  public init(projectedValue: Binding<Value>) { self = projectedValue }

  public init<Wrapped>(_ base: Binding<Wrapped>) where Value == Wrapped? {
    self.init(get: { base.wrappedValue }, set: { if let value = $0 { base.wrappedValue = value } })
  }

  public init?(_ base: Binding<Value?>) {
    guard let first = base.wrappedValue else { return nil }
    self.init(get: { base.wrappedValue ?? first }, set: { base.wrappedValue = $0 })
  }

  public static func constant(_ value: Value) -> Binding { Binding(get: { value }, set: { _ in }) }

  public var wrappedValue: Value {
    get { Reader.observing(get) }
    nonmutating set {
      if let ownTransaction { withTransaction(ownTransaction) { set(newValue) } } else { set(newValue) }
    }
  }

  public var transaction: Transaction {
    get { ownTransaction ?? Transaction() }
    set { ownTransaction = newValue }
  }

  public var projectedValue: Binding { self }

  public subscript<Part>(dynamicMember keyPath: WritableKeyPath<Value, Part>) -> Binding<Part> {
    let part = Binding<Part>(get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
    // A part of an object can change with no word to those who read it.
    guard let origin, ownTransaction == nil, !(keyPath is ReferenceWritableKeyPath<Value, Part>) else { return part }
    return part.originating(in: origin + [keyPath])
  }

  public func animation(_ animation: Animation? = .default) -> Binding {
    transaction(Transaction(animation: animation))
  }

  public func transaction(_ transaction: Transaction) -> Binding {
    var binding = self
    binding.transaction = transaction
    return binding
  }
}

extension Binding: Recognizable {
  func isKnownToBe(_ other: Self) -> Bool {
    origin != nil && origin == other.origin && ownTransaction == nil && other.ownTransaction == nil
  }

  func originating(in origin: [AnyHashable]?) -> Binding {
    var binding = self
    binding.origin = origin
    return binding
  }
}

extension Binding: DynamicProperty {}
extension Binding: @unchecked Sendable where Value: Sendable {}

extension Binding: Identifiable where Value: Identifiable {
  public var id: Value.ID { wrappedValue.id }
}

extension Binding: Sequence, Collection where Value: MutableCollection {
  public typealias Element = Binding<Value.Element>
  public typealias Index = Value.Index
  public typealias Iterator = IndexingIterator<Binding<Value>>

  public var startIndex: Index { wrappedValue.startIndex }
  public var endIndex: Index { wrappedValue.endIndex }

  public func index(after index: Index) -> Index { wrappedValue.index(after: index) }

  /// A row may outlive its item, as in `onDisappear`. Its binding then stays as it was.
  public subscript(position: Index) -> Element {
    var isPresent: Bool { (startIndex..<endIndex).contains(position) }
    let item = wrappedValue[position]
    return Element(
      get: { isPresent ? wrappedValue[position] : item }, set: { if isPresent { wrappedValue[position] = $0 } })
  }
}

extension Binding: BidirectionalCollection, RandomAccessCollection
where Value: MutableCollection & RandomAccessCollection {
  public func index(before index: Index) -> Index { wrappedValue.index(before: index) }
}

@propertyWrapper @dynamicMemberLookup public struct Bindable<Value: AnyObject & Observable> {
  public var wrappedValue: Value

  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
  public init(_ wrappedValue: Value) { self.wrappedValue = wrappedValue }
  public init(projectedValue: Bindable) { self = projectedValue }

  public var projectedValue: Bindable { self }

  public subscript<Part>(dynamicMember keyPath: ReferenceWritableKeyPath<Value, Part>) -> Binding<Part> {
    Binding(get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
  }
}
