import Combine
import LaminaRuntime

@propertyWrapper public struct ObservedObject<ObjectType: ObservableObject>: Installable {
  @dynamicMemberLookup public struct Wrapper {
    fileprivate let observed: ObservedObject

    public subscript<Part>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Part>) -> Binding<Part> {
      Binding(get: { observed.wrappedValue[keyPath: keyPath] }, set: { observed.object[keyPath: keyPath] = $0 })
    }
  }

  private final class Watch {
    let source = ChangeSource()
    var changes = 0
    var watched: (object: ObjectType, subscription: AnyCancellable)?
  }

  private var object: ObjectType
  private var source: ChangeSource?
  /// It makes the view a new one, so that a body runs again even if it reaches the object by another way.
  private var changes = 0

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
    if watch.watched?.object !== object {
      watch.source.noteChangeInPass()
      let subscription = object.objectWillChange.sink { [weak watch] _ in
        guard let watch else { return }
        Device.current.updates.announceChange(of: watch.source)
        watch.changes += 1
      }
      watch.watched = (object, subscription)
    }
    watch.source.noteRead()
    source = watch.source
    changes = watch.changes
  }
}

@propertyWrapper public struct StateObject<ObjectType: ObservableObject>: Installable, Recognizable {
  private let make: () -> ObjectType
  private var observed: ObservedObject<ObjectType>?

  public init(wrappedValue make: @autoclosure @escaping () -> ObjectType) { self.make = make }

  public var wrappedValue: ObjectType { observed?.wrappedValue ?? make() }
  public var projectedValue: ObservedObject<ObjectType>.Wrapper {
    (observed ?? ObservedObject(wrappedValue: make())).projectedValue
  }

  func isKnownToBe(_ other: Self) -> Bool { observed != nil && isSame(observed as Any, other.observed as Any) }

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
