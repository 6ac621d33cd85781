import LaminaSupport

/// A scene's JSON with the `--set` changes made, and the means to say where in it an error lies.
struct SceneSource: Sendable {
  private let bytes: [UInt8]
  private let settings: [(key: String, value: String)]
  private(set) var root = JSON(value: .null, offset: -1 << 40)

  /// Keys whose value is taken as it is, even if it looks like JSON.
  static let textKeys: Set = ["text", "name", "image", "svg", "family", "file", "language", "when", "each"]

  init(bytes: [UInt8], settings: [String: String]) {
    self.bytes = bytes
    self.settings = settings.sorted { $0.key < $1.key }
  }

  init(scene data: [UInt8], assets: Assets) throws {
    let bytes = try TextEncoding.utf8(from: data)
    guard let first = bytes.first(where: { !$0.isSpace }) else { throw LaminaError("the file is empty") }
    guard "{/[".utf8.contains(first) else {
      throw LaminaError("this is not a scene (JSON), an SVG, a model, a PNG, a JPEG or a WebP")
    }
    self.init(bytes: bytes, settings: assets.options.settings)
    try load(limits: assets.limits)
  }

  /// Throws if the scene asks for a column that is not there.
  func check(against columns: Columns) throws {
    try explaining {
      for (name, place) in TemplateFiller.columns(in: root) { try place.blaming { try columns.check(name) } }
    }
  }

  mutating func fill(with row: Row, limits: Limits) throws {
    root = try explaining { try TemplateFiller(row: row, budget: Budget(limits)).filled(root) }
  }

  mutating func load(limits: Limits) throws {
    var root = try explaining { try JSONParser.parse(bytes, limits: limits) }
    for (index, (target, text)) in settings.enumerated() {
      let isText = target.split(separator: ".").last.map { Self.textKeys.contains(String($0)) } ?? false
      let parsed = isText ? nil : try? JSONParser.parse(Array(text.utf8), limits: limits, fixedOffset: -1 - index)
      let value = parsed ?? JSON(value: .string(text), offset: -1 - index)
      var names: [String] = []
      try explaining {
        guard try !Self.apply(value, to: target, below: &root, names: &names) else { return }
        let name = String(target.prefix { $0 != "." })
        throw value.failure(
          name == target
            ? "write LAYER.PROPERTY=VALUE" : "no layer is named \(name.quoted)\(suggestion(for: name, among: names))")
      }
    }
    self.root = root
  }

  /// Changes every layer of that name, and returns whether there was one.
  private static func apply(_ value: JSON, to target: String, below json: inout JSON, names: inout [String]) throws
    -> Bool
  {
    var found = false
    if var sublayers = json["layers"], case .array(var layers) = sublayers.value {
      for index in layers.indices {
        found = try apply(value, to: target, below: &layers[index], names: &names) || found
      }
      sublayers.value = .array(layers)
      try json.set(["layers"], to: sublayers)
    }
    if var mask = json["mask"] {
      found = try apply(value, to: target, below: &mask, names: &names) || found
      try json.set(["mask"], to: mask)
    }
    guard let name = json["name"]?.text else { return found }
    names.append(name)
    guard target.hasPrefix(name + "."), case let property = String(target.dropFirst(name.count + 1)) else {
      return found
    }
    try json.set(property.split(separator: ".", omittingEmptySubsequences: false).map(String.init)[...], to: value)
    // An animation would hide the new value.
    for (key, _) in json["animate"]?.members ?? []
    where (key + ".").hasPrefix(property + ".") || property.hasPrefix(key + ".") {
      try json.set(["animate", key], to: JSON(value: .null, offset: value.offset))
    }
    return true
  }

  func explaining<Value>(_ body: () throws -> Value) throws -> Value {
    do {
      return try body()
    } catch let error as JSONError {
      guard error.offset >= 0 else {
        throw LaminaError("\(Control.setting(settings[-1 - error.offset].key)): \(error.cause)", kind: error.kind)
      }
      let before = bytes.prefix(error.offset)
      let lineStart = before.lastIndex(of: 10).map { $0 + 1 } ?? 0
      let position =
        "line \(before.count { $0 == 10 } + 1), column \(before[lineStart...].count { $0 & 0xC0 != 0x80 } + 1)"
      let place = root.place(of: error.offset)?.drop { $0 == "." } ?? ""
      throw LaminaError("\(place.isEmpty ? position : "\(place) (\(position))"): \(error.cause)", kind: error.kind)
    }
  }
}
