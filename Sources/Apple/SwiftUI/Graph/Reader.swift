import LaminaRuntime

/// Work that has to be done again when something that it has read changes: a body, a view's elements, or their drawing.
class Reader: @unchecked Sendable {
  /// The one that is at work.
  nonisolated(unsafe) private(set) static var current: Reader?
  nonisolated(unsafe) private static var isObserving = false

  let node: ViewNode
  private(set) var isStale = false
  /// What was read in an earlier run no longer counts.
  private(set) var run = 0

  init(at node: ViewNode) { self.node = node }

  func forgetReads() {
    run += 1
    isStale = false
  }

  func reading<Value>(_ body: () -> Value) -> Value {
    let outer = Self.current
    let wasObserving = Self.isObserving
    Self.current = self
    Self.isObserving = false
    defer {
      Self.current = outer
      Self.isObserving = wasObserving
    }
    return body()
  }

  /// Calls the program's own code, and notes which `@Observable` properties it reads.
  ///
  /// It must resolve no views, since Observation would count all that those read too.
  static func observing<Value>(_ body: () -> Value) -> Value {
    guard let reader = current, !isObserving else { return body() }
    isObserving = true
    defer { isObserving = false }
    reader.node.host.updates.noteProgramRun(by: reader)
    return withObservationTracking(body) { [weak reader, run = reader.run] in
      if let reader, reader.run == run { Device.current.updates.announceChange(to: reader) }
    }
  }

  /// For a change that it alone hears of.
  func noteChange(with transaction: Transaction) {
    makeWay(for: transaction)
    invalidate(with: transaction)
  }

  /// Shows the changes so far, unless one with this transaction can join them. It is called before the state changes.
  func makeWay(for transaction: Transaction) {
    if !isWaiting(with: transaction), node.conflicts(with: transaction) { node.host.flush() }
  }

  func invalidate(with transaction: Transaction) {
    guard !node.isRemoved, !isWaiting(with: transaction) else { return }
    isStale = true
    node.noteChange(transaction)
  }

  /// For what a pass finds out on its way. If this round does not come by again, there is another.
  func invalidateInPass() {
    guard !node.isRemoved else { return }
    isStale = true
    node.markDirty()
    node.host.noteLate(self)
  }

  /// It has to be done again when the clock has moved.
  func noteUseOfTime() { node.host.time.noteRead() }

  private func isWaiting(with transaction: Transaction) -> Bool {
    isStale && node.nextChange?.transaction.isSame(as: transaction) == true
  }
}
