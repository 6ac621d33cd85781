import LaminaRuntime

/// The changes of state that are under way on a device.
///
/// Changes with different transactions are shown by different passes, so one may be due in the middle of an action.
final class Updates: DeviceService {
  /// That of a change that is made now.
  private(set) var transaction = Transaction()
  /// Those whose state has changed since their last pass.
  var changedHosts: [Host] = []

  /// Observation tells a reader of one change only, so it must read again before a change with another transaction.
  private var hasObservedChange = false
  /// That of a change which an object has announced, and may not have made yet.
  private var announced: Transaction?
  /// Those that have run since, and may have read the old value.
  private var earlyReaders: [(reader: Reader, transaction: Transaction)] = []

  /// Tells whether there was anything to do.
  func settle() -> Bool {
    Device.current[Settings.self].noticeChanges()
    noteEndOfActions()
    guard !changedHosts.isEmpty else { return false }
    while let host = changedHosts.popLast() { host.settle() }
    return true
  }

  func with<Result>(_ inner: Transaction, _ body: () throws -> Result) rethrows -> Result {
    let outer = (transaction, announced)
    // The earlier changes may bring in the views that this one animates.
    for host in changedHosts where host.hasChanges(animated: inner.animation == nil) { host.flush() }
    flushObservedChanges()
    transaction = inner
    defer {
      (transaction, announced) = outer
      flushObservedChanges()
    }
    return try body()
  }

  /// An `ObservableObject` is about to change. Its publishers may run any code before it does.
  func announceChange(of source: ChangeSource) {
    announced = transaction
    source.noteChange()
  }

  /// A property that the reader has observed is about to change.
  func announceChange(to reader: Reader) {
    let outer = announced
    announced = transaction
    hasObservedChange = true
    reader.noteChange(with: transaction)
    announced = outer
  }

  func noteProgramRun(by reader: Reader) {
    if let announced { earlyReaders.append((reader, announced)) }
  }

  /// All that was announced has been done.
  func noteEndOfActions() {
    hasObservedChange = false
    announced = nil
    let readers = earlyReaders
    earlyReaders = []
    for (reader, transaction) in readers { reader.noteChange(with: transaction) }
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
