import LaminaGeometry
import LaminaSupport

/// A glTF file's JSON, and the bytes that it refers to.
final class GLTFFile {
  let root: JSON
  let assets: Assets
  private let referrer: Referrer
  /// A GLB file's own buffer.
  private let embedded: [UInt8]?
  private var buffers: [Int: [UInt8]] = [:]

  init(root: JSON, embedded: [UInt8]?, folder: String?, assets: Assets) {
    self.root = root
    self.embedded = embedded
    self.assets = assets
    referrer = .model(in: folder)
  }

  /// The JSON and the buffer of a GLB file. Any other is all JSON.
  static func chunks(of bytes: [UInt8]) throws -> (json: [UInt8], buffer: [UInt8]?) {
    guard bytes.has("glTF") else { return (bytes, nil) }
    guard bytes.number(at: 4, count: 4, bigEndian: false) != 1 else { throw oldVersion }
    var found: (json: [UInt8]?, buffer: [UInt8]?)
    var offset = 12
    while found.buffer == nil, let length = bytes.number(at: offset, count: 4, bigEndian: false) {
      guard offset + 8 + length <= bytes.count else { throw LaminaError("the GLB file is cut short") }
      let chunk = bytes[offset + 8..<offset + 8 + length]
      // Some writers pad the text with zeros.
      if bytes.has("JSON", at: offset + 4), found.json == nil { found.json = Array(chunk.prefix { $0 != 0 }) }
      if bytes.has("BIN", at: offset + 4) { found.buffer = Array(chunk) }
      offset += 8 + length
    }
    guard let json = found.json else { throw LaminaError("the GLB file has no JSON chunk") }
    return (json, found.buffer)
  }

  static let oldVersion = LaminaError(
    "this is glTF 1, and only 2 is read; convert it with: assimp export IN OUT.glb", kind: .unsupportedFormat)

  /// What an index names in one of the file's lists.
  func item(_ index: JSON, in list: String) throws -> JSON {
    let items = root[list]?.elements ?? []
    let number = try index.integer(atLeast: 0)
    guard number < items.count else { throw index.failure("there is no \(list)[\(number)]") }
    guard items[number].isObject else { throw items[number].mismatch("an object") }
    return items[number]
  }

  func bytes(at uri: JSON) throws -> [UInt8] {
    let address = try uri.string()
    return try naming(address.hasPrefix("data:") ? "data" : address.quoted) {
      try assets.read(address: address, from: referrer).bytes
    }
  }

  func bytes(ofView index: JSON) throws -> ArraySlice<UInt8> {
    let view = try item(index, in: "bufferViews")
    let buffer = try item(view.require("buffer"), in: "buffers")
    if buffers[buffer.offset] == nil {
      buffers[buffer.offset] = try buffer["uri"].map { uri in try uri.blaming { try bytes(at: uri) } } ?? embedded
      try assets.budget.spend(buffers[buffer.offset]?.count ?? 0, of: .work, on: "the model's buffers together")
    }
    guard let all = buffers[buffer.offset] else { throw buffer.failure("\"uri\" is missing") }
    let start = try view["byteOffset"]?.integer(atLeast: 0) ?? 0
    let end = try start + view.require("byteLength").integer(atLeast: 0)
    guard end <= all.count else { throw view.failure("it ends at byte \(end) of a buffer of \(all.count)") }
    return all[start..<end]
  }
}

extension JSON {
  /// Exactly so many numbers.
  func numbers(_ count: Int) throws -> [Double] {
    guard elements.count == count else { throw mismatch("a list of \(count) numbers") }
    return try elements.map { try $0.number() }
  }
}
