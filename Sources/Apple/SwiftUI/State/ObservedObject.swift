import Combine

@propertyWrapper public struct ObservedObject<ObjectType: ObservableObject>: Installable {
  @dynamicMemberLookup public struct Wrapper {
    fileprivate let observed: ObservedObject

    public subscript<Part>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Part>) -> Binding<Part> {
      Binding(get: { observed.wrappedValue[keyPath: keyPath] }, set: { observed.object[keyPath: keyPath] = $0 })
    }
  }

  private final class Watch {
    let source = Source()
    var watched: (object: ObjectType, subscription: AnyCancellable)?
  }

  private var object: ObjectType
  private var source: Source?

  public init(wrappedValue: ObjectType) { object = wrappedValue }
  public init(initialValue: ObjectType) { object = initialValue }

  public var wrappedValue: ObjectType {
    get {
      source?.noteRead()
      return object
    }
    set { object = newValue }
  }

  public var projectedValue: Wrapper { Wrapper(observed: self) }

  mutating func install(in context: Context) {
    let watch = context.stored { Watch() }
    source = watch.source
    guard watch.watched?.object !== object else { return }
    watch.source.noteChangeInPass()
    watch.watched = (object, object.objectWillChange.sink { [source] _ in source?.noteChange() })
  }
}

@propertyWrapper public struct StateObject<ObjectType: ObservableObject>: Installable {
  private let make: () -> ObjectType
  private var observed: ObservedObject<ObjectType>?

  public init(wrappedValue make: @autoclosure @escaping () -> ObjectType) { self.make = make }

  public var wrappedValue: ObjectType { observed?.wrappedValue ?? make() }
  public var projectedValue: ObservedObject<ObjectType>.Wrapper {
    (observed ?? ObservedObject(wrappedValue: make())).projectedValue
  }

  mutating func install(in context: Context) {
    observed = ObservedObject(wrappedValue: context.stored(make: make))
    observed?.install(in: context)
  }
}

@propertyWrapper public struct EnvironmentObject<ObjectType: ObservableObject>: Installable {
  private var observed: ObservedObject<ObjectType>?

  public init() {}

  public var wrappedValue: ObjectType { found.wrappedValue }
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { found.projectedValue }

  /// There is no value to give, so this is fatal, as it is on a phone.
  private var found: ObservedObject<ObjectType> {
    guard let observed else {
      fatalError("no \(ObjectType.self) is in the environment; give one to a view above with .environmentObject(_:)")
    }
    return observed
  }

  mutating func install(in context: Context) {
    observed = context.environment[object: ObjectType.self].map { ObservedObject(wrappedValue: $0) }
    observed?.install(in: context)
  }
}

extension Context {
  fileprivate func stored<Object>(make: () -> Object) -> Object { stored { Kept(make()) }.value }
}

nonisolated extension View {
  public func environmentObject<Object: ObservableObject>(_ object: Object) -> some View {
    inEnvironment(given: ObjectIdentifier(object)) { $0[object: Object.self] = object }
  }
}
