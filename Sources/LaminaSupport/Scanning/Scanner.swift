/// Reads numbers and words from UTF-8 text. It knows no locale.
@usableFromInline package struct Scanner {
  @usableFromInline package let bytes: [UInt8]
  @usableFromInline package var position: Int = 0

  package init(_ bytes: [UInt8]) { self.bytes = bytes }
  package init(_ text: some StringProtocol) { bytes = Array(text.utf8) }

  @inlinable package var isAtEnd: Bool { position >= bytes.count }

  /// The next byte, or 0 at the end.
  @inlinable package var current: UInt8 { position < bytes.count ? bytes[position] : 0 }

  @inlinable package func peek(_ offset: Int) -> UInt8 {
    position &+ offset < bytes.count ? bytes[position &+ offset] : 0
  }

  @inlinable package mutating func skip(while matches: (UInt8) -> Bool) {
    while position < bytes.count, matches(bytes[position]) { position &+= 1 }
  }

  @inlinable package mutating func skipSpace() { skip(while: \.isSpace) }

  /// Skips white space with at most one comma in it.
  @inlinable package mutating func skipSeparator() {
    skipSpace()
    if take(",") { skipSpace() }
  }

  @inlinable package mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard current == UInt8(truncatingIfNeeded: character.value) else { return false }
    position &+= 1
    return true
  }

  package mutating func take(word: String) -> Bool {
    guard bytes[min(position, bytes.count)...].starts(with: word.utf8) else { return false }
    position += word.utf8.count
    return true
  }

  @inlinable package mutating func text(while matches: (UInt8) -> Bool) -> String {
    let start = position
    skip(while: matches)
    return String(decoding: bytes[start..<position], as: UTF8.self)
  }

  /// A CSS identifier, in lower case.
  package mutating func word() -> String {
    text(while: { $0.isLetter || $0.isDigit || $0 == UInt8(ascii: "-") }).lowercased()
  }

  /// The letters or the percent sign after a number, in lower case.
  package mutating func unit() -> String { take("%") ? "%" : text(while: \.isLetter).lowercased() }

  /// A finite decimal number. Without one, the position stays.
  package mutating func number() -> Double? {
    let start = position
    let isNegative = take("-")
    if !isNegative { _ = take("+") }
    var significand: UInt64 = 0
    var digits = takeDigits(into: &significand)
    var exponent = 0
    if take(".") {
      exponent = -takeDigits(into: &significand)
      digits -= exponent
    }
    let hasExponent = digits > 0 && skipExponent()
    // With so few digits both operands are exact, so the quotient is correctly rounded.
    if digits > 0, digits <= 15, !hasExponent {
      var divisor: UInt64 = 1
      for _ in exponent..<0 { divisor &*= 10 }
      let magnitude = Double(Int(significand)) / Double(Int(divisor))
      return isNegative ? -magnitude : magnitude
    }
    if digits > 0, let value = Double(String(decoding: bytes[start..<position], as: UTF8.self)), value.isFinite {
      return value
    }
    position = start
    return nil
  }

  /// Numbers between spaces or commas, as far as they go.
  package mutating func numbers() -> [Double] {
    var values: [Double] = []
    skipSpace()
    while let value = number() {
      values.append(value)
      skipSeparator()
    }
    return values
  }

  private mutating func takeDigits(into value: inout UInt64) -> Int {
    let start = position
    while current.isDigit {
      value = value &* 10 &+ UInt64(current &- 48)
      position &+= 1
    }
    return position &- start
  }

  private mutating func skipExponent() -> Bool {
    guard current | 0x20 == UInt8(ascii: "e") else { return false }
    let signWidth = peek(1) == UInt8(ascii: "-") || peek(1) == UInt8(ascii: "+") ? 1 : 0
    guard peek(1 + signWidth).isDigit else { return false }
    position += 1 + signWidth
    skip(while: \.isDigit)
    return true
  }
}

extension UInt8 {
  @inlinable package var isSpace: Bool { self == 32 || (self >= 9 && self <= 13) }
  @inlinable package var isDigit: Bool { self &- 48 < 10 }
  @inlinable package var isLetter: Bool { (self | 0x20) &- 97 < 26 }
}
