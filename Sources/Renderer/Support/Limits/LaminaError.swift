/// Why an input could not be read, drawn or written.
public struct LaminaError: Error, CustomStringConvertible, Sendable {
  /// What is to blame for an error. Later releases may add kinds.
  public struct Kind: Hashable, CustomStringConvertible, Sendable {
    /// The kind's name, for a log.
    public let description: String

    /// A file or a value is damaged, or asks for something that has no meaning.
    public static let invalidInput = Kind(description: "invalid input")
    /// A file is sound, but of a format that Lamina does not read or write there.
    public static let unsupportedFormat = Kind(description: "unsupported format")
    /// The input asks for more than the `Limits` allow.
    public static let limit = Kind(description: "limit")
    /// A system library, a font or `ffmpeg` is not installed.
    public static let missingDependency = Kind(description: "missing dependency")
    /// A file cannot be found, read or written.
    public static let fileAccess = Kind(description: "file access")
    /// A `Cancellation` was cancelled.
    public static let cancelled = Kind(description: "cancelled")
    /// The deadline passed.
    public static let timedOut = Kind(description: "timed out")
    /// The machine has no memory or thread to spare, or `ffmpeg` failed.
    public static let system = Kind(description: "system")
  }

  /// The file, the place in it and the cause, as far as each is known.
  public let description: String
  /// What is to blame.
  public let kind: Kind

  package init(_ description: String, kind: Kind = .invalidInput) {
    self.description = description
    self.kind = kind
  }

  /// The error of the system call that has just failed.
  package static func system(_ action: String, code: Int32 = errno, kind: Kind = .fileAccess) -> LaminaError {
    LaminaError("\(action): \(String(cString: strerror(code)))", kind: kind)
  }
}

/// Runs `body`, and puts `place` in front of the message of any error.
package func naming<Value>(_ place: @autoclosure () -> String, _ body: () throws -> Value) throws -> Value {
  do {
    return try body()
  } catch {
    throw LaminaError("\(place()): \(error)", kind: (error as? LaminaError)?.kind ?? .invalidInput)
  }
}
