import Lamina

package struct Option: Sendable {
  package let name: String
  /// What help calls its value; nil for a flag. In square brackets, the value is a number that may be left out.
  package let value: String?
  package let help: String

  package init(_ name: String, _ value: String? = nil, _ help: String) {
    self.name = name
    self.value = value
    self.help = help
  }

  package var short: String? { ["--help": "-h", "--output": "-o", "--quiet": "-q"][name] }
  package var choices: [String] {
    value?.contains("|") == true ? value?.split(separator: "|").map(String.init) ?? [] : []
  }
}

/// The words after a command's name.
package struct Arguments: Sendable {
  package var operands: [String] = []
  private var values: [String: [String]] = [:]

  package init(_ words: [String], options: [Option]) throws {
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      guard word.hasPrefix("-"), word != "-" else {
        operands.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      guard let option = options.first(where: { $0.name == parts[0] || $0.short == parts[0] }) else {
        throw LaminaError("unknown option \(parts[0].quoted)\(suggestion(for: parts[0], among: options.map(\.name)))")
      }
      var value = parts.dropFirst().first
      switch option.value {
      case nil: guard value == nil else { throw LaminaError("\(option.name) takes no value") }
      case let name? where name.hasPrefix("["):
        value = value ?? (rest.first.flatMap(Double.init) == nil ? nil : rest.popFirst())
      case let name?:
        value = value ?? rest.popFirst()
        guard value != nil else { throw LaminaError("\(option.name) needs a value: \(name)") }
      }
      values[option.name, default: []] += value.map { [$0] } ?? []
    }
  }

  /// Words that would be read as these arguments.
  package var words: [String] {
    values.sorted { $0.key < $1.key }.flatMap { name, texts in texts.isEmpty ? [name] : texts.map { "\(name)=\($0)" } }
      + ["--"] + operands
  }

  /// No values make a flag, and nil takes the option out.
  package mutating func set(_ name: String, to texts: [String]?) { values[name] = texts }

  package func has(_ name: String) -> Bool { values[name] != nil }
  package func text(_ name: String) -> String? { values[name]?.last }

  /// All the values of an option that may be repeated.
  package func texts(_ name: String) -> [String] { values[name] ?? [] }

  /// The arguments as they would be with each item of an option's list, which has commas, in the place of the list.
  package func items(of name: String) -> [Arguments] {
    (text(name)?.split(separator: ",", omittingEmptySubsequences: false) ?? []).map { item in
      var one = self
      one.values[name] = [item.trimmed]
      return one
    }
  }

  package func parsed<Value>(_ name: String, _ parse: (String) throws -> Value) throws -> Value? {
    try text(name).map { text in try naming(name) { try parse(text) } }
  }

  package func choice<Choice: RawRepresentable<String> & CaseIterable>(_ name: String) throws -> Choice? {
    try parsed(name) { text in
      guard let choice = Choice(rawValue: text) else {
        let words = Choice.allCases.map(\.rawValue)
        let list = words.dropLast().joined(separator: ", ") + " or " + words.suffix(1).joined()
        throw LaminaError("expected \(list), found \(text.quoted)")
      }
      return choice
    }
  }

  package enum Rule: String {
    case any = "a number"
    case notNegative = "a number that is not negative"
    case positive = "a number above 0"
    case fraction = "a number from 0 to 1"
    case percentage = "a number from 0 to 100"
  }

  package func number(_ name: String, _ rule: Rule) throws -> Double? {
    try parsed(name) { text in
      guard let value = Double(text), value.isFinite, rule == .any || value >= 0, rule != .positive || value > 0,
        rule != .fraction || value <= 1, rule != .percentage || value <= 100
      else { throw LaminaError("expected \(rule.rawValue), found \(text.quoted)") }
      return value
    }
  }

  package func count(_ name: String, atLeast least: Int = 1, atMost most: Int = .max) throws -> Int? {
    try parsed(name) { text in
      guard let value = Int(text), (least...most).contains(value) else {
        let range = most == .max ? "of at least \(least)" : "from \(least) to \(most)"
        throw LaminaError("expected a whole number \(range), found \(text.quoted)")
      }
      return value
    }
  }

  /// The `KEY=VALUE` pairs of an option that may be repeated.
  package func pairs(_ name: String) throws -> [(key: String, value: String)] {
    try texts(name).map { text in
      // By bytes, since a value may start with a mark that would join the equals sign.
      guard let equals = text.utf8.firstIndex(of: UInt8(ascii: "=")) else {
        throw LaminaError("\(name): expected NAME=VALUE, found \(text.quoted)")
      }
      return (
        String(decoding: text.utf8[..<equals], as: UTF8.self),
        String(decoding: text.utf8[equals...].dropFirst(), as: UTF8.self)
      )
    }
  }
}
