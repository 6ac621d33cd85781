import LaminaSupport

/// Reads JSON with comments and trailing commas. `JSONDecoder` gives no positions, and is several times slower.
struct JSONParser {
  private var scanner: Scanner
  private let limits: Limits
  private let mostValues: Int
  /// About the bytes that a value takes.
  private static let workPerValue = 60
  /// Gives every value this offset, for text that is not part of the file.
  private let fixedOffset: Int?
  /// The elements of the open lists, so that each list is allocated once, at its size.
  private var pending: [JSON] = []
  private var valueCount = 0

  static func parse(_ bytes: [UInt8], limits: Limits, fixedOffset: Int? = nil) throws -> JSON {
    var parser = JSONParser(scanner: Scanner(bytes), limits: limits, fixedOffset: fixedOffset)
    let value = try parser.value(depth: 0)
    try parser.skipBlanks()
    guard parser.scanner.isAtEnd else { throw parser.unexpected("the end of the file") }
    return value
  }

  private init(scanner: Scanner, limits: Limits, fixedOffset: Int?) {
    self.scanner = scanner
    self.limits = limits
    mostValues = limits.work / Self.workPerValue
    self.fixedOffset = fixedOffset
  }

  private mutating func value(depth: Int) throws -> JSON {
    try skipBlanks()
    let offset = fixedOffset ?? scanner.position
    // A level of layers is an object and a list.
    guard depth / 2 <= limits.nesting else {
      throw refusal(.nesting, "the values are nested too deeply")
    }
    valueCount += 1
    guard valueCount <= mostValues else {
      throw refusal(.work, "there are too many values, at 16 a layer")
    }
    let value: JSON.Value
    switch Unicode.Scalar(scanner.current) {
    case "{": value = try object(depth: depth)
    case "[": value = try array(depth: depth)
    case "\"": value = .string(try string())
    case "-", "0"..."9":
      guard let number = scanner.number() else { throw failure("this is not a finite number") }
      value = .number(number)
    case _ where scanner.take(word: "true"): value = .bool(true)
    case _ where scanner.take(word: "false"): value = .bool(false)
    case _ where scanner.take(word: "null"): value = .null
    default: throw unexpected("a value")
    }
    return JSON(value: value, offset: offset)
  }

  private mutating func array(depth: Int) throws -> JSON.Value {
    let first = pending.count
    try sequence(until: "]") {
      let element = try $0.value(depth: depth + 1)
      $0.pending.append(element)
    }
    defer { pending.removeSubrange(first...) }
    return .array(pending[first...].map { $0 })
  }

  private mutating func object(depth: Int) throws -> JSON.Value {
    var members: [(key: String, value: JSON)] = []
    members.reserveCapacity(4)
    try sequence(until: "}") { parser in
      guard parser.scanner.current == UInt8(ascii: "\"") else { throw parser.unexpected("a key in double quotes") }
      let key = try parser.string()
      // No object of a scene has so many keys that a later one matters here.
      guard !members.prefix(64).contains(where: { $0.key == key }) else {
        throw parser.failure("the key \(key.quoted) is given twice")
      }
      try parser.skipBlanks()
      guard parser.scanner.take(":") else { throw parser.unexpected("\":\"") }
      members.append((key, try parser.value(depth: depth + 1)))
    }
    return .object(members)
  }

  @inline(__always) private mutating func sequence(until end: Unicode.Scalar, item: (inout JSONParser) throws -> Void)
    throws
  {
    scanner.position += 1
    try skipBlanks()
    while !scanner.take(end) {
      try item(&self)
      try skipBlanks()
      guard scanner.take(",") || scanner.current == UInt8(end.value) else { throw unexpected("\",\" or \"\(end)\"") }
      try skipBlanks()
    }
  }

  private mutating func string() throws -> String {
    scanner.position += 1
    var text = ""
    while true {
      let start = scanner.position
      scanner.skip { $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") && ($0 >= 32 || $0 == 9) }
      guard let part = String(validating: scanner.bytes[start..<scanner.position], as: UTF8.self) else {
        throw failure("this text is not UTF-8; save the file as UTF-8")
      }
      if text.isEmpty { text = part } else { text += part }
      if scanner.take("\"") { return text }
      guard scanner.take("\\") else { throw failure("the text has no closing quote on its line") }
      text += try escape()
    }
  }

  private mutating func escape() throws -> String {
    let simple: [Unicode.Scalar: String] = [
      "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
    ]
    if let text = simple[Unicode.Scalar(scanner.current)] {
      scanner.position += 1
      return text
    }
    var units: [UInt16] = []
    repeat {
      guard scanner.take("u"), let unit = UInt16(String(decoding: (0..<4).map(scanner.peek), as: UTF8.self), radix: 16)
      else {
        throw failure("unknown escape; write a backslash as \\\\, and use / in file names")
      }
      units.append(unit)
      scanner.position += 4
    } while scanner.peek(1) == UInt8(ascii: "u") && scanner.take("\\")
    return String(decoding: units, as: UTF16.self)
  }

  @inline(__always) private mutating func skipBlanks() throws {
    scanner.skipSpace()
    while scanner.current == UInt8(ascii: "/") {
      if scanner.take(word: "//") {
        scanner.skip { $0 != 10 && $0 != 13 }
      } else {
        let unclosed = failure("the comment is not closed")
        guard scanner.take(word: "/*") else { return }
        while !scanner.take(word: "*/") {
          guard !scanner.isAtEnd else { throw unclosed }
          scanner.position += 1
        }
      }
      scanner.skipSpace()
    }
  }

  private func failure(_ cause: String) -> JSONError { JSONError(offset: scanner.position, cause: cause) }

  private func refusal(_ limit: Limit, _ what: String) -> JSONError {
    JSONError(offset: scanner.position, cause: limits.refusal(limit, what).description, kind: .limit)
  }

  private func unexpected(_ expected: String) -> JSONError {
    guard
      let found = String(decoding: scanner.bytes.dropFirst(scanner.position).prefix(4), as: UTF8.self).unicodeScalars
        .first
    else {
      return failure("expected \(expected), but the file ends")
    }
    let hint = "“”‘’'".unicodeScalars.contains(found) ? "; JSON needs plain double quotes" : ""
    let isPlain = found.value > 32 && found.value < 127 || !hint.isEmpty
    return failure("expected \(expected), found \(isPlain ? "\"\(found)\"" : found.escaped(asASCII: true))\(hint)")
  }
}
