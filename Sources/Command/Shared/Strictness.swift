import Lamina
import Synchronization

/// Turns warnings into an error, and stops the drawing before it replaces a file.
final class Strictness: Sendable {
  let cancellation = Cancellation()
  private let warnings = Mutex<[String]>([])

  @Sendable func add(_ warning: String) {
    warnings.withLock { $0.append(warning) }
    cancellation.cancel()
  }

  func enforce<Value>(_ body: () throws -> Value) throws -> Value {
    let result = Result(catching: body)
    if case .failure(let error) = result, (error as? LaminaError)?.kind != .cancelled { throw error }
    guard cancellation.isCancelled else { return try result.get() }
    throw LaminaError(warnings.withLock { $0.map { "--strict: \($0)" } }.joined(separator: "\nlamina: "))
  }
}
