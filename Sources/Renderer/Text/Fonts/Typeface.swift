import LaminaGeometry
import LaminaSupport
import Synchronization

/// One font of a file, in one style. Its measures are in ems, with y down.
final class Typeface: Sendable {
  struct Key: Hashable {
    var source: FontFile
    /// As `OpenFont` takes it.
    var index: UInt32
    var variations: [UInt32: Float]
    /// A font that is not bold or does not lean by itself is then thickened or slanted.
    var isBold, isItalic: Bool
    /// A file that has been replaced is read again.
    var version: [Int] = []

    /// Without `setsWeight`, a variable font keeps its own.
    init(source: FontFile, index: UInt32 = 0, for font: Font, setsWeight: Bool = true) {
      self.source = source
      self.index = index
      variations = setsWeight ? [HarfBuzz.Code.weight: Float(font.weight.value.clamped(1, 1000))] : [:]
      if font.stretch != 100 { variations[HarfBuzz.Code.width] = Float(font.stretch) }
      for (axis, value) in font.variations { variations[HarfBuzz.Code.tag(axis)] = Float(value.clamped(-1e6, 1e6)) }
      isBold = font.weight.value >= Typeface.leastBoldWeight && font.variations["wght"] == nil
      isItalic = font.isItalic
    }
  }

  let font: OpenFont
  let metrics: FontMetrics
  let hasColor: Bool
  let em: Double
  private let colors: ColorTable?
  private let isThickened, isSlanted: Bool
  private let glyphs = Mutex<[UInt32: Glyph]>([:])

  static let leastBoldWeight = 600.0
  /// On each side of a stem. That is about what browsers add, and like them it leaves the advances alone.
  private static let thickening = 0.02
  private static let slant = 0.2
  private static let bytesPerStep = 3

  private static let loaded = Mutex<[Key: Typeface]>([:])

  /// Each style holds a copy of its file, so thousands of styles must not be had for nothing.
  static func load(_ key: Key, budget: Budget) throws -> Typeface {
    var key = key
    if case .file(let path) = key.source { key.version = Files.version(of: path) }
    return try loaded.withLock { loaded in
      if let typeface = loaded[key] { return typeface }
      if loaded.count >= 64 { loaded = [:] }
      let data = try key.source.load()
      try budget.spend(data.size / bytesPerStep, of: .work, on: "the text has too many fonts and styles")
      let typeface = try Typeface(key, data: data)
      loaded[key] = typeface
      return typeface
    }
  }

  private init(_ key: Key, data: FontData) throws {
    font = try OpenFont(data, index: key.index, name: key.source.name)
    font.vary(by: key.variations, fromInstance: key.index >> 16)
    em = font.unitsPerEm
    // The font itself is asked. fontconfig gives style names in the user's language, and may claim a slant that only
    // a matrix would give.
    isSlanted = key.isItalic && !font.leans
    isThickened = key.isBold && font.style(HarfBuzz.Code.weight) < Self.leastBoldWeight
    metrics = FontMetrics(of: font)
    hasColor = font.hasColor
    colors = ColorTable(of: font)
  }

  func has(_ scalar: Unicode.Scalar) -> Bool { font.glyph(for: scalar) != nil }

  func glyph(_ id: UInt32) -> Glyph {
    glyphs.withLock { glyphs in
      let glyph = glyphs[id] ?? art(of: id).map(Glyph.art) ?? .outline(GlyphRun.Outline(outline(of: id)))
      glyphs[id] = glyph
      return glyph
    }
  }

  private func outline(of id: UInt32) -> Path {
    let path = isThickened ? font.outline(of: id).thickened(by: Self.thickening * em) : font.outline(of: id)
    return path.applying(Transform2D(a: 1 / em, b: 0, c: isSlanted ? -Self.slant / em : 0, d: 1 / em, tx: 0, ty: 0))
  }

  private func art(of id: UInt32) -> GlyphArt? {
    if let colors, colors.entry(for: Int(id)) != nil { return .painted(colors, glyph: Int(id)) }
    let png = font.harfBuzz.bytes(taking: font.harfBuzz.glyphPNG(font.handle, id))
    guard !png.isEmpty, let frame = font.frame(of: id) else { return nil }
    return .bitmap(GlyphBitmap(png: png), Box(frame).applying(Transform2D(scaleX: 1 / em, y: 1 / em)).rect)
  }
}
