import LaminaSupport

/// A font, and the others that stand in for the characters that it lacks.
struct FontStack {
  let primary: Typeface
  private var request: FontFinder.Request
  /// The emoji fonts of the list, which serve emoji alone.
  private var emojiFamilies: [String] = []
  /// Whether one of them heads the list, and so also draws signs that could be either text or emoji.
  private var prefersEmoji = false
  private let warnings: Warnings
  /// Those found so far, tried first so that a run of one script keeps one look.
  private var fallbacks: [Typeface] = []

  private static let genericFamilies: Set = [
    "sans-serif", "sans", "serif", "monospace", "mono", "cursive", "fantasy", "system-ui",
  ]

  init(_ font: Font, warnings: Warnings) throws {
    self.warnings = warnings
    request = FontFinder.Request(
      families: ["sans-serif"], weight: font.weight.value.clamped(1, 1000), isItalic: font.isItalic)
    switch font.source {
    case .file(let path):
      let weight = font.weight == .regular ? nil : Float(request.weight)
      primary = try Typeface.load(Typeface.Key(file: path, weight: weight, isItalic: font.isItalic))
    case .families(let families):
      // One emoji family anywhere in a request makes fontconfig answer with an emoji font, whatever else is asked for.
      emojiFamilies = families.filter(Self.isEmojiFamily)
      prefersEmoji = families.first.map(Self.isEmojiFamily) ?? false
      if emojiFamilies.count < families.count { request.families = families.filter { !Self.isEmojiFamily($0) } }
      primary = try Self.best(for: request, warnings: warnings)
    }
  }

  private static func isEmojiFamily(_ name: String) -> Bool {
    ["emoji", "openmoji", "joypixels"].contains(where: name.lowercased().has(part:))
  }

  private static func best(for request: FontFinder.Request, warnings: Warnings) throws -> Typeface {
    let finder = try FontFinder.shared.get()
    let match = try finder.find(request)
    let known = genericFamilies.union(match.families.map { $0.lowercased() })
    let isKnown = request.families.map { known.contains($0.lowercased()) }
    var single = request
    single.families = Array(request.families.prefix(1))
    single.hasPostScriptNames = true
    if isKnown.first == false, case let exact = try finder.find(single), exact.families == single.families {
      return try Typeface.load(exact.key)
    }
    if let first = request.families.first, !isKnown.contains(true) {
      warnings.add("the font \(first.quoted) is not installed; \(match.families.first ?? "another") is used instead")
    }
    return try Typeface.load(match.key)
  }

  mutating func typeface(for character: Character) -> Typeface {
    // Unicode's tables are slow, and most text needs none of them.
    if let byte = character.asciiValue, primary.has(Unicode.Scalar(byte)) { return primary }
    let needed = character.unicodeScalars.filter {
      !$0.properties.isDefaultIgnorableCodePoint && !$0.properties.isWhitespace
    }
    guard let base = needed.first else { return primary }
    let isSign =
      prefersEmoji && !base.isASCII && base.properties.isEmoji && !character.unicodeScalars.contains("\u{FE0E}")
    if character.isEmoji || isSign, let emoji = find(base, families: emojiFamilies + ["emoji", "Noto Color Emoji"]) {
      return emoji
    }
    if let known = ([primary] + fallbacks).first(where: { needed.allSatisfy($0.has) }) { return known }
    let missing = needed.first { !primary.has($0) } ?? base
    guard let found = find(missing, families: request.families) else {
      let digits = String(missing.value, radix: 16, uppercase: true)
      warnings.add(
        "no installed font has the character U+" + String(repeating: "0", count: max(4 - digits.count, 0)) + digits)
      return primary
    }
    if !fallbacks.contains(where: { $0 === found }) { fallbacks.append(found) }
    return found.has(base) ? found : primary
  }

  private func find(_ scalar: Unicode.Scalar, families: [String]) -> Typeface? {
    var request = request
    request.scalar = scalar
    request.families = families
    guard let typeface = try? Typeface.load(FontFinder.shared.get().find(request).key) else { return nil }
    return typeface.has(scalar) ? typeface : nil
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
