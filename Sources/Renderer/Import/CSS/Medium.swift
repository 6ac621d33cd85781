import LaminaGeometry
import LaminaSupport

/// What `@media` and `@supports` ask about. A still is a colour screen of the drawing's own size, in a light scheme.
struct Medium {
  let size: Size

  private static let deepestNesting = 16
  private static let keywords = [
    "prefers-color-scheme": "light", "prefers-reduced-motion": "no-preference", "prefers-contrast": "no-preference",
    "forced-colors": "none", "inverted-colors": "none", "color-gamut": "srgb", "scripting": "none", "hover": "none",
    "pointer": "none",
  ]

  /// An empty list matches.
  func matches(_ queries: String) -> Bool {
    queries.isEmpty || queries.lowercased().commaSeparated.contains { Self.holds($0, test: has) }
  }

  static func supports(_ condition: String) -> Bool {
    holds(condition) { declaration in
      guard let setting = Declarations.Block(declaration).normal.settings.first else { return false }
      return ![.color, .fill, .stroke].contains(setting.name) || SVGStyle().ink(setting.value) != nil
    }
  }

  /// Terms joined by `and`, `or` and `not`. `test` judges what lies within the innermost brackets.
  private static func holds(_ condition: String, depth: Int = 0, test: (String) -> Bool) -> Bool {
    let words = condition.spaceSeparated
    let terms = words.filter { !["and", "or", "not", "only"].contains($0) }.map { term in
      guard let inner = term.argument(of: "") else { return term == "all" || term == "screen" }
      let isCompound = inner.hasPrefix("(") || inner.hasPrefix("not ")
      return isCompound ? depth < deepestNesting && holds(inner, depth: depth + 1, test: test) : test(inner)
    }
    return (words.contains("or") ? terms.contains(true) : !terms.contains(false)) != (words.first == "not")
  }

  private func has(_ feature: String) -> Bool {
    let parts = feature.split(separator: ":").map(\.trimmed)
    guard parts.count == 2 else { return isInRange(feature) }
    if parts[0] == "orientation" { return parts[1] == (size.width > size.height ? "landscape" : "portrait") }
    if let keyword = Self.keywords[parts[0]] { return keyword == parts[1] }
    let comparison = parts[0].hasPrefix("min-") ? ">=" : parts[0].hasPrefix("max-") ? "<=" : "="
    return isInRange(parts[0].dropFirst(comparison == "=" ? 0 : 4) + comparison + parts[1])
  }

  /// Such as `400px <= width < 800px`.
  private func isInRange(_ range: String) -> Bool {
    let values = range.split(whereSeparator: "<>=".contains).map { value(of: $0.trimmed) }
    let comparisons = range.split { !"<>=".contains($0) }
    guard values.count == comparisons.count + 1 else { return false }
    return values[0] != nil
      && comparisons.indices.allSatisfy { index in
        guard let left = values[index], let right = values[index + 1] else { return false }
        return comparisons[index].contains(left < right ? "<" : left > right ? ">" : "=")
      }
  }

  private func value(of term: String) -> Double? {
    let features = ["width": size.width, "height": size.height, "aspect-ratio": size.width / size.height, "color": 8]
    let ratio = term.split(separator: "/").compactMap { Double($0.trimmed) }
    return features[term] ?? (ratio.count == 2 ? ratio[0] / ratio[1] : SVGStyle().length(term, whole: 0))
  }
}
