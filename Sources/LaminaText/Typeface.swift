import LaminaGeometry
import LaminaSupport
import Synchronization

/// One font of a file. Its measures are in ems, with y down.
final class Typeface: @unchecked Sendable {
  struct Key: Hashable {
    var file: String
    /// Which font of a collection, and from bit 16 on, which named instance of a variable font, counted from 1.
    var index: UInt32 = 0
    /// For a variable font.
    var weight: Float?
    /// A font that does not lean by itself is then slanted.
    var isItalic = false
    /// A file that has been replaced is read again.
    var version: [Int] = []
  }

  struct PlacedGlyph {
    var id: UInt32
    /// The index of the first character that it stands for.
    var cluster: Int
    var offset: Point
    var advance: Double
  }

  let ascent, descent, lineGap: Double
  private let harfBuzz: HarfBuzz
  private let font: Handle
  private let em: Double
  private let isSlanted: Bool
  private let glyphs = Mutex<[UInt32: Glyph]>([:])

  private static let loaded = Mutex<[Key: Typeface]>([:])

  static func load(_ key: Key) throws -> Typeface {
    var key = key
    key.version = Files.version(of: key.file)
    return try loaded.withLock { loaded in
      if let typeface = loaded[key] { return typeface }
      if loaded.count >= 64 { loaded = [:] }
      let typeface = try Typeface(key)
      loaded[key] = typeface
      return typeface
    }
  }

  private init(_ key: Key) throws {
    let harfBuzz = try HarfBuzz.shared.get()
    var limits = Limits()
    limits.fileBytes = 1 << 30
    let bytes = try Files.readReferenced(key.file, limits: limits)
    let blob = harfBuzz.makeBlob(bytes, UInt32(bytes.count), HarfBuzz.Code.copyTheBytes, nil, nil)
    let face = harfBuzz.makeFace(blob, key.index)
    defer {
      harfBuzz.destroyFace(face)
      harfBuzz.destroyBlob(blob)
    }
    guard harfBuzz.glyphCount(face) > 0 else {
      let hint = bytes.starts(with: "wOF".utf8) ? "; unpack this WOFF file with woff2_decompress or fontTools" : ""
      throw LaminaError(
        "\(key.file) is not a TrueType or OpenType font\(hint)", kind: hint.isEmpty ? .invalidInput : .unsupportedFormat
      )
    }
    self.harfBuzz = harfBuzz
    font = harfBuzz.makeFont(face)
    em = Double(max(harfBuzz.unitsPerEm(face), 1))
    if case let coordinates = Self.coordinates(of: key, in: face, harfBuzz: harfBuzz), !coordinates.isEmpty {
      harfBuzz.setCoordinates(font, coordinates, UInt32(coordinates.count))
    }
    // The font itself is asked. fontconfig gives style names in the user's language, and may claim a slant that only
    // a matrix would give.
    let leans = harfBuzz.style(font, HarfBuzz.Code.italic) != 0 || harfBuzz.style(font, HarfBuzz.Code.slant) != 0
    isSlanted = key.isItalic && !leans
    var extents = HarfBuzz.FontExtents()
    _ = harfBuzz.fontExtents(font, &extents)
    ascent = Double(extents.ascender) / em
    descent = -Double(extents.descender) / em
    lineGap = Double(extents.lineGap) / em
  }

  /// Where a variable font stands on each axis. Setting the weight alone would undo a named instance's slant and width.
  private static func coordinates(of key: Key, in face: Handle, harfBuzz: HarfBuzz) -> [Float] {
    var count = harfBuzz.axisCount(face)
    guard count > 0 else { return [] }
    var axes = [HarfBuzz.Axis](repeating: HarfBuzz.Axis(), count: Int(count))
    _ = harfBuzz.axes(face, 0, &count, &axes)
    var coordinates = axes.map(\.usual)
    if case let instance = key.index >> 16, instance > 0 {
      _ = harfBuzz.instanceCoordinates(face, instance - 1, &count, &coordinates)
    }
    if let weight = key.weight, let axis = axes.firstIndex(where: { $0.tag == HarfBuzz.Code.weight }) {
      coordinates[axis] = weight
    }
    return coordinates
  }

