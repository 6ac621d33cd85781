extension FileFormat {
  /// Tells the format by the content. `size` is that of the whole file, of which `bytes` may be only the start.
  package init?(of bytes: [UInt8], size: Int? = nil) {
    let start = TextEncoding.start(of: bytes).drop(while: \.isSpace)
    let found =
      Self.picture(bytes) ?? Self.model(bytes, size: size ?? bytes.count) ?? Self.container(bytes)
      ?? (start.has("{") ? Self.json(bytes) : Self.text(start))
    guard let found else { return nil }
    self = found
  }

  private static func picture(_ bytes: [UInt8]) -> FileFormat? {
    if bytes.has("PNG", at: 1), bytes.has("CgBI", at: 12) { return .xcodePNG }
    if bytes.has("PNG", at: 1) || bytes.starts(with: [0xFF, 0xD8, 0xFF]) { return .image }
    if bytes.has("GIF8") { return .gif }
    if bytes.has("RIFF"), bytes.has("WEBP", at: 8) { return .image }
    if bytes.has("ftypavi", at: 4) { return .avif }
    if ["ftyphe", "ftypmif1", "ftypmsf1"].contains(where: { bytes.has($0, at: 4) }) { return .heic }
    if bytes.starts(with: [0xFF, 0x0A]) || bytes.has("JXL ", at: 4) { return .jpegXL }
    if bytes.has("II*\0") || bytes.has("MM\0*") { return .tiff }
    if bytes.has("BM"), bytes.number(at: 6, count: 4) == 0 { return .bmp }
    if bytes.has("8BPS") { return .photoshop }
    if bytes.has("\0\0\u{1}\0"), bytes.number(at: 4, count: 2) != 0 { return .windowsIcon }
    if bytes.has("#?RADIANCE") || bytes.has("#?RGBE") { return .radiance }
    if bytes.has("v/1\u{1}") { return .openEXR }
    if bytes.has("%PDF") { return .pdf }
    if bytes.has("%!PS") || bytes.starts(with: [0xC5, 0xD0, 0xD3, 0xC6]) { return .postScript }
    return nil
  }

  private static func model(_ bytes: [UInt8], size: Int) -> FileFormat? {
    // Binary STL has no signature: only a count of triangles, of 50 bytes each, after a header of any text.
    let isBinarySTL = bytes.number(at: 80, count: 4, bigEndian: false).map { 84 + 50 * $0 == size } ?? false
    if isBinarySTL { return .stl }
    if bytes.has("glTF") { return .gltf }
    if bytes.has("Kaydara FBX") || bytes.has("; FBX") { return .fbx }
    if bytes.has("BLENDER") { return .blender }
    if bytes.has("PXR-USDC") || bytes.has("#usda") { return .usd }
    return nil
  }

  private static func container(_ bytes: [UInt8]) -> FileFormat? {
    if bytes.has("PK\u{3}\u{4}") { return .zip }
    if bytes.starts(with: [0x1F, 0x8B]) { return .gzip }
    if bytes.has("ftyp", at: 4) || bytes.starts(with: [0x1A, 0x45, 0xDF, 0xA3]) { return .video }
    return nil
  }

  private static func json(_ bytes: [UInt8]) -> FileFormat? {
    var keys: Set<String> = []
    var scanner = Scanner(TextEncoding.start(of: bytes, count: bytes.count))
    var depth = 0
    while !scanner.isAtEnd {
      let byte = scanner.current
      scanner.position += 1
      switch Unicode.Scalar(byte) {
      case "{": depth += 1
      case "}": depth -= 1
      case "\"":
        let start = scanner.position
        while !scanner.isAtEnd, !scanner.take("\"") {
          scanner.position += scanner.current == UInt8(ascii: "\\") ? 2 : 1
        }
        guard depth == 1, !scanner.isAtEnd else { continue }
        let text = scanner.bytes[start..<scanner.position - 1]
        scanner.skipSpace()
        if scanner.take(":") { keys.insert(String(decoding: text, as: UTF8.self)) }
      default: break
      }
    }
    if keys.contains("size") { return nil }
    if keys.isSuperset(of: ["fr", "op"]) || keys.isSuperset(of: ["v", "layers"]) { return .lottie }
    if keys.contains("asset") { return .gltf }
    if keys.isSuperset(of: ["elements", "appState"]) { return .excalidraw }
    return nil
  }

  private static func text(_ start: ArraySlice<UInt8>) -> FileFormat? {
    let lines = start.split { $0 == 10 || $0 == 13 }.map { String(decoding: $0, as: UTF8.self).trimmed.lowercased() }
    func hasLine(_ prefix: String) -> Bool { lines.contains { $0.hasPrefix(prefix) } }
    guard let first = lines.first else { return nil }
    if first.hasPrefix("version https://git-lfs") { return .gitLFSPointer }
    if first.hasPrefix("solid"), hasLine("facet") || hasLine("endsolid") { return .stl }
    if first == "ply" { return .ply }
    if first.hasPrefix("<!doctype html") || first.hasPrefix("<html") { return .webPage }
    if first.hasPrefix("<"), hasLine("<collada") { return .collada }
    if first.hasPrefix("<"), hasLine("<svg") || first.split(separator: "<").contains(where: { $0.hasPrefix("svg") }) {
      return .svg
    }
    return hasLine("v ") || hasLine("mtllib ") ? .obj : nil
  }
}
