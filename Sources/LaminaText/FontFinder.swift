import LaminaSupport
import Synchronization

/// Finds installed fonts with fontconfig.
final class FontFinder: @unchecked Sendable {
  struct Request: Hashable {
    var families: [String]
    var weight: Double
    var isItalic: Bool
    /// A character that the font should have.
    var scalar: Unicode.Scalar?
    /// Whether the names are of single fonts, such as "NotoSans-Bold", as Illustrator writes them.
    var hasPostScriptNames = false
  }

  struct Match {
    var key: Typeface.Key
    var families: [String]
  }

  private typealias Name = UnsafePointer<CChar>
  private let makePattern, makeCharacterSet: @convention(c) () -> Handle
  private let destroyPattern, destroyCharacterSet, addDefaults: @convention(c) (Handle) -> Void
  private let addString: @convention(c) (Handle, Name, Name) -> Int32
  private let addInteger: @convention(c) (Handle, Name, Int32) -> Int32
  private let addBoolean: @convention(c) (Handle, Name, Int32) -> Int32
  private let addCharacterSet: @convention(c) (Handle, Name, Handle) -> Int32
  private let addCharacter: @convention(c) (Handle, UInt32) -> Int32
  private let substitute: @convention(c) (Handle, Handle, Int32) -> Int32
  private let match: @convention(c) (Handle, Handle, UnsafeMutablePointer<Int32>) -> Handle
  private let getString: @convention(c) (Handle, Name, Int32, UnsafeMutablePointer<Name?>) -> Int32
  private let getInteger: @convention(c) (Handle, Name, Int32, UnsafeMutablePointer<Int32>) -> Int32
  private let weightFromCSS: @convention(c) (Int32) -> Int32
  private let matches = Mutex<[Request: Match]>([:])

  static let shared = Result { try FontFinder() }

  private init() throws {
    let library = try DynamicLibrary(
      "fontconfig", versions: [1], package: "libfontconfig1", neededFor: "finding a font by name")
    makePattern = try library.function("FcPatternCreate")
    makeCharacterSet = try library.function("FcCharSetCreate")
    destroyPattern = try library.function("FcPatternDestroy")
    destroyCharacterSet = try library.function("FcCharSetDestroy")
    addDefaults = try library.function("FcDefaultSubstitute")
    addString = try library.function("FcPatternAddString")
    addInteger = try library.function("FcPatternAddInteger")
    addBoolean = try library.function("FcPatternAddBool")
    addCharacterSet = try library.function("FcPatternAddCharSet")
    addCharacter = try library.function("FcCharSetAddChar")
    substitute = try library.function("FcConfigSubstitute")
    match = try library.function("FcFontMatch")
    getString = try library.function("FcPatternGetString")
    getInteger = try library.function("FcPatternGetInteger")
    weightFromCSS = try library.function("FcWeightFromOpenType")
  }

  func find(_ request: Request) throws -> Match {
    try matches.withLock { matches in
      if matches.count > 8192 { matches = [:] }
      guard let match = matches[request] ?? search(request) else {
        throw LaminaError("text needs a font, and none is installed (on Debian: apt-get install fonts-dejavu-core)")
      }
      matches[request] = match
      return match
    }
  }

  private func search(_ request: Request) -> Match? {
    let (pattern, characters) = (makePattern(), makeCharacterSet())
    defer {
      destroyPattern(pattern)
      destroyCharacterSet(characters)
    }
    for family in request.families {
      _ = addString(pattern, request.hasPostScriptNames ? "postscriptname" : "family", family)
    }
    _ = addInteger(pattern, "weight", weightFromCSS(Int32(request.weight.integer(1, 1000))))
    _ = addInteger(pattern, "slant", request.isItalic ? 100 : 0)
    _ = addBoolean(pattern, "scalable", 1)
    // Without a language, the locale would choose.
    _ = addString(pattern, "lang", request.families.first == "emoji" ? "und-zsye" : "en")
    if let scalar = request.scalar {
      _ = addCharacter(characters, scalar.value)
      _ = addCharacterSet(pattern, "charset", characters)
    }
    _ = substitute(nil, pattern, 0)
    addDefaults(pattern)
    var status: Int32 = 0
    guard let font = match(nil, pattern, &status) else { return nil }
    defer { destroyPattern(font) }
    func string(_ name: String, _ index: Int32 = 0) -> String? {
      var value: Name?
      return getString(font, name, index, &value) == 0 ? value.map { String(cString: $0) } : nil
    }
    func integer(_ name: String) -> Int32 {
      var value: Int32 = 0
      return getInteger(font, name, 0, &value) == 0 ? value : 0
    }
    // A rule of the system may claim a slant that only a matrix would give; the style's name is the font's own.
    let style = string("style")?.lowercased().split(separator: " ") ?? []
    let leans = style.contains { $0.hasSuffix("italic") || $0.hasSuffix("oblique") || $0 == "it" }
    return string("file").map { file in
      let key = Typeface.Key(
        file: file, index: UInt32(bitPattern: integer("index")),
        weight: request.hasPostScriptNames ? nil : Float(request.weight),
        isSlanted: request.isItalic && !leans)
      return Match(
        key: key, families: (0..<8).compactMap { string(request.hasPostScriptNames ? "postscriptname" : "family", $0) })
    }
  }
}
