import Foundation

public protocol Cancellable {
  func cancel()
}

extension Cancellable {
  public func store(in set: inout Set<AnyCancellable>) { set.insert(erased) }
  public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) { collection.append(erased) }

  private var erased: AnyCancellable { self as? AnyCancellable ?? AnyCancellable(self) }
}

/// Cancels once: when it is told to, or when nothing holds it any more.
public final class AnyCancellable: Cancellable, Hashable {
  private let lock = NSLock()
  private var onCancel: (() -> Void)?

  public init(_ cancel: @escaping () -> Void) { onCancel = cancel }
  public init(_ canceller: some Cancellable) { onCancel = canceller.cancel }
  deinit { cancel() }

  public func cancel() {
    let action = lock.withLock { onCancel.take() }
    action?()
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
  public static func == (a: AnyCancellable, b: AnyCancellable) -> Bool { a === b }
}
