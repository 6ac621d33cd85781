/// Reads numbers and words from UTF-8 text. It knows no locale.
@usableFromInline package struct Scanner {
  @usableFromInline package let bytes: [UInt8]
  @usableFromInline package var position: Int = 0

  package init(_ bytes: [UInt8]) { self.bytes = bytes }
  package init(_ text: Substring) { self.init(String(text)) }

  package init(_ text: String) {
    var text = text
    bytes = text.withUTF8 { Array($0) }
  }

  @inlinable package var isAtEnd: Bool { position >= bytes.count }

  /// The next byte, or 0 at the end.
  @inlinable package var current: UInt8 { position < bytes.count ? bytes[position] : 0 }

  @inlinable package func peek(_ offset: Int) -> UInt8 {
    position &+ offset < bytes.count ? bytes[position &+ offset] : 0
  }

  @inlinable package mutating func skip(while matches: (UInt8) -> Bool) {
    var index = position
    while index < bytes.count, matches(bytes[index]) { index &+= 1 }
    position = index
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
    return text(in: start..<position)
  }

  @usableFromInline package func text(in range: Range<Int>) -> String {
    range.isEmpty ? "" : String(decoding: bytes[range], as: UTF8.self)
  }

  /// Where the bytes that match lie, less the white space at their ends.
  @inlinable package mutating func trimmedRange(while matches: (UInt8) -> Bool) -> Range<Int> {
    skipSpace()
    let start = position
    skip(while: matches)
    var end = position
    while end > start, bytes[end &- 1].isSpace { end &-= 1 }
    return start..<end
  }

  /// All that lies between white space.
  package var words: [String] { bytes.split(whereSeparator: \.isSpace).map { String(decoding: $0, as: UTF8.self) } }

  /// A CSS identifier, in lower case.
  package mutating func word() -> String {
    lowercasedText { $0.isLetter || $0.isDigit || $0 == UInt8(ascii: "-") }
  }

  /// The letters or the percent sign after a number, in lower case.
  package mutating func unit() -> String { take("%") ? "%" : lowercasedText(while: \.isLetter) }

  /// Of letters, digits and hyphens, which one bit puts in lower case.
  private mutating func lowercasedText(while matches: (UInt8) -> Bool) -> String {
    let start = position
    skip(while: matches)
    guard position > start else { return "" }
    return String(unsafeUninitializedCapacity: position - start) { text in
      for index in start..<position { text[index - start] = bytes[index] | 0x20 }
      return position - start
    }
  }

  /// A finite decimal number. Without one, the position stays.
  @inlinable package mutating func number() -> Double? {
    let start = position
    let isNegative = current == UInt8(ascii: "-")
    position &+= isNegative || current == UInt8(ascii: "+") ? 1 : 0
    var significand = 0
    var divisor = 1
    let whole = position
    skip { byte in
      if byte.isDigit { significand = significand &* 10 &+ Int(byte &- 48) }
      return byte.isDigit
    }
    var digits = position &- whole
    if take(".") {
      skip { byte in
        guard byte.isDigit else { return false }
        significand = significand &* 10 &+ Int(byte &- 48)
        divisor &*= 10
        digits &+= 1
        return true
      }
    }
    guard digits > 0, digits <= 15, current | 0x20 != UInt8(ascii: "e") else { return rareNumber(from: start) }
    // With so few digits both operands are exact, so the quotient is correctly rounded.
    return Double(significand) / Double(isNegative ? 0 &- divisor : divisor)
  }

  /// The position is past the digits, of which there may be many or none.
  @usableFromInline mutating func rareNumber(from start: Int) -> Double? {
    skipExponent()
    if position > start, let value = Double(text(in: start..<position)), value.isFinite { return value }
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

  private mutating func skipExponent() {
    guard current | 0x20 == UInt8(ascii: "e") else { return }
    let signWidth = peek(1) == UInt8(ascii: "-") || peek(1) == UInt8(ascii: "+") ? 1 : 0
    guard peek(1 + signWidth).isDigit else { return }
    position += 1 + signWidth
    skip(while: \.isDigit)
  }
}

extension UInt8 {
  @inlinable package var isSpace: Bool { self == 32 || (self >= 9 && self <= 13) }
  @inlinable package var isDigit: Bool { self &- 48 < 10 }
  @inlinable package var isLetter: Bool { (self | 0x20) &- 97 < 26 }
}
