import LaminaSupport

/// Works out CSS's `calc()`, `min()`, `max()` and `clamp()`.
struct Calculation {
  private var scanner: Scanner
  private let resolve: (_ number: Double, _ unit: String) -> Double?

  private static let functions: Set = ["calc", "min", "max", "clamp"]
  private static let deepestNesting = 32

  /// Nil unless the text is one call with a finite value. `resolve` brings each number with a unit to a common one.
  static func value(of text: String, resolve: @escaping (_ number: Double, _ unit: String) -> Double?) -> Double? {
    var calculation = Calculation(scanner: Scanner(text.trimmed), resolve: resolve)
    guard calculation.scanner.current.isLetter, text.utf8.contains(UInt8(ascii: "(")),
      let value = calculation.operand(depth: 0), calculation.scanner.isAtEnd
    else { return nil }
    return value.isFinite ? value : nil
  }

  /// The text with each call that has numbers, angles or percentages alone replaced by its value, as a colour needs.
  static func simplified(_ text: String) -> String {
    text.replacingCalls(of: functions) { name, arguments in
      let call = "\(name)(\(arguments))"
      let number = value(of: call) { number, unit in unit == "%" ? number : degrees(number, unit: unit) }
      return number.map { $0.text + (call.contains("%") ? "%" : "") } ?? call
    }
  }

  private mutating func sum(depth: Int) -> Double? {
    guard var total = product(depth: depth) else { return nil }
    // A sign needs a space after it, or it would belong to the next number.
    while "+-".utf8.contains(scanner.current), scanner.peek(1).isSpace {
      let sign: Double = scanner.current == UInt8(ascii: "-") ? -1 : 1
      scanner.position += 1
      guard let term = product(depth: depth) else { return nil }
      total += sign * term
    }
    return total
  }

  private mutating func product(depth: Int) -> Double? {
    guard var total = operand(depth: depth) else { return nil }
    while "*/".utf8.contains(scanner.current) {
      let divides = scanner.current == UInt8(ascii: "/")
      scanner.position += 1
      guard let factor = operand(depth: depth) else { return nil }
      total = divides ? total / factor : total * factor
    }
    return total
  }

  private mutating func operand(depth: Int) -> Double? {
    scanner.skipSpace()
    defer { scanner.skipSpace() }
    if let number = scanner.number() {
      let unit = scanner.unit()
      return unit.isEmpty ? number : resolve(number, unit)
    }
    let name = scanner.word()
    guard scanner.take("(") else { return ["pi": .pi, "e": exp(1)][name] }
    var arguments: [Double] = []
    repeat {
      guard depth < Self.deepestNesting, let argument = sum(depth: depth + 1) else { return nil }
      arguments.append(argument)
    } while scanner.take(",")
    guard scanner.take(")") else { return nil }
    return switch (name, arguments.count) {
    case ("", 1), ("calc", 1): arguments[0]
    case ("min", _): arguments.min()
    case ("max", _): arguments.max()
    case ("clamp", 3): max(arguments[0], min(arguments[1], arguments[2]))
    default: nil
    }
  }
}

/// Nil unless the unit is one of angle, or there is none.
func degrees(_ number: Double, unit: String) -> Double? {
  unit == "" || unit == "deg" ? number : radiansPerUnit[unit].map { number * $0 * 180 / .pi }
}
