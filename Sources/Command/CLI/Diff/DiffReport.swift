/// The outcome of comparing two files or two folders.
struct DiffReport {
  var matches: Bool
  var text: String
  /// The members of its JSON object besides `match`, with their values written out.
  var members: [(key: String, value: String)] = []
  /// Why some files could not be compared.
  var errors: [String] = []
  /// The share of the pixels that differ, if two pictures were compared.
  var share: Double?
  /// A PNG of the differences, if it was asked for.
  var picture: [UInt8]?

  var json: String { json(name: nil) }

  func json(name: String?) -> String {
    let all = (name.map { [("name", Self.literal($0))] } ?? []) + [("match", String(matches))] + members
    return "{" + all.map { "\"\($0)\": \($1)" }.joined(separator: ", ") + "}"
  }

  static func literal(_ text: String) -> String {
    let escaped = text.unicodeScalars.map { scalar in
      scalar.value < 32 || scalar == "\"" || scalar == "\\"
        ? "\\u00" + String(scalar.value + 256, radix: 16).dropFirst() : String(scalar)
    }
    return "\"\(escaped.joined())\""
  }
}
