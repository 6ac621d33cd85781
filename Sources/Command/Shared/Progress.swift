import Lamina
import Synchronization

/// The line that a terminal shows during long work.
package enum Progress {
  private static let isShown = Atomic<Bool>(false)
  private static let isSilent = Atomic<Bool>(false)

  package static func silence() { isSilent.store(true, ordering: .relaxed) }

  package static func bar(counting things: String) -> @Sendable (Int, Int) -> Void {
    guard isatty(STDERR_FILENO) == 1 else { return { _, _ in } }
    let start = ContinuousClock.now
    return { done, total in
      guard done < total else { return clear() }
      let filled = 30 * done / total
      let left = Int((ContinuousClock.now - start) / .seconds(1) * Double(total - done) / Double(done) + 0.999)
      let bar = String(repeating: "#", count: filled) + String(repeating: "-", count: 30 - filled)
      show("[\(bar)] \(done)/\(total) \(things), \(left / 60):\(left % 60 < 10 ? "0" : "")\(left % 60) left")
    }
  }

  /// For work whose length is not known.
  package static func show(_ words: String) {
    guard isatty(STDERR_FILENO) == 1, !isSilent.load(ordering: .relaxed) else { return }
    printError("\r\(words)\u{1B}[K", terminator: "")
    isShown.store(true, ordering: .relaxed)
  }

  package static func clear() {
    if isShown.exchange(false, ordering: .relaxed) { printError("\r\u{1B}[K", terminator: "") }
  }
}
