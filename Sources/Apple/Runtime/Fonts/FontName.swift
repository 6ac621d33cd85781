internal import Lamina

/// A name such as `SourceSans-BoldItalic`, by which iOS asks for a font.
struct FontName {
  let weight: FontWeight?
  let isItalic: Bool
  private let whole: String
  private let family: String

  /// Longer words come before those that they contain.
  private static let weights: KeyValuePairs<String, FontWeight> = [
    "ultralight": .ultraLight,
    "extralight": .thin,
    "thin": .thin,
    "light": .light,
    "medium": .medium,
    "semibold": .semibold,
    "demibold": .semibold,
    "extrabold": .heavy,
    "bold": .bold,
    "heavy": .heavy,
    "black": .black,
  ]

  init(_ name: String) {
    whole = name
    family = String(name.prefix { $0 != "-" })
    let style = name.dropFirst(family.count).lowercased()
    weight = Self.weights.first { style.contains($0.key) }?.value
    isItalic = style.contains("italic") || style.contains("oblique")
  }

  /// Nil, after a warning, if there is none.
  func installedFamily(on device: Device) -> String? {
    let spaced = family.replacing(/([a-z])([A-Z])/) { "\($0.1) \($0.2)" }
    if let found = [whole, family, spaced].first(where: device.has(family:)) { return found }
    device.warn("the font \(whole.quoted) is not installed; add it with --font or Font.register")
    return nil
  }
}
