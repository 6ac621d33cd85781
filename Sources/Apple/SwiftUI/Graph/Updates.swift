import LaminaRuntime

/// The changes of state that are under way on a device.
final class Updates: DeviceService {
  /// That of a change that is made now.
  private(set) var transaction = Transaction()
  /// Those whose state has changed since their last pass.
  var changedHosts: [Host] = []
  /// Observation tells a reader of one change only, so it must read again before a change with another transaction.
  var hasObservedChange = false

  /// Tells whether there was anything to do.
  func settle() -> Bool {
    hasObservedChange = false
    Device.current[Settings.self].noticeChanges()
    guard !changedHosts.isEmpty else { return false }
    while let host = changedHosts.popLast() { host.settle() }
    return true
  }

  func with<Result>(_ inner: Transaction, _ body: () throws -> Result) rethrows -> Result {
    let outer = transaction
    // The earlier changes may bring in the views that this one animates.
    for host in changedHosts where host.hasChanges(animated: inner.animation == nil) { host.flush() }
    flushObservedChanges()
    transaction = inner
    defer {
      transaction = outer
      flushObservedChanges()
    }
    return try body()
  }

  private func flushObservedChanges() {
    guard hasObservedChange else { return }
    hasObservedChange = false
    for host in changedHosts { host.flush() }
  }
}

extension Device {
  var updates: Updates { self[Updates.self] }
}
