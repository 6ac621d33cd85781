import Synchronization

/// Passes each distinct warning on once.
package final class Warnings: Sendable {
  private let seen = Mutex<Set<String>>([])
  private let handler: @Sendable (String) -> Void

  package init(_ handler: @escaping @Sendable (String) -> Void) { self.handler = handler }

  package func add(_ message: String) {
    if seen.withLock({ $0.insert(message).inserted }) { handler(message) }
  }

  @Sendable package static func print(_ message: String) { printError("lamina: warning: \(message)") }
}
