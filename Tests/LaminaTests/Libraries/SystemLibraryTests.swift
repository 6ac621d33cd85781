import Lamina
import LaminaCommand
import Testing

@testable import LaminaCodecs
@testable import LaminaImport
@testable import LaminaText

/// The compiler's errors for these conditions.
private func complaints(about conditions: [String]) throws -> String {
  let headers = [
    "expat.h", "fontconfig/fontconfig.h", "fribidi/fribidi.h", "harfbuzz/hb.h", "harfbuzz/hb-ot.h", "lcms2.h",
    "turbojpeg.h", "freetype/freetype.h", "freetype/tttables.h", "unicode/ubrk.h", "unicode/uchar.h",
    "unicode/ulistformatter.h", "unicode/unumberformatter.h", "unicode/upluralrules.h", "unicode/ureldatefmt.h",
    "webp/demux.h",
    "webp/encode.h", "libxml/HTMLparser.h", "poppler.h", "microhttpd.h",
    Files.folder(of: #filePath) + "/same_abi.h",
  ]
  let lines = headers.map { "#include <\($0)>" } + conditions.map { "static_assert(\($0), \"\($0)\");" }
  let folder = try Folder()
  try folder.write("check.cpp", lines.joined(separator: "\n").utf8)
  let includes = "-I/usr/include/freetype2 -I/usr/include/libxml2 $(pkg-config --cflags poppler-glib)"
  return try folder.run("clang++ -std=c++17 -fsyntax-only -w \(includes) check.cpp").errors
}

/// The libraries are opened at run time, so the compiler never sees their headers. Here a C++ compiler holds each
/// function's type as it was really bound, and each layout and constant, against them.
@Suite(.needs("the headers of the run-time libraries") { try complaints(about: []) == "" })
struct SystemLibraryTests {
  static let libraries: [any SystemLibrary.Type] = [
    Expat.self, Fontconfig.self, FreeType.self, FriBidi.self, HarfBuzz.self, ICU.self, LittleCMS.self, TurboJPEG.self,
    JPEGEncoder.self, WebPDecoder.self, WebPEncoder.self, HTMLEntities.self, Poppler.self, PluralRules.self,
    UnitFormats.self, MicroHTTP.self,
  ]

  /// `(A) -> B` is C++ too, once it has `auto (*)` in front.
  static func condition(_ symbol: String, is type: Any.Type) -> String {
    let spelling = "\(type)".replacing("@convention(c) ", with: "auto (*)").replacing("-> ()", with: "-> void")
    return "(same<decltype(&\(symbol)), \(spelling)>::value)"
  }

  @Test func everyFunctionHasTheTypeOfItsHeader() throws {
    let bindings = try Self.libraries.flatMap { functions in
      let library = try DynamicLibrary(functions.source)
      _ = try functions.init(library)
      return library.bindings
    }
    // So that a library or a function that this test does not reach fails it.
    let written = try Folder().run("grep -rF 'library.function(' '\(assets)/../Sources' | wc -l").output
    #expect(bindings.count == Int(written.trimmed))
    #expect(try complaints(about: bindings.map(Self.condition)) == "")
  }

  @Test func aWrongTypeIsCaught() throws {
    let wrong: [(String, Any.Type)] = [
      ("hb_face_get_upem", (@convention(c) (Handle) -> UInt).self),
      ("hb_face_get_upem", (@convention(c) (Handle) -> Int32).self),
      ("hb_face_get_upem", (@convention(c) (Handle, Handle) -> UInt32).self),
      ("hb_font_get_nominal_glyph", (@convention(c) (Handle, UInt32, UnsafeMutablePointer<UInt8>) -> Int32).self),
      ("XML_SetCharacterDataHandler", (@convention(c) (Handle, @convention(c) (Handle) -> Void) -> Void).self),
    ]
    #expect(try complaints(about: wrong.map(Self.condition)).matches(of: /error: static/).count == wrong.count)
  }

  func layout<Record>(_ name: String, _ fields: [String: PartialKeyPath<Record>]) -> [String] {
    ["sizeof(\(name)) == \(MemoryLayout<Record>.stride)"]
      + fields.flatMap { field, path in
        [
          "offsetof(\(name), \(field)) == \(MemoryLayout<Record>.offset(of: path) ?? -1)",
          "(same<decltype(\(name)::\(field)), \(type(of: path).valueType)>::value)",
        ]
      }
  }

  @Test func everyRecordHasTheLayoutOfItsHeader() throws {
    let conditions = [
      layout("hb_glyph_info_t", ["codepoint": \HarfBuzz.GlyphInfo.id, "cluster": \.cluster]),
      layout(
        "hb_glyph_position_t",
        [
          "x_advance": \HarfBuzz.GlyphPosition.xAdvance, "y_advance": \.yAdvance, "x_offset": \.xOffset,
          "y_offset": \.yOffset,
        ]),
      layout(
        "hb_font_extents_t",
        ["ascender": \HarfBuzz.FontExtents.ascender, "descender": \.descender, "line_gap": \.lineGap]),
      layout(
        "hb_glyph_extents_t",
        ["x_bearing": \HarfBuzz.GlyphExtents.left, "y_bearing": \.top, "width": \.width, "height": \.height]),
      layout(
        "hb_ot_var_axis_info_t",
        ["tag": \HarfBuzz.Axis.tag, "min_value": \.least, "default_value": \.usual, "max_value": \.most]),
      layout("hb_feature_t", ["tag": \HarfBuzz.Feature.tag, "value": \.value, "start": \.start, "end": \.end]),
      layout("FcFontSet", ["nfont": \Fontconfig.FontSet.count, "sfont": \.capacity, "fonts": \.patterns]),
      layout("WebPData", ["bytes": \WebPDecoder.Data.bytes, "size": \.size]),
    ]
    #expect(try complaints(about: conditions.flatMap { $0 }) == "")
  }

  @Test func everyConstantHasTheValueOfItsHeader() throws {
    let constants: [String: any BinaryInteger] = [
      "XML_STATUS_OK": Expat.Code.succeeded, "offsetof(htmlEntityDesc, value)": 0,
      "FcMatchPattern": Fontconfig.Code.matchPattern, "FcResultMatch": Fontconfig.Code.found,
      "FC_SLANT_ROMAN": Fontconfig.Code.upright, "FC_SLANT_ITALIC": Fontconfig.Code.italic,
      "FcSetSystem": Fontconfig.Code.systemFonts,
      "FRIBIDI_PAR_ON": FriBidi.directionOfFirstLetter, "FRIBIDI_PAR_LTR": FriBidi.leftToRight,
      "FRIBIDI_PAR_RTL": FriBidi.rightToLeft,
      "UBRK_LINE": ICU.Code.lineBreaks, "UBRK_DONE": ICU.Code.done, "U_VO_ROTATED": ICU.Code.rotated,
      "UCHAR_VERTICAL_ORIENTATION": ICU.Code.verticalOrientation,
      "WEBP_DEMUX_ABI_VERSION": WebPDecoder.interfaceVersion,
      "HB_DIRECTION_TTB": HarfBuzz.Code.topToBottom, "HB_OT_TAG_VAR_AXIS_WIDTH": HarfBuzz.Code.width,
      "HB_MEMORY_MODE_DUPLICATE": HarfBuzz.Code.copyTheBytes, "HB_DIRECTION_LTR": HarfBuzz.Code.leftToRight,
      "HB_DIRECTION_RTL": HarfBuzz.Code.rightToLeft, "HB_SCRIPT_COMMON": HarfBuzz.Code.commonScript,
      "HB_SCRIPT_INHERITED": HarfBuzz.Code.inheritedScript, "HB_SCRIPT_UNKNOWN": HarfBuzz.Code.unknownScript,
      "HB_OT_TAG_VAR_AXIS_WEIGHT": HarfBuzz.Code.weight, "HB_STYLE_TAG_ITALIC": HarfBuzz.Code.italic,
      "HB_STYLE_TAG_SLANT_ANGLE": HarfBuzz.Code.slant,
      "TYPE_RGBA_8": LittleCMS.Layout.rgba.rawValue, "TYPE_CMYK_8_REV": LittleCMS.Layout.invertedCMYK.rawValue,
      "(TYPE_GRAY_8 | EXTRA_SH(3))": LittleCMS.Layout.paddedGrey.rawValue,
      "INTENT_PERCEPTUAL": LittleCMS.perceptualIntent,
      "TJPF_RGBA": TurboJPEG.Code.rgbaPixels, "TJPF_CMYK": TurboJPEG.Code.cmykPixels,
      "TJCS_GRAY": TurboJPEG.Code.greySpace, "TJCS_CMYK": TurboJPEG.Code.cmykSpace,
      "TJCS_YCCK": TurboJPEG.Code.ycckSpace, "TJFLAG_LIMITSCANS": TurboJPEG.Code.limitScans,
      "TJSAMP_444": JPEGEncoder.Code.wholeColor, "TJSAMP_420": JPEGEncoder.Code.halvedColor,
      "TJFLAG_ACCURATEDCT": JPEGEncoder.Code.accurateTransform, "WEBP_MAX_DIMENSION": WebPEncoder.longestSide,
      "WEBP_ENCODER_ABI_VERSION >> 8": WebPEncoder.interfaceVersion >> 8,
      "sizeof(WebPConfig)": WebPEncoder.Layout.config.size,
      "offsetof(WebPConfig, lossless)": WebPEncoder.Layout.config.lossless,
      "offsetof(WebPConfig, method)": WebPEncoder.Layout.config.method,
      "sizeof(WebPPicture)": WebPEncoder.Layout.picture.size,
      "offsetof(WebPPicture, use_argb)": WebPEncoder.Layout.picture.usesARGB,
      "offsetof(WebPPicture, width)": WebPEncoder.Layout.picture.width,
      "offsetof(WebPPicture, height)": WebPEncoder.Layout.picture.height,
      "offsetof(WebPPicture, writer)": WebPEncoder.Layout.picture.writer,
      "offsetof(WebPPicture, custom_ptr)": WebPEncoder.Layout.picture.destination,
      "sizeof(WebPMemoryWriter)": WebPEncoder.Layout.writer.size,
      "offsetof(WebPMemoryWriter, mem)": WebPEncoder.Layout.writer.bytes,
      "offsetof(WebPMemoryWriter, size)": WebPEncoder.Layout.writer.count,
      "CAIRO_FORMAT_ARGB32": Poppler.pixelFormat,
      "(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC)": MicroHTTP.Code.threads,
      "MHD_OPTION_CONNECTION_LIMIT": MicroHTTP.Code.connectionLimit,
      "MHD_OPTION_CONNECTION_TIMEOUT": MicroHTTP.Code.connectionTimeout,
      "MHD_OPTION_NOTIFY_COMPLETED": MicroHTTP.Code.onCompletion,
      "MHD_OPTION_LISTEN_SOCKET": MicroHTTP.Code.listeningSocket,
      "MHD_HEADER_KIND": MicroHTTP.Code.header, "MHD_GET_ARGUMENT_KIND": MicroHTTP.Code.queryArgument,
      "MHD_RESPMEM_MUST_COPY": MicroHTTP.Code.copyTheBytes,
    ]
    #expect(try complaints(about: constants.map { "\($0) == \($1)" }) == "")
  }
}
