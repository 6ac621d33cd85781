import LaminaSupport

extension Scanner {
  /// The text up to a byte that lies outside all brackets and quotes, or to a bracket that closes an outer one.
  mutating func balancedText(until stops: (UInt8) -> Bool) -> String {
    var depth = 0
    var quote: UInt8?
    var isEscaped = false
    return text { byte in
      defer { isEscaped = !isEscaped && byte == UInt8(ascii: "\\") }
      guard !isEscaped else { return true }
      if let open = quote {
        // As in CSS, a line's end closes a quote that was left open.
        if byte == open || byte == UInt8(ascii: "\n") { quote = nil }
        return true
      }
      if depth == 0, stops(byte) { return false }
      switch Unicode.Scalar(byte) {
      case "\"", "'": quote = byte
      case "(", "[", "{": depth += 1
      case ")", "]", "}": depth -= 1
      default: break
      }
      return depth >= 0
    }
  }
}

extension String {
  /// The parts between commas that lie outside all brackets and quotes.
  var commaSeparated: [String] { parts { $0 == UInt8(ascii: ",") } }
  var spaceSeparated: [String] { parts(between: \.isSpace).filter { !$0.isEmpty } }
  var spaceOrCommaSeparated: [String] { parts { $0.isSpace || $0 == UInt8(ascii: ",") }.filter { !$0.isEmpty } }
  /// Before and after a slash that lies outside all brackets and quotes.
  var slashSeparated: [String] { parts { $0 == UInt8(ascii: "/") } }

  /// Whether it is a keyword that undoes the other declarations of a property.
  var isReset: Bool { self == "initial" || self == "unset" || self == "revert" }

  var unquoted: String { filter { $0 != "\"" && $0 != "'" }.trimmed }

  /// What lies between the brackets of `name(…)`.
  func argument(of name: String) -> String? {
    guard utf8.last == UInt8(ascii: ")"), prefix(name.count + 1).lowercased() == name + "(" else { return nil }
    return dropFirst(name.count + 1).dropLast().trimmed
  }

  /// The text with other text for each call of one of these functions. `call` gets its name in lower case.
  func replacingCalls(of functions: Set<String>, with call: (_ name: String, _ arguments: String) -> String) -> String {
    var scanner = Scanner(self)
    var result = ""
    while !scanner.isAtEnd {
      result += scanner.text { !$0.isLetter }
      let name = scanner.text(while: \.isLetter)
      guard functions.contains(name.lowercased()), scanner.take("(") else {
        result += name
        continue
      }
      let arguments = scanner.balancedText { _ in false }
      result += scanner.take(")") ? call(name.lowercased(), arguments) : name + "(" + arguments
    }
    return result
  }

  private func parts(between isSeparator: (UInt8) -> Bool) -> [String] {
    var scanner = Scanner(self)
    var parts: [String] = []
    while !scanner.isAtEnd {
      parts.append(scanner.balancedText(until: isSeparator).trimmed)
      scanner.position += 1
    }
    return parts
  }
}
