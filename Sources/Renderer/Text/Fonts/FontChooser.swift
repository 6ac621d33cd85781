import LaminaSupport

/// Looks for a font's families among a document's own fonts, the registered ones and the installed ones, in that order.
struct FontChooser {
  typealias Choices = Cache<Font, Typeface>

  let font: Font
  let registry: FontRegistry
  let warnings: Warnings
  let budget: Budget
  /// The best typefaces so far. Their warnings are not given again.
  var choices: Choices?

  private static let genericFamilies: Set = [
    "sans-serif", "sans", "serif", "monospace", "mono", "cursive", "fantasy", "system-ui",
  ]

  /// Those that are not the system's.
  func faces(of family: String) -> [FontFace] {
    let own = font.embedded?.faces(of: family, for: font) ?? []
    return own.isEmpty ? registry.fonts?.faces(of: family, for: font) ?? [] : own
  }

  func best(of families: [String]) throws -> Typeface {
    try choices?.value(for: font, weight: 1) { try search(families) } ?? search(families)
  }

  private func search(_ families: [String]) throws -> Typeface {
    if let index = families.firstIndex(where: { !faces(of: $0).isEmpty }),
      !families[..<index].contains(where: isInstalled)
    {
      return try load(faces(of: families[index])[0].key(for: font))
    }
    return try registry.usesSystemFonts ? bestInstalled(of: families) : standIn(for: families)
  }

  func load(_ key: Typeface.Key) throws -> Typeface { try Typeface.load(key, budget: budget) }

  /// An installed font that has a character.
  func installed(with scalar: Unicode.Scalar, families: [String], language: String?) -> Typeface? {
    var request = FontFinder.Request(families: families, for: font)
    request.scalar = scalar
    request.language = language ?? request.language
    guard registry.usesSystemFonts, let typeface = try? load(FontFinder.shared.get().find(request)) else { return nil }
    return typeface.has(scalar) ? typeface : nil
  }

  private func isInstalled(_ family: String) -> Bool {
    guard registry.usesSystemFonts,
      let match = try? FontFinder.shared.get().find(FontFinder.Request(families: [family], for: font))
    else { return false }
    return Self.isKnown(family, by: match)
  }

  private static func isKnown(_ family: String, by match: FontFinder.Match) -> Bool {
    genericFamilies.contains(family.lowercased()) || match.families.contains { $0.lowercased() == family.lowercased() }
  }

  private func bestInstalled(of families: [String]) throws -> Typeface {
    let finder = try FontFinder.shared.get()
    let match = try finder.find(FontFinder.Request(families: families, for: font))
    let isKnown = families.map { Self.isKnown($0, by: match) }
    var single = FontFinder.Request(families: Array(families.prefix(1)), for: font)
    single.hasPostScriptNames = true
    if isKnown.first == false, case let exact = try finder.find(single), exact.families == single.families {
      return try load(exact, setsWeight: false)
    }
    if let first = families.first, !isKnown.contains(true) {
      warnings.add("the font \(first.quoted) is not installed; \(match.families.first ?? "another") is used instead")
    }
    return try load(match)
  }

  private func standIn(for families: [String]) throws -> Typeface {
    let generic = families.map { $0.lowercased() }.first(where: Self.genericFamilies.contains)
    guard let family = registry.fonts?.family(like: generic) ?? font.embedded?.family(like: generic),
      let face = faces(of: family).first
    else {
      throw LaminaError(
        "text needs a font; the system's are turned off, so add one with \(Control.fonts)", kind: .missingDependency)
    }
    if generic == nil, let first = families.first {
      warnings.add("the font \(first.quoted) has not been added; \(family) is used instead")
    }
    return try load(face.key(for: font))
  }

  private func load(_ match: FontFinder.Match, setsWeight: Bool = true) throws -> Typeface {
    try load(Typeface.Key(source: .file(match.file), index: match.index, for: font, setsWeight: setsWeight))
  }
}
