import LaminaSupport

extension Table {
  /// A list of objects, one object, or an object on each line.
  init(json bytes: [UInt8], limits: Limits) throws {
    var reader = JSONRows(limits: limits)
    let lines = bytes.split(separator: bytes.contains(10) ? 10 : 13, omittingEmptySubsequences: false)
    do {
      var source = SceneSource(bytes: bytes, settings: [:])
      try source.load(limits: limits)
      var line = 0
      for json in (try? source.root.list()) ?? [source.root] {
        while lines[line].endIndex < json.offset { line += 1 }
        reader.add(json, in: bytes, line: line + 1)
      }
    } catch let error as LaminaError where error.kind == .invalidInput {
      let isObject = { (line: ArraySlice<UInt8>) in line.first == UInt8(ascii: "{") && line.contains(UInt8(ascii: ":"))
      }
      guard bytes.first(where: { !$0.isSpace }) != UInt8(ascii: "["), lines.count(where: isObject) > 1 else {
        throw error
      }
      for (number, line) in zip(1..., lines) where !line.allSatisfy(\.isSpace) && !line.has("//") {
        try reader.add(Array(line), line: number)
      }
    }
    self.init(columns: Columns(reader.names), rows: reader.rows)
  }
}

private struct JSONRows {
  let limits: Limits
  private(set) var rows: [(line: Int, values: Result<(Columns, [Row.Value]), LaminaError>)] = []
  /// Of all rows together. A row that lacks one has an empty value.
  private(set) var names: [String] = []
  private var seen: Set<String> = []
  private var shapes: [[String]: Columns] = [:]

  init(limits: Limits) { self.limits = limits }

  mutating func add(_ bytes: [UInt8], line: Int) throws {
    do {
      add(try JSONParser.parse(bytes, limits: limits), in: bytes, line: line)
    } catch let error as JSONError {
      rows.append((line, .failure(LaminaError(error.cause, kind: error.kind))))
    }
  }

  mutating func add(_ json: JSON, in bytes: [UInt8], line: Int) {
    guard case .record(let columns, let values) = value(of: json, in: bytes) else {
      return rows.append((line, .failure(LaminaError("expected an object, found \(json.kind)"))))
    }
    guard !values.isEmpty else { return }
    names += columns.names.filter { seen.insert(Columns.plain($0)).inserted }
    rows.append((line, .success((columns, values))))
  }

  private mutating func value(of json: JSON, in bytes: [UInt8]) -> Row.Value {
    switch json.value {
    case .null, .track: return .text("")
    case .bool(let flag): return .text(String(flag))
    case .string(let text): return .text(text)
    case .number:
      // As a `Double`, a long id would lose digits, and a price its last zero.
      return .text(
        String(decoding: bytes[json.offset...].prefix { $0.isDigit || "+-.eE".utf8.contains($0) }, as: UTF8.self))
    case .array(let elements): return .list(elements.map { value(of: $0, in: bytes) })
    case .object(let members):
      let keys = members.map(\.key)
      let columns = shapes[keys] ?? Columns(keys)
      shapes[keys] = columns
      return .record(columns, members.map { value(of: $0.value, in: bytes) })
    }
  }
}
