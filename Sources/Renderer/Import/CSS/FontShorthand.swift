import LaminaSupport

/// The parts of CSS's `font`, such as `italic bold 12px/1.5 "Open Sans", serif`.
struct FontShorthand {
  /// What stands before the size.
  let keywords: [String]
  let size: String
  let lineHeight: String?
  let families: String

  static let sizes: [String: Double] = [
    "xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32,
    "xxx-large": 48,
  ]

  init?(_ text: String) {
    let words = text.slashSeparated.joined(separator: " / ").spaceSeparated
    // A bare number is a weight, and an angle belongs to `oblique`.
    func isSize(_ word: String) -> Bool {
      dimension(word).map { radiansPerUnit[$0.unit] == nil }
        ?? (Self.sizes[word] != nil || word == "larger" || word == "smaller" || word.hasSuffix(")"))
    }
    guard let index = words.firstIndex(where: { isSize($0.lowercased()) }) else { return nil }
    let rest = words[(index + 1)...]
    keywords = words[..<index].map { $0.lowercased() }
    size = words[index].lowercased()
    lineHeight = rest.first == "/" ? rest.dropFirst().first : nil
    families = rest.dropFirst(lineHeight == nil ? 0 : 2).joined(separator: " ")
    guard !families.isEmpty else { return nil }
  }
}
