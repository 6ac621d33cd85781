import Synchronization

/// Lets one thread stop the reading or drawing that another has started. The stopped call throws a `LaminaError` of
/// the kind `cancelled`, and leaves existing files as they were.
public final class Cancellation: Sendable {
  private let flag = Atomic<Bool>(false)

  /// One that is not cancelled yet.
  public init() {}

  /// Whether `cancel()` has been called.
  public var isCancelled: Bool { flag.load(ordering: .relaxed) }

  /// Stops every call that has been, or will be, given this object.
  public func cancel() { flag.store(true, ordering: .relaxed) }
}
