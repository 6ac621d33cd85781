internal import Lamina
import LaminaRuntime

extension Markdown {
  /// A character that is written by its name or its number, as in `&amp;`, `&#38;` and `&#x26;`.
  struct Entity {
    let character: Character
    /// The place after its semicolon.
    let end: Int

    private static let longestName = 32
    private static let replacement: Unicode.Scalar = "\u{FFFD}"

    /// The text starts with the ampersand.
    init?(startOf text: ArraySlice<Character>) {
      let name = text.dropFirst().prefix(Self.longestName).prefix { $0.isASCII && ($0.isInWord || $0 == "#") }
      guard !name.isEmpty, text[name.endIndex...].first == ";" else { return nil }
      let scalar = name.first == "#" ? Self.scalar(numbered: name.dropFirst()) : Self.scalar(named: String(name))
      guard let scalar else { return nil }
      character = Character(scalar)
      end = name.endIndex + 1
    }

    private static func scalar(numbered digits: ArraySlice<Character>) -> Unicode.Scalar? {
      let isHexadecimal = digits.first == "x" || digits.first == "X"
      let number = isHexadecimal ? UInt32(String(digits.dropFirst()), radix: 16) : UInt32(String(digits))
      guard let number else { return nil }
      return number == 0 ? replacement : Unicode.Scalar(number) ?? replacement
    }

    private static func scalar(named name: String) -> Unicode.Scalar? {
      do {
        return try HTMLEntities.shared.get().scalar(named: name)
      } catch {
        Device.current.warn("\(error)")
        return nil
      }
    }
  }
}
