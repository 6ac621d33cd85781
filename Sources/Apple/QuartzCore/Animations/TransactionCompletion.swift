/// A transaction's block, which runs once the transaction and all the animations that were added within it have ended.
package final class TransactionCompletion {
  /// It is told whether every animation ran to its end.
  package var block: ((_ finished: Bool) -> Void)?
  /// The transaction itself counts as one.
  private var unended = 1
  private var allFinished = true

  func noteStart() { unended += 1 }

  func noteEnd(finished: Bool) {
    unended -= 1
    if !finished { allFinished = false }
    if unended == 0 { block?(allFinished) }
  }
}
