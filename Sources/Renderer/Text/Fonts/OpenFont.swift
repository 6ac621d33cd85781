import LaminaGeometry
import LaminaSupport

/// Owns HarfBuzz's objects for one font of a file. Its measures are in the font's own units.
final class OpenFont: @unchecked Sendable {
  let harfBuzz: HarfBuzz
  let handle: Handle
  private let face: Handle
  /// How many fonts its file has.
  let siblings: Int

  /// From bit 16 on, `index` holds a named instance of a variable font, counted from 1.
  init(_ data: FontData, index: UInt32, name: String) throws {
    harfBuzz = try HarfBuzz.shared.get()
    let blob = harfBuzz.makeBlob(data.bytes, UInt32(data.bytes.count), HarfBuzz.Code.copyTheBytes, nil, nil)
    siblings = Int(harfBuzz.faceCount(blob))
    face = harfBuzz.makeFace(blob, index)
    handle = harfBuzz.makeFont(face)
    harfBuzz.destroyBlob(blob)
    guard harfBuzz.glyphCount(face) > 0 else {
      let format = FileFormat(of: data.bytes)?.refusal(expecting: "a font")
      throw format.map { LaminaError("\(name): \($0)", kind: $0.kind) }
        ?? LaminaError("\(name) is not a TrueType, OpenType or WOFF font")
    }
  }

  deinit {
    harfBuzz.destroyFont(handle)
    harfBuzz.destroyFace(face)
  }

  var unitsPerEm: Double { Double(max(harfBuzz.unitsPerEm(face), 1)) }

  var axes: [HarfBuzz.Axis] {
    var count = harfBuzz.axisCount(face)
    var axes = [HarfBuzz.Axis](repeating: HarfBuzz.Axis(), count: Int(count))
    if count > 0 { _ = harfBuzz.axes(face, 0, &count, &axes) }
    return axes
  }

  /// Moves a variable font along some axes. Setting those alone would undo a named instance's slant and width.
  func vary(by variations: [UInt32: Float], fromInstance instance: UInt32) {
    guard case let axes = axes, !axes.isEmpty else { return }
    var coordinates = axes.map(\.usual)
    var count = UInt32(axes.count)
    if instance > 0 { _ = harfBuzz.instanceCoordinates(face, instance - 1, &count, &coordinates) }
    harfBuzz.setCoordinates(handle, zip(axes, coordinates).map { variations[$0.tag] ?? $1 }, UInt32(axes.count))
  }

  func style(_ tag: UInt32) -> Double { Double(harfBuzz.style(handle, tag)) }

  var leans: Bool { style(HarfBuzz.Code.italic) != 0 || style(HarfBuzz.Code.slant) != 0 }

  /// Empty if it has none.
  func table(_ tag: String) -> [UInt8] { harfBuzz.bytes(taking: harfBuzz.table(face, HarfBuzz.Code.tag(tag))) }

  func hasTable(_ tag: String) -> Bool {
    let blob = harfBuzz.table(face, HarfBuzz.Code.tag(tag))
    defer { harfBuzz.destroyBlob(blob) }
    var size: UInt32 = 0
    return harfBuzz.blobData(blob, &size) != nil && size > 0
  }

  var hasColor: Bool { ["COLR", "CBDT", "sbix"].contains(where: hasTable) }

  /// In English.
  func name(_ id: UInt32) -> String? {
    var text = [UInt8](repeating: 0, count: 256)
    var size = UInt32(text.count)
    _ = harfBuzz.name(face, id, nil, &size, &text)
    return size > 0 ? String(decoding: text.prefix(Int(size)), as: UTF8.self) : nil
  }

  func metric(_ tag: String) -> Double? {
    var value: Int32 = 0
    return harfBuzz.metric(handle, HarfBuzz.Code.tag(tag), &value) != 0 && value != 0 ? Double(value) : nil
  }

  func glyph(for scalar: Unicode.Scalar) -> UInt32? {
    var glyph: UInt32 = 0
    return harfBuzz.nominalGlyph(handle, scalar.value, &glyph) != 0 ? glyph : nil
  }

  /// With y down.
  func outline(of id: UInt32) -> Path {
    var path = Path()
    withUnsafeMutablePointer(to: &path) { harfBuzz.drawGlyph(handle, id, harfBuzz.pen, $0) }
    return path
  }

  /// With y down.
  func frame(of id: UInt32) -> Rect? {
    var box = HarfBuzz.GlyphExtents()
    guard harfBuzz.glyphExtents(handle, id, &box) != 0 else { return nil }
    return Rect(x: Double(box.left), y: -Double(box.top), width: Double(box.width), height: -Double(box.height))
  }
}
