import Synchronization

/// Passes each distinct warning on once.
package final class Warnings: Sendable {
  private let seen = Mutex<Set<String>>([])
  private let additions = Atomic(0)
  private let handler: @Sendable (String) -> Void

  package init(_ handler: @escaping @Sendable (String) -> Void) { self.handler = handler }

  /// With the repeats.
  package var count: Int { additions.load(ordering: .relaxed) }

  package func add(_ message: String) {
    additions.add(1, ordering: .relaxed)
    if seen.withLock({ $0.insert(message).inserted }) { handler(message) }
  }

  @Sendable package static func print(_ message: String) { printError("lamina: warning: \(message)") }
}
