public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never
  var objectWillChange: ObjectWillChangePublisher { get }
}

public typealias ObservableObjectPublisher = PassthroughSubject<Void, Never>

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  public var objectWillChange: ObservableObjectPublisher { ChangePublishers.publisher(of: self) }
}

/// A protocol cannot add a stored property, so each object's publisher is kept here.
private enum ChangePublishers {
  private struct Entry {
    weak var object: AnyObject?
    let publisher = ObservableObjectPublisher()
  }

  private static let lock = NSLock()
  nonisolated(unsafe) private static var entries: [ObjectIdentifier: Entry] = [:]

  static func publisher(of object: AnyObject) -> ObservableObjectPublisher {
    lock.withLock {
      if let entry = entries[ObjectIdentifier(object)], entry.object === object { return entry.publisher }
      if entries.count == entries.capacity { entries = entries.filter { $0.value.object != nil } }
      let entry = Entry(object: object)
      entries[ObjectIdentifier(object)] = entry
      for mirror in sequence(first: Mirror(reflecting: object), next: \.superclassMirror) {
        for case let property as any PublishedProperty in mirror.children.map(\.value) {
          property.announceChanges(to: entry.publisher)
        }
      }
      return entry.publisher
    }
  }
}

private protocol PublishedProperty {
  func announceChanges(to publisher: ObservableObjectPublisher)
}

@propertyWrapper public struct Published<Value>: PublishedProperty {
  final class Storage {
    private(set) var value: Value
    var owner: ObservableObjectPublisher?
    var feeds: [AnyCancellable] = []
    let changes = PassthroughSubject<Value, Never>()

    init(_ value: Value) { self.value = value }

    func set(_ new: Value) {
      owner?.send()
      changes.send(new)
      value = new
    }
  }

  public struct Publisher: SwiftUI.Publisher {
    let storage: Storage

    public func sink(
      receiveCompletion: @escaping (Subscribers.Completion<Never>) -> Void, receiveValue: @escaping (Value) -> Void
    ) -> AnyCancellable {
      receiveValue(storage.value)
      return storage.changes.sink(receiveValue: receiveValue)
    }
  }

  public var projectedValue: Publisher

  public init(wrappedValue: Value) { projectedValue = Publisher(storage: Storage(wrappedValue)) }
  public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

  public var wrappedValue: Value {
    get { projectedValue.storage.value }
    nonmutating set { projectedValue.storage.set(newValue) }
  }

  fileprivate func announceChanges(to publisher: ObservableObjectPublisher) { projectedValue.storage.owner = publisher }
}
