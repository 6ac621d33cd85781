import LaminaSupport

/// A call such as `drop-shadow(0 2px rgb(0 0 0))`, with its arguments still as text.
struct CSSFunction {
  let name: String
  private(set) var arguments: [String] = []

  /// Nil if the scanner is not at a whole call.
  init?(from scanner: inout Scanner) {
    scanner.skipSpace()
    name = scanner.word()
    guard scanner.take("(") else { return nil }
    scanner.skipSpace()
    while !scanner.take(")") {
      guard !scanner.isAtEnd else { return nil }
      var depth = 0
      arguments.append(
        scanner.text { byte in
          depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
          return depth > 0 || (depth == 0 && !byte.isSpace)
        })
      scanner.skipSpace()
    }
    scanner.skipSpace()
  }
}

/// A number and the unit after it, if that is all of a text.
func dimension(_ text: String) -> (number: Double, unit: String)? {
  var scanner = Scanner(text)
  guard let number = scanner.number(), case let unit = scanner.unit(), scanner.isAtEnd else { return nil }
  return (number, unit)
}

/// By CSS's units of angle. A bare number is in degrees.
let radiansPerUnit: [String: Double] = ["": .pi / 180, "deg": .pi / 180, "rad": 1, "grad": .pi / 200, "turn": 2 * .pi]

/// Those that give a colour by its components.
let colorFunctions: Set = ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"]
