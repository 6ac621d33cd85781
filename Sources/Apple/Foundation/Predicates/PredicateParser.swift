import LaminaRuntime

extension NSPredicate {
  public convenience init(format: String, _ arguments: Any?...) {
    self.init(format: format, argumentArray: arguments.map { $0 as Any })
  }

  public convenience init(format: String, argumentArray: [Any]?) {
    var parser = PredicateParser(format, arguments: argumentArray ?? [])
    let test = parser.whole()
    self.init { object, _ in test(_PlainValue(object)) }
  }
}

/// Reads comparisons, and what joins them. As on a phone, a mistake is fatal.
private struct PredicateParser {
  typealias Test = (_PlainValue) -> Bool
  typealias Operand = (_PlainValue) -> _PlainValue

  private let format: String
  private var tokens: ArraySlice<Substring>
  private var arguments: ArraySlice<Any>

  private static let orders: [String: [ComparisonResult?]] = [
    "==": [.orderedSame], "=": [.orderedSame], "<": [.orderedAscending], ">": [.orderedDescending],
    "<=": [.orderedAscending, .orderedSame], "=<": [.orderedAscending, .orderedSame],
    ">=": [.orderedDescending, .orderedSame], "=>": [.orderedDescending, .orderedSame],
    "!=": [.orderedAscending, .orderedDescending, nil], "<>": [.orderedAscending, .orderedDescending, nil],
  ]

  init(_ format: String, arguments: [Any]) {
    self.format = format
    self.arguments = arguments[...]
    tokens =
      format.matches(of: /"[^"]*"|'[^']*'|%l*[@Kdiuf]|\[[cdn]+\]|-?[\w@][\w@.]*|[=<>!]=|=[<>]|<>|&&|\|\||\S/).map(\.0)[
        ...]
  }

  mutating func whole() -> Test {
    let test = alternatives()
    guard tokens.isEmpty else { fail() }
    return test
  }

  private mutating func take(_ words: String...) -> Bool {
    guard let next = tokens.first, words.contains(next.uppercased()) else { return false }
    tokens.removeFirst()
    return true
  }

  private mutating func alternatives() -> Test {
    var parts = [conditions()]
    while take("OR", "||") { parts.append(conditions()) }
    return { object in parts.contains { $0(object) } }
  }

  private mutating func conditions() -> Test {
    var parts = [condition()]
    while take("AND", "&&") { parts.append(condition()) }
    return { object in parts.allSatisfy { $0(object) } }
  }

  private mutating func condition() -> Test {
    if take("TRUEPREDICATE") { return { _ in true } }
    if take("FALSEPREDICATE") { return { _ in false } }
    if take("NOT", "!") {
      let inner = condition()
      return { !inner($0) }
    }
    guard take("(") else { return comparison() }
    let inner = alternatives()
    guard take(")") else { fail() }
    return inner
  }

  private mutating func comparison() -> Test {
    let quantifier = ["ANY", "SOME", "ALL", "NONE"].first { take($0) }
    let left = operand()
    let holds = relation()
    let right = operand()
    return { object in
      let wanted = right(object)
      guard let quantifier else { return holds(left(object), wanted) }
      let answers = left(object).members.map { holds($0, wanted) }
      return quantifier == "ALL" ? !answers.contains(false) : answers.contains(true) != (quantifier == "NONE")
    }
  }

  private mutating func relation() -> (_PlainValue, _PlainValue) -> Bool {
    guard let sign = tokens.popFirst()?.uppercased() else { fail() }
    let flags = tokens.first?.hasPrefix("[") == true ? tokens.removeFirst() : ""
    let options = String.CompareOptions(flags.contains("c") ? [.caseInsensitive] : []).union(
      flags.contains("d") ? .diacriticInsensitive : [])
    func holds(_ whole: _PlainValue, _ part: _PlainValue, _ place: String.CompareOptions = []) -> Bool {
      guard case .text(let whole) = whole, case .text(let part) = part else {
        return whole.members.contains { $0.compare(to: part) == .orderedSame }
      }
      return whole.range(of: part, options: options.union(place)) != nil
    }
    func matches(_ text: _PlainValue, _ pattern: _PlainValue, as translate: (String) -> String) -> Bool {
      guard case .text(let pattern) = pattern else { return false }
      return holds(text, .text("\\A(?:\(translate(pattern)))\\z"), .regularExpression)
    }
    if let orders = Self.orders[sign] { return { orders.contains($0.compare(to: $1, options: options)) } }
    switch sign {
    case "CONTAINS": return { holds($0, $1) }
    case "IN": return { holds($1, $0) }
    case "BEGINSWITH": return { holds($0, $1, .anchored) }
    case "ENDSWITH": return { holds($0, $1, [.anchored, .backwards]) }
    case "MATCHES": return { matches($0, $1) { $0 } }
    case "LIKE":
      return {
        matches($0, $1) {
          NSRegularExpression.escapedPattern(for: $0).replacing("\\*", with: ".*").replacing("\\?", with: ".")
        }
      }
    case "BETWEEN":
      return { value, ends in
        let orders = ends.members.map { value.compare(to: $0) }
        return orders.count == 2 && !orders.contains(nil) && orders[0] != .orderedAscending
          && orders[1] != .orderedDescending
      }
    default: fail()
    }
  }

  private mutating func operand() -> Operand {
    if take("{") {
      var items = [operand()]
      while take(",") { items.append(operand()) }
      guard take("}") else { fail() }
      return { object in .list(items.map { $0(object) }) }
    }
    guard let token = tokens.popFirst() else { fail() }
    guard token != "%K", let value = literal(token) else {
      let path = token == "%K" ? "\(argument())" : String(token)
      return { $0[keyPath: path] }
    }
    return { _ in value }
  }

  private mutating func literal(_ token: Substring) -> _PlainValue? {
    if token.hasPrefix("%") { return _PlainValue(argument()) }
    if token.hasPrefix("'") || token.hasPrefix("\"") { return .text(String(token.dropFirst().dropLast())) }
    if let number = token.first?.isLetter == true ? nil : Double(token) { return .number(number) }
    return [
      "YES": .number(1), "TRUE": .number(1), "NO": .number(0), "FALSE": .number(0), "NIL": .nothing, "NULL": .nothing,
    ][token.uppercased()]
  }

  private mutating func argument() -> Any {
    guard let next = arguments.popFirst() else { fail() }
    return next
  }

  private func fail() -> Never { Device.current.fail("Lamina cannot read the predicate \(format.debugDescription)") }
}
