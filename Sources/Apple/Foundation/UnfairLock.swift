// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

public struct os_unfair_lock: Sendable {
  fileprivate var isHeld = false

  public init() {}
}

public typealias os_unfair_lock_s = os_unfair_lock
public typealias os_unfair_lock_t = UnsafeMutablePointer<os_unfair_lock>

/// One serves all, since a lock is plain memory and cannot own one.
private let changes = NSCondition()

public func os_unfair_lock_lock(_ lock: os_unfair_lock_t) {
  changes.withLock {
    while lock.pointee.isHeld { changes.wait() }
    lock.pointee.isHeld = true
  }
}

public func os_unfair_lock_trylock(_ lock: os_unfair_lock_t) -> Bool {
  changes.withLock {
    defer { lock.pointee.isHeld = true }
    return !lock.pointee.isHeld
  }
}

public func os_unfair_lock_unlock(_ lock: os_unfair_lock_t) {
  changes.withLock {
    lock.pointee.isHeld = false
    changes.broadcast()
  }
}
