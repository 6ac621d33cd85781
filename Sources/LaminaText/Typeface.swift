import LaminaGeometry
import LaminaSupport
import Synchronization

/// One font of a file. Its measures are in ems, with y down.
final class Typeface: @unchecked Sendable {
  struct Key: Hashable {
    var file: String
    var index: UInt32 = 0
    /// For a variable font.
    var weight: Float?
    var isSlanted = false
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
    let copyTheBytes: Int32 = 0
    let blob = harfBuzz.makeBlob(bytes, UInt32(bytes.count), copyTheBytes, nil, nil)
    let face = harfBuzz.makeFace(blob, key.index)
    defer {
      harfBuzz.destroyFace(face)
      harfBuzz.destroyBlob(blob)
    }
    guard harfBuzz.glyphCount(face) > 0 else {
      let hint = bytes.starts(with: "wOF".utf8) ? "; unpack this WOFF file with woff2_decompress or fontTools" : ""
      throw LaminaError("\(key.file) is not a TrueType or OpenType font\(hint)")
    }
    (self.harfBuzz, font, isSlanted) = (harfBuzz, harfBuzz.makeFont(face), key.isSlanted)
    em = Double(max(harfBuzz.unitsPerEm(face), 1))
    let weightAxis: UInt32 = 0x7767_6874
    if let weight = key.weight { harfBuzz.setVariations(font, [weightAxis, weight.bitPattern], 1) }
    var extents = [Int32](repeating: 0, count: 12)
    _ = harfBuzz.fontExtents(font, &extents)
    (ascent, descent, lineGap) = (Double(extents[0]) / em, -Double(extents[1]) / em, Double(extents[2]) / em)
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
    harfBuzz.setDirection(buffer, isRightToLeft ? 5 : 4)
    harfBuzz.setLanguage(buffer, harfBuzz.language)
    harfBuzz.guessProperties(buffer)
    harfBuzz.shape(font, buffer, nil, 0)
    var count: UInt32 = 0
    guard let infos = harfBuzz.glyphInfos(buffer, &count), let places = harfBuzz.glyphPositions(buffer, &count) else {
      return []
    }
    return (0..<Int(count)).map { index in
      let (info, place) = (infos + 5 * index, places + 5 * index)
      return PlacedGlyph(
        id: UInt32(bitPattern: info[0]), cluster: Int(info[2]),
        offset: Point(Double(place[2]), -Double(place[3])) * (1 / em),
        advance: Double(place[0]) / em)
    }
  }

  func glyph(_ id: UInt32) -> Glyph {
    glyphs.withLock { glyphs in
      let glyph = glyphs[id] ?? bitmap(of: id) ?? .outline(outline(of: id))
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
    var (size, extents) = (UInt32(0), [Int32](repeating: 0, count: 4))
    guard let data = harfBuzz.blobData(blob, &size), size > 0, harfBuzz.glyphExtents(font, id, &extents) != 0 else {
      return nil
    }
    let box = extents.map { Double($0) / em }
    return .bitmap(
      png: Array(UnsafeBufferPointer(start: data, count: Int(size))),
      Rect(x: box[0], y: -box[1], width: box[2], height: -box[3]))
  }
}

/// What a glyph looks like, in ems from its origin.
enum Glyph: Sendable {
  case outline(Path)
  case bitmap(png: [UInt8], Rect)
}
