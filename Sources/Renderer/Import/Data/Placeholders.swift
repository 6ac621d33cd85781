import LaminaSupport

/// A text in which `{{name}}` stands for a value.
package struct Placeholders: Sendable {
  package enum Part: Sendable {
    case text(String)
    case name(String)
  }

  package private(set) var parts: [Part] = []

  /// By bytes, since a mark after a brace would join it. Braces with nothing between them are plain text.
  package init(_ text: String) {
    var scanner = Scanner(text)
    var start = 0
    while !scanner.isAtEnd {
      let opening = scanner.position
      if scanner.take(word: "{{"), case let name = scanner.text(while: { !"{}".utf8.contains($0) }).trimmed,
        !name.isEmpty, scanner.take(word: "}}")
      {
        if opening > start { parts.append(.text(scanner.text(in: start..<opening))) }
        parts.append(.name(name))
        start = scanner.position
      } else {
        scanner.position = opening + 1
      }
    }
    if scanner.position > start { parts.append(.text(scanner.text(in: start..<scanner.position))) }
  }

  package var names: [String] { parts.compactMap { if case .name(let name) = $0 { name } else { nil } } }

  /// The name, if the text is one placeholder and nothing else.
  var onlyName: String? { parts.count == 1 ? names.first : nil }

  /// A value is never searched for placeholders of its own.
  package func filled(with value: (_ name: String) throws -> String) rethrows -> String {
    try parts.map { part in
      switch part {
      case .text(let text): text
      case .name(let name): try value(name)
      }
    }.joined()
  }
}
