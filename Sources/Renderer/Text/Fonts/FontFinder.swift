import LaminaSupport
import Synchronization

/// Finds installed fonts with fontconfig.
final class FontFinder: Sendable {
  struct Request: Hashable {
    var families: [String]
    var weight: Double
    var isItalic: Bool
    var stretch: Double
    /// A BCP 47 tag. Without one, the locale would choose.
    var language = "en"
    /// A character that the font should have.
    var scalar: Unicode.Scalar?
    /// Whether the names are of single fonts, such as "NotoSans-Bold", as Illustrator writes them.
    var hasPostScriptNames = false

    init(families: [String], for font: Font) {
      self.families = families
      weight = font.weight.value.clamped(1, 1000)
      isItalic = font.isItalic
      stretch = font.stretch
    }
  }

  struct Match {
    var file: String
    var index: UInt32
    var families: [String]
  }

  private let library: Fontconfig
  private let matches = Mutex<[Request: Match]>([:])

  static let shared = Fontconfig.load().map(FontFinder.init)

  private init(library: Fontconfig) { self.library = library }

  func find(_ request: Request) throws -> Match {
    try matches.withLock { matches in
      if matches.count > 8192 { matches = [:] }
      guard let match = matches[request] ?? search(request) else {
        throw LaminaError(
          "text needs a font, and none is installed (on Debian: apt-get install fonts-dejavu-core)",
          kind: .missingDependency)
      }
      matches[request] = match
      return match
    }
  }

  /// The files of all installed fonts.
  var files: [String] {
    guard let fonts = library.getFonts(nil, Fontconfig.Code.systemFonts)?.load(as: Fontconfig.FontSet.self) else {
      return []
    }
    return UnsafeBufferPointer(start: fonts.patterns, count: Int(fonts.count)).compactMap { string("file", of: $0) }
  }

  private func string(_ field: String, _ index: Int32 = 0, of font: Handle) -> String? {
    var value: Fontconfig.Name?
    guard library.getString(font, field, index, &value) == Fontconfig.Code.found else { return nil }
    return value.map { String(cString: $0) }
  }

  private func search(_ request: Request) -> Match? {
    let pattern = library.makePattern()
    let characters = library.makeCharacterSet()
    defer {
      library.destroyPattern(pattern)
      library.destroyCharacterSet(characters)
    }
    let nameField = request.hasPostScriptNames ? "postscriptname" : "family"
    for family in request.families { _ = library.addString(pattern, nameField, family) }
    _ = library.addInteger(pattern, "weight", library.weightFromCSS(Int32(request.weight.integer(1, 1000))))
    _ = library.addInteger(pattern, "slant", request.isItalic ? Fontconfig.Code.italic : Fontconfig.Code.upright)
    _ = library.addBoolean(pattern, "scalable", 1)
    if request.stretch != 100 { _ = library.addInteger(pattern, "width", Int32(request.stretch.integer(1, 1000))) }
    _ = library.addString(
      pattern, "lang", request.families.contains("emoji") ? "und-zsye" : Self.spelling(of: request.language))
    if let scalar = request.scalar {
      _ = library.addCharacter(characters, scalar.value)
      _ = library.addCharacterSet(pattern, "charset", characters)
    }
    _ = library.substitute(nil, pattern, Fontconfig.Code.matchPattern)
    library.addDefaults(pattern)
    var status: UInt32 = 0
    guard let font = library.match(nil, pattern, &status) else { return nil }
    defer { library.destroyPattern(font) }
    guard let file = string("file", of: font) else { return nil }
    var index: Int32 = 0
    _ = library.getInteger(font, "index", 0, &index)
    let families = (0..<8).compactMap { string(nameField, $0, of: font) }
    return Match(file: file, index: UInt32(bitPattern: index), families: families)
  }

  /// fontconfig knows Chinese by region and not by script, and most other languages by their first part.
  private static func spelling(of language: String) -> String {
    let parts = language.lowercased().split(separator: "-").map(String.init)
    guard parts.first == "zh" else { return parts.first ?? "en" }
    return parts.contains("hk") ? "zh-hk" : parts.contains("hant") || parts.contains("tw") ? "zh-tw" : "zh-cn"
  }
}
