/// Why an input could not be read, drawn or written.
public struct LaminaError: Error, CustomStringConvertible, Sendable {
  /// The file, the place in it and the cause, as far as each is known.
  public let description: String

  /// Whether a limit or a missing library is the cause, and not the input itself.
  package let isRefusal: Bool

  package init(_ description: String, isRefusal: Bool = false) {
    (self.description, self.isRefusal) = (description, isRefusal)
  }

  /// The error of the system call that has just failed.
  package static func system(_ action: String, code: Int32 = errno) -> LaminaError {
    LaminaError("\(action): \(String(cString: strerror(code)))")
  }
}

/// Runs `body`, and puts `place` in front of the message of any error.
package func naming<Value>(_ place: @autoclosure () -> String, _ body: () throws -> Value) throws -> Value {
  do {
    return try body()
  } catch {
    throw LaminaError("\(place()): \(error)", isRefusal: (error as? LaminaError)?.isRefusal ?? false)
  }
}
