import LaminaSupport

/// It only unpacks web fonts. fontconfig needs it, so it is there wherever that is.
struct FreeType: SystemLibrary {
  private let start: @convention(c) (UnsafeMutablePointer<Handle>) -> Int32
  private let finish: @convention(c) (Handle) -> Int32
  private let openFace: @convention(c) (Handle, UnsafePointer<UInt8>?, Int, Int, UnsafeMutablePointer<Handle>) -> Int32
  private let loadTable:
    @convention(c) (Handle, UInt, Int, UnsafeMutablePointer<UInt8>?, UnsafeMutablePointer<UInt>) -> Int32

  static let source = DynamicLibrary.Source("freetype", version: 6, package: "libfreetype6", neededFor: "a WOFF font")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    start = try library.function("FT_Init_FreeType")
    finish = try library.function("FT_Done_FreeType")
    openFace = try library.function("FT_New_Memory_Face")
    loadTable = try library.function("FT_Load_Sfnt_Table")
  }

  /// The TrueType or OpenType file within a WOFF or WOFF2 file.
  func unpack(_ packed: [UInt8]) throws -> [UInt8] {
    var library: Handle = nil
    guard start(&library) == 0 else { throw LaminaError("FreeType is out of memory", kind: .system) }
    return try packed.withUnsafeBufferPointer { packed in
      defer { _ = finish(library) }
      let wholeFile: UInt = 0
      var face: Handle = nil
      var size: UInt = 0
      if openFace(library, packed.baseAddress, packed.count, 0, &face) == 0,
        loadTable(face, wholeFile, 0, nil, &size) == 0
      {
        var bytes = [UInt8](repeating: 0, count: Int(size))
        if loadTable(face, wholeFile, 0, &bytes, &size) == 0 { return bytes }
      }
      throw LaminaError("damaged WOFF font")
    }
  }
}
