import LaminaSupport

/// The values that fill in a template.
package struct Row: Sendable {
  /// Numbers and flags are kept as they were written.
  indirect enum Value: Sendable {
    case text(String)
    case list([Value])
    case record(Columns, [Value])

    var text: String {
      switch self {
      case .text(let text): text
      case .list(let values), .record(_, let values): values.map(\.text).joined(separator: ", ")
      }
    }

    var isEmptyOrFalse: Bool {
      switch self {
      case .text(let text): text.allSatisfy(\.isWhitespace) || Self.isFalse(text.trimmed)
      case .list(let values), .record(_, let values): values.isEmpty
      }
    }

    /// A spreadsheet saves FALSE in its own language, and people type "no" in theirs.
    private static let falseWords: Set = [
      "false", "falsch", "faux", "falso", "fals", "onwaar", "falsk", "falskt", "usann", "epätosi", "väär", "fałsz",
      "nepravda", "hamis", "yanliş", "yanlış", "ложь", "хибність", "ψευδεσ", "ψευδες", "ψευδές", "偽", "假", "거짓",
      "no", "n", "off", "nein", "non", "não", "nee", "nej", "nei", "nie", "нет", "ні", "hayır", "いいえ", "否", "아니요",
    ]

    private static func isFalse(_ text: String) -> Bool {
      let isZero = text.utf8.contains(UInt8(ascii: "0")) && text.utf8.allSatisfy("0.,-".utf8.contains)
      return isZero || (text.utf8.count < 32 && falseWords.contains(text.lowercased()))
    }

    var items: [Value] {
      switch self {
      case .text(let text):
        text.unicodeScalars.split(separator: ",").map { String($0).trimmed }.filter { !$0.isEmpty }.map(Value.text)
      case .list(let values): values
      case .record: [self]
      }
    }

    /// A name with dots reaches into records, unless a column has just that name. What is not there is empty.
    func value(named name: String) -> Value {
      guard case .record(let columns, let values) = self, let (index, rest) = columns.find(name), index < values.count
      else { return .text("") }
      return rest.map(values[index].value(named:)) ?? values[index]
    }
  }

  /// From 1.
  package let number: Int
  let columns: Columns
  private let values: [Value]

  package static let numberName = "#"

  init(number: Int, columns: Columns, values: [Value]) {
    self.number = number
    self.columns = columns
    self.values = values
  }

  init(_ values: [String: String]) {
    let pairs = values.sorted { $0.key < $1.key }
    self.init(number: 1, columns: Columns(pairs.map(\.key)), values: pairs.map { .text($0.value) })
  }

  /// A note under a table is such a row.
  package var warning: String? {
    2 * values.count < columns.names.count
      ? "it has only \(values.count) of the header's \(columns.names.count) cells" : nil
  }

  func value(named name: String) -> Value {
    name == Self.numberName ? .text(String(number)) : Value.record(columns, values).value(named: name)
  }

  package func text(named name: String) -> String { value(named: name).text }
}

/// The names of a table's columns, which are found however they are capitalised and spaced.
package final class Columns: Sendable {
  let names: [String]
  private let places: [String: [Int]]

  init(_ names: [String]) {
    self.names = names
    places = Dictionary(grouping: names.indices) { Self.plain(names[$0]) }
  }

  /// Any cell near the top of a table may be tried as a name, and to respell a vast one would take seconds.
  private static let longestRespelled = 1000

  static func plain(_ name: String) -> String {
    guard name.utf8.count <= longestRespelled else { return name }
    return name.lowercased().split { $0.isWhitespace || $0 == "_" || $0 == "\u{FEFF}" }.joined(separator: " ")
  }

  package func has(_ name: String) -> Bool { name == Row.numberName || find(name) != nil }

  /// Throws unless the name stands for one column. `others` are names that would do as well.
  package func check(_ name: String, or others: [String] = []) throws {
    guard has(name) else {
      let known = names.filter { !$0.isEmpty }.prefix(100) + others.filter { !has($0) }
      throw LaminaError("the data has no column \(name.quoted)\(suggestion(for: name, among: Array(known)))")
    }
    let alike = places[Self.plain(name)] ?? []
    guard alike.count <= 1 || alike.count(where: { names[$0] == name }) == 1 else {
      throw LaminaError("the data has \(alike.count) columns named \(name.quoted); rename all but one")
    }
  }

  /// The column, and what follows its name and a dot.
  func find(_ name: String) -> (index: Int, rest: String?)? {
    if let alike = places[Self.plain(name)] { return (alike.first { names[$0] == name } ?? alike[0], nil) }
    guard let dot = name.firstIndex(of: "."), let (index, _) = find(String(name[..<dot])) else { return nil }
    return (index, String(name[dot...].dropFirst()))
  }
}
