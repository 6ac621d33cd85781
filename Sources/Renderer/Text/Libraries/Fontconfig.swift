import LaminaSupport

struct Fontconfig: SystemLibrary {
  typealias Name = UnsafePointer<CChar>

  enum Code {
    static let matchPattern: UInt32 = 0
    static let found: UInt32 = 0
    static let upright: Int32 = 0
    static let italic: Int32 = 100
    static let systemFonts: UInt32 = 0
  }

  struct FontSet {
    var count, capacity: Int32
    var patterns: UnsafeMutablePointer<Handle>?
  }

  let makePattern, makeCharacterSet: @convention(c) () -> Handle
  let destroyPattern, destroyCharacterSet, addDefaults: @convention(c) (Handle) -> Void
  let addString: @convention(c) (Handle, Name, Name) -> Int32
  let addInteger: @convention(c) (Handle, Name, Int32) -> Int32
  let addBoolean: @convention(c) (Handle, Name, Int32) -> Int32
  let addCharacterSet: @convention(c) (Handle, Name, Handle) -> Int32
  let addCharacter: @convention(c) (Handle, UInt32) -> Int32
  let substitute: @convention(c) (Handle, Handle, UInt32) -> Int32
  let match: @convention(c) (Handle, Handle, UnsafeMutablePointer<UInt32>) -> Handle
  let getString: @convention(c) (Handle, Name, Int32, UnsafeMutablePointer<Name?>) -> UInt32
  let getInteger: @convention(c) (Handle, Name, Int32, UnsafeMutablePointer<Int32>) -> UInt32
  let getFonts: @convention(c) (Handle, UInt32) -> Handle
  let weightFromCSS: @convention(c) (Int32) -> Int32

  static let source = DynamicLibrary.Source(
    "fontconfig", version: 1, package: "libfontconfig1", neededFor: "finding a font by name")

  init(_ library: DynamicLibrary) throws {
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
    getFonts = try library.function("FcConfigGetFonts")
    weightFromCSS = try library.function("FcWeightFromOpenType")
  }
}
