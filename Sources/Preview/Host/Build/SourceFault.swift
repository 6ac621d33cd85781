/// Why a preview does not compile.
struct SourceFault: Error, CustomStringConvertible {
  /// It names the first error.
  let description: String
  /// All that the compiler said.
  let lines: [String]

  /// For a reader who has not seen standard error.
  static func whole(_ error: any Error) -> String {
    (["\(error)"] + ((error as? SourceFault)?.lines ?? [])).joined(separator: "\n")
  }
}