  deinit { harfBuzz.destroyFont(font) }

  func has(_ scalar: Unicode.Scalar) -> Bool {
    var glyph: UInt32 = 0
    return harfBuzz.nominalGlyph(font, scalar.value, &glyph) != 0
  }

  /// The glyphs of part of a paragraph, from left to right. The rest is context, for letters that join.
  func shape(_ text: [UInt32], range: Range<Int>, isRightToLeft: Bool) -> [PlacedGlyph] {
    let buffer = harfBuzz.makeBuffer()
    defer { harfBuzz.destroyBuffer(buffer) }
    harfBuzz.addText(buffer, text, Int32(text.count), UInt32(range.lowerBound), Int32(range.count))
    harfBuzz.setDirection(buffer, isRightToLeft ? HarfBuzz.Code.rightToLeft : HarfBuzz.Code.leftToRight)
    harfBuzz.setLanguage(buffer, harfBuzz.language)
    harfBuzz.guessProperties(buffer)
    harfBuzz.shape(font, buffer, nil, 0)
    var count: UInt32 = 0
    guard let infos = harfBuzz.glyphInfos(buffer, &count), let places = harfBuzz.glyphPositions(buffer, &count) else {
      return []
    }
    return (0..<Int(count)).map { index in
      let info = infos.assumingMemoryBound(to: HarfBuzz.GlyphInfo.self)[index]
      let place = places.assumingMemoryBound(to: HarfBuzz.GlyphPosition.self)[index]
      return PlacedGlyph(
        id: info.id, cluster: Int(info.cluster),
        offset: Point(Double(place.xOffset), -Double(place.yOffset)) * (1 / em),
        advance: Double(place.xAdvance) / em)
    }
  }

  func glyph(_ id: UInt32) -> Glyph {
    glyphs.withLock { glyphs in
      let glyph = glyphs[id] ?? bitmap(of: id) ?? .outline(GlyphRun.Outline(outline(of: id)))
      glyphs[id] = glyph
      return glyph
    }
  }

  private func outline(of id: UInt32) -> Path {
    var path = Path()
    withUnsafeMutablePointer(to: &path) { harfBuzz.drawGlyph(font, id, harfBuzz.pen, $0) }
    return path.applying(Transform2D(a: 1 / em, b: 0, c: isSlanted ? -0.2 / em : 0, d: 1 / em, tx: 0, ty: 0))
  }

  private func bitmap(of id: UInt32) -> Glyph? {
    let blob = harfBuzz.glyphPNG(font, id)
    defer { harfBuzz.destroyBlob(blob) }
    var size: UInt32 = 0
    var extents = HarfBuzz.GlyphExtents()
    guard let data = harfBuzz.blobData(blob, &size), size > 0, harfBuzz.glyphExtents(font, id, &extents) != 0 else {
      return nil
    }
    let box = [extents.left, extents.top, extents.width, extents.height].map { Double($0) / em }
    return .bitmap(
      GlyphBitmap(png: Array(UnsafeBufferPointer(start: data, count: Int(size)))),
      Rect(x: box[0], y: -box[1], width: box[2], height: -box[3]))
  }
}

/// What a glyph looks like, in ems from its origin.
enum Glyph: Sendable {
  case outline(GlyphRun.Outline)
  case bitmap(GlyphBitmap, Rect)
}

/// A colour glyph's PNG file. There is one object for each glyph of a font, so it is told by identity.
package final class GlyphBitmap: Hashable, Sendable {
  package let png: [UInt8]

  init(png: [UInt8]) { self.png = png }

  package static func == (a: GlyphBitmap, b: GlyphBitmap) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
