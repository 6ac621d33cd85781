import LaminaGeometry
import LaminaSupport

/// The functions of HarfBuzz that Lamina calls.
struct HarfBuzz: @unchecked Sendable {
  typealias Count = UnsafeMutablePointer<UInt32>

  let makeBlob: @convention(c) (UnsafeRawPointer, UInt32, Int32, Handle, Handle) -> Handle
  let blobData: @convention(c) (Handle, Count) -> UnsafePointer<UInt8>?
  let destroyBlob: @convention(c) (Handle) -> Void
  let makeFace: @convention(c) (Handle, UInt32) -> Handle
  let destroyFace: @convention(c) (Handle) -> Void
  let glyphCount: @convention(c) (Handle) -> UInt32
  let unitsPerEm: @convention(c) (Handle) -> UInt32
  let makeFont: @convention(c) (Handle) -> Handle
  let destroyFont: @convention(c) (Handle) -> Void
  let setVariations: @convention(c) (Handle, UnsafeRawPointer, UInt32) -> Void
  let fontExtents: @convention(c) (Handle, UnsafeMutablePointer<Int32>) -> Int32
  let glyphExtents: @convention(c) (Handle, UInt32, UnsafeMutablePointer<Int32>) -> Int32
  let nominalGlyph: @convention(c) (Handle, UInt32, Count) -> Int32
  let glyphPNG: @convention(c) (Handle, UInt32) -> Handle
  let drawGlyph: @convention(c) (Handle, UInt32, Handle, Handle) -> Void
  let makeBuffer: @convention(c) () -> Handle
  let destroyBuffer: @convention(c) (Handle) -> Void
  let addText: @convention(c) (Handle, UnsafePointer<UInt32>, Int32, UInt32, Int32) -> Void
  let setDirection: @convention(c) (Handle, UInt32) -> Void
  let setLanguage: @convention(c) (Handle, Handle) -> Void
  let guessProperties: @convention(c) (Handle) -> Void
  let shape: @convention(c) (Handle, Handle, Handle, UInt32) -> Void
  /// Both give records of five 32-bit words.
  let glyphInfos, glyphPositions: @convention(c) (Handle, Count) -> UnsafePointer<Int32>?
  private let scriptOf: @convention(c) (Handle, UInt32) -> UInt32
  private let unicode: Handle
  /// "Undetermined", so that the process's locale has no say in shaping.
  let language: Handle
  /// Callbacks that draw into the `Path` that they are given.
  let pen: Handle

  static let shared = Result { try HarfBuzz() }

  private init() throws {
    let library = try DynamicLibrary("harfbuzz", versions: [0], package: "libharfbuzz0b", neededFor: "text")
    makeBlob = try library.function("hb_blob_create")
    blobData = try library.function("hb_blob_get_data")
    destroyBlob = try library.function("hb_blob_destroy")
    makeFace = try library.function("hb_face_create")
    destroyFace = try library.function("hb_face_destroy")
    glyphCount = try library.function("hb_face_get_glyph_count")
    unitsPerEm = try library.function("hb_face_get_upem")
    makeFont = try library.function("hb_font_create")
    destroyFont = try library.function("hb_font_destroy")
    setVariations = try library.function("hb_font_set_variations")
    fontExtents = try library.function("hb_font_get_h_extents")
    glyphExtents = try library.function("hb_font_get_glyph_extents")
    nominalGlyph = try library.function("hb_font_get_nominal_glyph")
    glyphPNG = try library.function("hb_ot_color_glyph_reference_png")
    drawGlyph = try library.function("hb_font_draw_glyph", "hb_font_get_glyph_shape")
    makeBuffer = try library.function("hb_buffer_create")
    destroyBuffer = try library.function("hb_buffer_destroy")
    addText = try library.function("hb_buffer_add_utf32")
    setDirection = try library.function("hb_buffer_set_direction")
    setLanguage = try library.function("hb_buffer_set_language")
    guessProperties = try library.function("hb_buffer_guess_segment_properties")
    shape = try library.function("hb_shape")
    glyphInfos = try library.function("hb_buffer_get_glyph_infos")
    glyphPositions = try library.function("hb_buffer_get_glyph_positions")
    scriptOf = try library.function("hb_unicode_script")
    unicode = (try library.function("hb_unicode_funcs_get_default") as @convention(c) () -> Handle)()
    language =
      (try library.function("hb_language_from_string") as @convention(c) (UnsafePointer<CChar>, Int32) -> Handle)(
        "und", -1)
    pen = try Self.makePen(library)
  }

  /// The script of a character, or nil for one that takes that of its neighbours.
  func script(of scalar: Unicode.Scalar) -> UInt32? {
    let (common, inherited, unknown): (UInt32, UInt32, UInt32) = (0x5A79_7979, 0x5A69_6E68, 0x5A7A_7A7A)
    let script = scriptOf(unicode, scalar.value)
    return [common, inherited, unknown].contains(script) ? nil : script
  }

  private static func makePen(_ library: DynamicLibrary) throws -> Handle {
    let pen = (try library.function("hb_draw_funcs_create") as @convention(c) () -> Handle)()
    func set<Callback>(_ step: String, _ callback: Callback) throws {
      let setter: @convention(c) (Handle, UnsafeRawPointer, Handle, Handle) -> Void = try library.function(
        "hb_draw_funcs_set_\(step)_func")
      setter(pen, unsafeBitCast(callback, to: UnsafeRawPointer.self), nil, nil)
    }
    let move: @convention(c) (Handle, Handle, Handle, Float, Float) -> Void = {
      path($1)?.pointee.move(to: point($3, $4))
    }
    let line: @convention(c) (Handle, Handle, Handle, Float, Float) -> Void = {
      path($1)?.pointee.addLine(to: point($3, $4))
    }
    let quad: @convention(c) (Handle, Handle, Handle, Float, Float, Float, Float) -> Void = {
      path($1)?.pointee.addQuadCurve(to: point($5, $6), control: point($3, $4))
    }
    let cubic: @convention(c) (Handle, Handle, Handle, Float, Float, Float, Float, Float, Float) -> Void = {
      path($1)?.pointee.addCurve(to: point($7, $8), control1: point($3, $4), control2: point($5, $6))
    }
    let close: @convention(c) (Handle, Handle) -> Void = { path($1)?.pointee.closeSubpath() }
    try set("move_to", move)
    try set("line_to", line)
    try set("quadratic_to", quad)
    try set("cubic_to", cubic)
    try set("close_path", close)
    return pen
  }
}

private func path(_ data: Handle) -> UnsafeMutablePointer<Path>? { data?.assumingMemoryBound(to: Path.self) }

/// Fonts have y up.
private func point(_ x: Float, _ y: Float) -> Point { Point(Double(x), Double(-y)) }
