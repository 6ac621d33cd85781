import Foundation

protocol PublishedProperty {
  func announceChanges(to publisher: ObservableObjectPublisher)
}

/// Subscribers hear of a new value just before the property has it.
@propertyWrapper public struct Published<Value>: PublishedProperty {
  /// Only the property holds this, so that what is assigned to it stops when its object goes.
  fileprivate final class Storage {
    let audience: Audience<Value, Never>
    private let lock = NSLock()
    private var objectWillChange: ObservableObjectPublisher?
    private var feeds: [AnyCancellable] = []

    init(_ value: Value) { audience = Audience(current: value) }

    func set(_ value: Value) {
      lock.withLock { objectWillChange }?.send()
      audience.send(value)
      audience.current = value
    }

    func announceChanges(to publisher: ObservableObjectPublisher) { lock.withLock { objectWillChange = publisher } }
    func keep(_ feed: AnyCancellable) { lock.withLock { feeds.append(feed) } }
  }

  public struct Publisher: Combine.Publisher {
    public typealias Output = Value
    public typealias Failure = Never

    fileprivate let audience: Audience<Value, Never>
    fileprivate weak var storage: Storage?

    public func receive(subscriber: some Subscriber<Value, Never>) { audience.add(subscriber) }
  }

  private let storage: Storage

  public init(wrappedValue: Value) { storage = Storage(wrappedValue) }
  public init(initialValue: Value) { storage = Storage(initialValue) }

  public var wrappedValue: Value {
    get { storage.audience.current }
    nonmutating set { storage.set(newValue) }
  }

  public var projectedValue: Publisher {
    get { Publisher(audience: storage.audience, storage: storage) }
    // The setter is there only because `assign(to:)` takes the publisher as `inout`.
    nonmutating set {}
  }

  func announceChanges(to publisher: ObservableObjectPublisher) { storage.announceChanges(to: publisher) }
}

extension Publisher where Failure == Never {
  /// The subscription lasts as long as the property.
  public func assign(to published: inout Published<Output>.Publisher) {
    guard let storage = published.storage else { return }
    storage.keep(sink { [weak storage] in storage?.set($0) })
  }
}
