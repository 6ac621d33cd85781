import LaminaSupport

/// Fills a row's values into a scene's JSON, and leaves out or repeats the layers that have `when` or `each`.
///
/// It works on parsed values, so nothing in a row can become part of the scene's structure.
struct TemplateFiller {
  let row: Row
  let budget: Budget
  /// Within an `each`.
  var item: Row.Value?

  private static let itemName = "item"
  /// Under any other key, a placeholder that is the whole string may stand for a number or a flag.
  private static let textKeys = SceneSource.textKeys.union(["mesh", "skybox", "environment"])
  private static let workPerValue = 60

  /// The columns that a scene asks for, and where.
  static func columns(in json: JSON, hasItem: Bool = false) -> [(name: String, place: JSON)] {
    func isColumn(_ name: String, hasItem: Bool) -> Bool { !hasItem || path(inItem: name) == nil }
    let inner = hasItem || json["each"] != nil
    var found = Placeholders(json.text ?? "").names.filter { isColumn($0, hasItem: hasItem) }.map {
      (name: $0, place: json)
    }
    for (key, value) in json.members {
      if key == "each" || key == "when", let name = value.text.map(bare) {
        if isColumn(name, hasItem: key == "each" ? hasItem : inner) { found.append((name, value)) }
      } else {
        found += columns(in: value, hasItem: inner)
      }
    }
    return found + json.elements.flatMap { columns(in: $0, hasItem: hasItem) }
  }

  func filled(_ json: JSON, key: String = "") throws -> JSON {
    try json.blaming { try budget.spend(Self.workPerValue, of: .work, on: "the filling in of the scene") }
    var result = json
    switch json.value {
    case .string(let text) where text.utf8.contains(UInt8(ascii: "{")):
      let placeholders = Placeholders(text)
      result.value = try json.blaming { try value(for: placeholders, isText: Self.textKeys.contains(key)) }
      result.rowValueStart = Self.startOfFirstValue(in: placeholders).map(UInt16.init(clamping:))
    case .array(let elements):
      result.value = .array(try elements.flatMap { try key == "layers" ? copies(ofLayer: $0) : [filled($0, key: key)] })
    case .object(let members):
      result.value = .object(
        try members.map { name, value in
          guard name != "mask" else { return (name, try mask(value)) }
          // Keyframes are values of the key that they animate, which may be dotted.
          let own = name == "values" ? key : name.split(separator: ".").last.map(String.init) ?? name
          return (name, try filled(value, key: own))
        })
    default: break
    }
    return result
  }

  private func mask(_ json: JSON) throws -> JSON {
    if let each = json["each"] { throw each.failure("a layer has one mask; repeat the mask's sublayers") }
    return try copies(ofLayer: json).first ?? JSON(value: .null, offset: json.offset)
  }

  private func copies(ofLayer json: JSON) throws -> [JSON] {
    guard json.isObject else { return [json] }
    var layer = json
    layer.value = .object(json.members.filter { $0.key != "each" && $0.key != "when" })
    let items: [Row.Value?] = try json["each"].map { try value(named: Self.bare($0.string())).items } ?? [item]
    return try items.compactMap { item in
      try json.blaming { try budget.spend(1, of: .layers, on: "the scene has too many layers") }
      let filler = TemplateFiller(row: row, budget: budget, item: item)
      if let when = json["when"], try filler.value(named: Self.bare(when.string())).isEmptyOrFalse { return nil }
      return try filler.filled(layer)
    }
  }

  private func value(for placeholders: Placeholders, isText: Bool) throws -> JSON.Value {
    let text = try placeholders.filled { name in
      let text = value(named: name).text
      try budget.spend(text.utf8.count, of: .work, on: "the filling in of the scene")
      return text
    }
    guard !isText, placeholders.onlyName != nil else { return .string(text) }
    var scanner = Scanner(text.trimmed)
    if let number = scanner.number(), scanner.isAtEnd { return .number(number) }
    return Bool(text.trimmed.lowercased()).map(JSON.Value.bool) ?? .string(text)
  }

  private func value(named name: String) -> Row.Value {
    guard let item, let path = Self.path(inItem: name) else { return row.value(named: name) }
    return path.isEmpty ? item : item.value(named: path)
  }

  private static func startOfFirstValue(in placeholders: Placeholders) -> Int? {
    guard !placeholders.names.isEmpty else { return nil }
    guard case .text(let fixed) = placeholders.parts.first else { return 0 }
    return fixed.utf8.count
  }

  /// What follows "item" and a dot. Nil for any other name.
  private static func path(inItem name: String) -> String? {
    let first = name.prefix { $0 != "." }
    return first.lowercased() == itemName ? String(name.dropFirst(first.count + 1)) : nil
  }

  /// `when` and `each` take a column's name, which people also write in braces.
  private static func bare(_ name: String) -> String { Placeholders(name).onlyName ?? name.trimmed }
}
