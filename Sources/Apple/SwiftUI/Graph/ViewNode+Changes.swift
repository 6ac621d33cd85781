/// A change of state, as a node that it reaches knows it.
struct Change {
  let transaction: Transaction
  /// Whether the node's own view read the state, and not only one beneath it.
  let isOwn: Bool
}

/// What `animation(_:)` and its like do to the transactions of the views beneath them.
struct TransactionAdjustment {
  /// The one pass that it is for. Nil is every pass that shows a change.
  var pass: Int?
  let apply: (inout Transaction) -> Void
}

extension ViewNode {
  /// How what differs here in this pass is shown. That is as the nearest change is, which may only have moved it.
  var transaction: Transaction {
    let change = lineage.lazy.compactMap(\.change).first
    var transaction = change?.transaction ?? Transaction()
    for adjustment in lineage.compactMap(\.adjustment).reversed() {
      let applies = adjustment.pass.map { $0 == host.pass } ?? (change != nil)
      if applies { adjustment.apply(&transaction) }
    }
    return transaction
  }

  /// Whether a change here needs a pass of its own. Views side by side can share one, even if their animations differ.
  func conflicts(with transaction: Transaction) -> Bool {
    if host.hasChanges(animated: transaction.animation == nil) { return true }
    // What has only moved on with the clock is no part of an animated change.
    if transaction.animation != nil, host.lagsBehindClock { return true }
    return lineage.contains { node in
      guard let change = node.nextChange, change.isOwn || node === self else { return false }
      return !change.transaction.isSame(as: transaction)
    }
  }

  func noteChange(_ transaction: Transaction) {
    for node in lineage {
      node.isDirty = true
      if node.nextChange == nil { host.noteChange(at: node) }
      if node.nextChange == nil || node === self {
        node.nextChange = Change(transaction: transaction, isOwn: node === self)
      }
    }
  }

  /// Those that are being resolved are about to visit it anyway.
  func markDirty() {
    for node in lineage {
      if node.isResolving { return }
      node.isDirty = true
    }
  }
}
