/// A kind of file, told by its content, so that a refusal can say what it was given.
package struct FileFormat {
  package let name: String
  private let advice: String
  /// Whether Lamina reads it in some other place.
  private let isRead: Bool

  /// `size` is that of the whole file, of which `bytes` may be only the start.
  package init?(of bytes: [UInt8], size: Int? = nil) {
    let start = TextEncoding.utf8(from: Array(bytes.prefix(4096))).drop(while: \.isSpace)
    let found =
      Self.picture(bytes) ?? Self.model(bytes, size: size ?? bytes.count) ?? Self.container(bytes)
      ?? (start.has("{") ? Self.json(bytes) : Self.text(start))
    guard let found else { return nil }
    self = found
  }

  /// Runs `read`. If that finds the bytes malformed and they are of another format, the error says so instead.
  package static func explaining<Value>(_ bytes: [UInt8], as expected: String, _ read: () throws -> Value) throws
    -> Value
  {
    do {
      return try read()
    } catch let error as LaminaError where error.kind == .invalidInput {
      throw FileFormat(of: bytes)?.refusal(expecting: expected) ?? error
    }
  }

  /// Nil if the format is one that Lamina reads.
  package var refusal: LaminaError? {
    isRead ? nil : LaminaError("this is \(name), which Lamina does not read; \(advice)", kind: .unsupportedFormat)
  }

  /// Nil if it is what was expected.
  package func refusal(expecting expected: String) -> LaminaError? {
    guard name != expected else { return nil }
    return refusal ?? LaminaError("this is \(name), not \(expected); \(advice)", kind: .unsupportedFormat)
  }

  package static let imageName = "a PNG, JPEG or WebP image"
  package static let svgName = "an SVG drawing"
  package static let objName = "an OBJ model"
  package static let stlName = "an STL model"
  package static let gltfName = "a glTF model"
  package static let radianceName = "a Radiance HDR image"

  private init(_ name: String, advice: String, isRead: Bool = false) {
    self.isRead = isRead
    self.name = name
    self.advice = advice
  }

  private init(_ name: String, convert command: String) { self.init(name, advice: "convert it with: \(command)") }

  private init(_ name: String, shownAs key: String) {
    self.init(name, advice: "a layer shows it as its \"\(key)\"", isRead: true)
  }

  private static func picture(_ bytes: [UInt8]) -> FileFormat? {
    let magick = "magick 'IN[0]' OUT.png"
    if bytes.has("PNG", at: 1), bytes.has("CgBI", at: 12) {
      return Self("a CgBI PNG from Xcode", convert: "xcrun pngcrush -revert-iphone-optimizations IN OUT.png")
    }
    if bytes.has("PNG", at: 1) || bytes.starts(with: [0xFF, 0xD8, 0xFF]) { return Self(imageName, shownAs: "image") }
    if bytes.has("GIF8") { return Self("a GIF image", convert: magick) }
    if bytes.has("RIFF"), bytes.has("WEBP", at: 8) { return Self(imageName, shownAs: "image") }
    if bytes.has("ftypavi", at: 4) { return Self("an AVIF image", convert: "avifdec IN OUT.png") }
    if ["ftyphe", "ftypmif1", "ftypmsf1"].contains(where: { bytes.has($0, at: 4) }) {
      return Self("a HEIC image", convert: "heif-convert IN OUT.png")
    }
    if bytes.starts(with: [0xFF, 0x0A]) || bytes.has("JXL ", at: 4) {
      return Self("a JPEG XL image", convert: "djxl IN OUT.png")
    }
    if bytes.has("II*\0") || bytes.has("MM\0*") { return Self("a TIFF image", convert: magick) }
    if bytes.has("BM"), bytes.number(at: 6, count: 4) == 0 { return Self("a BMP image", convert: magick) }
    if bytes.has("8BPS") { return Self("a Photoshop document", convert: magick) }
    if bytes.has("\0\0\u{1}\0"), bytes.number(at: 4, count: 2) != 0 { return Self("a Windows icon", convert: magick) }
    if bytes.has("#?RADIANCE") || bytes.has("#?RGBE") { return Self(radianceName, shownAs: "skybox") }
    if bytes.has("v/1\u{1}") { return Self("an OpenEXR image", convert: magick) }
    if bytes.has("%PDF") { return Self("a PDF or Illustrator document", convert: "pdftocairo -svg IN OUT.svg") }
    if bytes.has("%!PS") || bytes.starts(with: [0xC5, 0xD0, 0xD3, 0xC6]) {
      return Self("a PostScript document", convert: "inkscape IN -o OUT.svg")
    }
    return nil
  }

  private static let assimp = "assimp export IN OUT.glb"

  private static func model(_ bytes: [UInt8], size: Int) -> FileFormat? {
    // Binary STL has no signature: only a count of triangles, of 50 bytes each, after a header of any text.
    let isBinarySTL = bytes.number(at: 80, count: 4, bigEndian: false).map { 84 + 50 * $0 == size } ?? false
    if isBinarySTL { return Self(stlName, shownAs: "mesh") }
    if bytes.has("glTF") { return Self(gltfName, shownAs: "mesh") }
    if bytes.has("Kaydara FBX") || bytes.has("; FBX") { return Self("an FBX model", convert: assimp) }
    if bytes.has("BLENDER") { return Self("a Blender file", advice: "export it as glTF") }
    if bytes.has("PXR-USDC") || bytes.has("#usda") { return Self("a USD scene", advice: "export it as glTF") }
    return nil
  }

  private static func container(_ bytes: [UInt8]) -> FileFormat? {
    if bytes.has("PK\u{3}\u{4}") {
      return Self("a ZIP archive, such as a .lottie, .usdz or .sketch file", advice: "export SVG, PNG or OBJ from it")
    }
    if bytes.starts(with: [0x1F, 0x8B]) {
      return Self("a compressed file", advice: "only an SVG may be; try gunzip", isRead: true)
    }
    if bytes.has("ftyp", at: 4) || bytes.starts(with: [0x1A, 0x45, 0xDF, 0xA3]) {
      return Self("a video", convert: "ffmpeg -i IN -frames:v 1 OUT.png")
    }
    return nil
  }

  private static func json(_ bytes: [UInt8]) -> FileFormat? {
    var keys: Set<String> = []
    var scanner = Scanner(TextEncoding.utf8(from: bytes))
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
    if keys.isSuperset(of: ["fr", "op"]) || keys.isSuperset(of: ["v", "layers"]) {
      return Self("a Lottie animation", advice: "export its frames as SVG or PNG")
    }
    if keys.contains("asset") { return Self(gltfName, shownAs: "mesh") }
    if keys.isSuperset(of: ["elements", "appState"]) {
      return Self("an Excalidraw drawing", advice: "export it as SVG")
    }
    return nil
  }

  private static func text(_ start: ArraySlice<UInt8>) -> FileFormat? {
    let lines = start.split { $0 == 10 || $0 == 13 }.map { String(decoding: $0, as: UTF8.self).trimmed.lowercased() }
    func hasLine(_ prefix: String) -> Bool { lines.contains { $0.hasPrefix(prefix) } }
    guard let first = lines.first else { return nil }
    if first.hasPrefix("version https://git-lfs") {
      return Self("a Git LFS pointer", advice: "get the file itself with: git lfs pull")
    }
    if first.hasPrefix("solid"), hasLine("facet") || hasLine("endsolid") {
      return Self(stlName, shownAs: "mesh")
    }
    if first == "ply" { return Self("a PLY model", convert: assimp) }
    if first.hasPrefix("<!doctype html") || first.hasPrefix("<html") {
      return Self("a web page", advice: "save the picture on it as a file of its own")
    }
    if first.hasPrefix("<"), hasLine("<collada") { return Self("a COLLADA model", convert: assimp) }
    if first.hasPrefix("<"), hasLine("<svg") || first.split(separator: "<").contains(where: { $0.hasPrefix("svg") }) {
      return Self(svgName, shownAs: "svg")
    }
    return hasLine("v ") || hasLine("mtllib ") ? Self(objName, shownAs: "mesh") : nil
  }
}
