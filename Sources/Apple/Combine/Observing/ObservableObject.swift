import Foundation

public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never

  var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  /// Sends before any `@Published` property changes.
  public var objectWillChange: ObservableObjectPublisher { ChangePublishers.publisher(of: self) }
}

public final class ObservableObjectPublisher: Publisher {
  public typealias Output = Void
  public typealias Failure = Never

  private let audience = Audience<Void, Never>()

  public init() {}

  public func send() { audience.send(()) }
  public func receive(subscriber: some Subscriber<Void, Never>) { audience.add(subscriber) }
}

/// A protocol cannot add a stored property, so each object's publisher is kept here.
private enum ChangePublishers {
  private struct Entry {
    weak var object: AnyObject?
    let publisher = ObservableObjectPublisher()
  }

  // An object's own mirror, or its `deinit`, may ask for a publisher.
  private static let lock = NSRecursiveLock()
  nonisolated(unsafe) private static var entries: [ObjectIdentifier: Entry] = [:]

  static func publisher(of object: AnyObject) -> ObservableObjectPublisher {
    lock.withLock {
      if let entry = entries[ObjectIdentifier(object)], entry.object === object { return entry.publisher }
      if entries.count == entries.capacity { forgetDeadObjects() }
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

  private static func forgetDeadObjects() {
    let all = entries
    entries = all.filter { $0.value.object != nil }
    entries.reserveCapacity(2 * entries.count)
  }
}
