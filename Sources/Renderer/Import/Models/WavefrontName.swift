import LaminaSupport

/// The name of a material or a file, which is the rest of a line of OBJ or MTL.
struct WavefrontName: Hashable {
  /// The formats have no encoding, so a material is found by its bytes.
  private let bytes: ArraySlice<UInt8>

  /// Names such as "Material #25" are common, so a comment starts only at a "#" that stands alone.
  init(_ scanner: inout Scanner) {
    let line = scanner.bytes
    let comment = line.indices.dropFirst(max(scanner.position, 1)).first {
      line[$0] == UInt8(ascii: "#") && line[$0 - 1].isSpace && line[($0 + 1)...].first?.isSpace != false
    }
    var rest = Scanner(Array(line[scanner.position..<(comment ?? line.count)]))
    let range = rest.trimmedRange { _ in true }
    bytes = rest.bytes[range]
  }

  private init(bytes: ArraySlice<UInt8>) { self.bytes = bytes }

  /// What it is if any "#" starts a comment.
  var beforeHash: WavefrontName {
    var start = bytes.prefix { $0 != UInt8(ascii: "#") }
    while start.last?.isSpace == true { start.removeLast() }
    return WavefrontName(bytes: start)
  }

  var text: String { String(decoding: bytes, as: UTF8.self) }

  func checkAsFileName() throws {
    guard String(validating: bytes, as: UTF8.self) == nil else { return }
    throw LaminaError("the name is not UTF-8; save the file that gives it as UTF-8")
  }
}
