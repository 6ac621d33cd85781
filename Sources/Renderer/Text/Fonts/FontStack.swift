import LaminaSupport

/// A font, and the others that stand in for the characters that it lacks.
final class FontStack {
  let primary: Typeface
  private let chooser: FontChooser
  private let language: String?
  private var families = ["sans-serif"]
  /// The emoji fonts of the list, which serve emoji alone.
  private var emojiFamilies: [String] = []
  /// Whether one of them heads the list, and so also draws signs that could be either text or emoji.
  private var prefersEmoji = false
  /// Those found so far, tried first so that a run of one script keeps one look.
  private var fallbacks: [Typeface] = []
  private var chosen: [[Unicode.Scalar]: Typeface] = [:]

  /// The fonts that are not the system's: those of the list first, and then all that are registered.
  private lazy var ownFaces = (families + emojiFamilies + (chooser.registry.fonts?.families ?? [])).flatMap(
    chooser.faces)

  init(_ chooser: FontChooser, language: String?) throws {
    self.chooser = chooser
    self.language = language
    switch chooser.font.source {
    case .file(let path):
      let font = chooser.font
      primary = try chooser.load(Typeface.Key(source: .file(path), for: font, setsWeight: font.weight != .regular))
    case .families(let listed):
      // One emoji family anywhere in a request makes fontconfig answer with an emoji font, whatever else is asked for.
      emojiFamilies = listed.filter(Self.isEmojiFamily)
      prefersEmoji = !listed.isEmpty && listed.first == emojiFamilies.first
      if emojiFamilies.count < listed.count {
        families = listed.filter { [emojiFamilies] in !emojiFamilies.contains($0) }
      }
      primary = try chooser.best(of: families)
    }
  }

  private static func isEmojiFamily(_ name: String) -> Bool {
    ["emoji", "openmoji", "joypixels"].contains(where: name.lowercased().has(part:))
  }

  func typeface(for character: Character) -> Typeface {
    // Unicode's tables are slow, and most text needs none of them.
    if let byte = character.asciiValue, primary.has(Unicode.Scalar(byte)) { return primary }
    let scalars = Array(character.unicodeScalars)
    let typeface = chosen[scalars] ?? choose(for: character)
    chosen[scalars] = typeface
    return typeface
  }

  private func choose(for character: Character) -> Typeface {
    let needed = character.unicodeScalars.filter {
      !$0.properties.isDefaultIgnorableCodePoint && !$0.properties.isWhitespace
    }
    guard let base = needed.first else { return primary }
    let isSign =
      prefersEmoji && !base.isASCII && base.properties.isEmoji && !character.unicodeScalars.contains("\u{FE0E}")
    if character.isEmoji || isSign, let emoji = emoji(with: base) { return emoji }
    if let known = ([primary] + fallbacks).first(where: { needed.allSatisfy($0.has) }) { return known }
    let missing = needed.first { !primary.has($0) } ?? base
    guard
      let found = own(ownFaces, with: missing)
        ?? chooser.installed(with: missing, families: families, language: language)
    else {
      let digits = String(missing.value, radix: 16, uppercase: true)
      let code = "U+" + String(repeating: "0", count: max(4 - digits.count, 0)) + digits
      chooser.warnings.add(
        "no \(chooser.registry.usesSystemFonts ? "installed" : "added") font has the character \(code)")
      return primary
    }
    if !fallbacks.contains(where: { $0 === found }) { fallbacks.append(found) }
    return found.has(base) ? found : primary
  }

  private func emoji(with scalar: Unicode.Scalar) -> Typeface? {
    if primary.hasColor, primary.has(scalar) { return primary }
    let found =
      own(emojiFamilies.flatMap(chooser.faces) + ownFaces.filter(\.hasColor), with: scalar)
      ?? chooser.installed(with: scalar, families: emojiFamilies + ["emoji", "Noto Color Emoji"], language: nil)
    guard let found, !found.hasColor, found.font.hasTable("SVG ") else { return found }
    chooser.warnings.add(
      "a font's colour glyphs in SVG form are not drawn; another font's, or its plain ones, are used")
    return chooser.installed(with: scalar, families: ["Noto Color Emoji"], language: nil) ?? found
  }

  private func own(_ faces: [FontFace], with scalar: Unicode.Scalar) -> Typeface? {
    faces.lazy.compactMap { [chooser] in try? chooser.load($0.key(for: chooser.font)) }.first { $0.has(scalar) }
  }
}

extension Character {
  /// Whether it is meant as a picture. Variation selectors 15 and 16 ask for text and for emoji.
  var isEmoji: Bool {
    guard let first = unicodeScalars.first, first.properties.isEmoji, !unicodeScalars.contains("\u{FE0E}") else {
      return false
    }
    return first.properties.isEmojiPresentation
      || unicodeScalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiModifier }
  }
}
