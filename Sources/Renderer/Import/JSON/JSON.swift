import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// A JSON value that knows where it was written.
struct JSON: Sendable {
  enum Value: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([(key: String, value: JSON)])
    case track(Track)
  }

  var value: Value
  /// The byte of its text at which the first value of a row was filled in. It is short so as to take no more memory.
  var rowValueStart: UInt16?
  /// The byte at which it starts. Values that come from elsewhere have distinct negative ones.
  var offset: Int

  var members: [(key: String, value: JSON)] { if case .object(let members) = value { members } else { [] } }
  var elements: [JSON] { if case .array(let elements) = value { elements } else { [] } }
  var isObject: Bool { if case .object = value { true } else { false } }
  var text: String? { if case .string(let text) = value { text } else { nil } }

  /// A null member counts as absent.
  subscript(key: String) -> JSON? {
    guard let member = members.first(where: { $0.key == key })?.value else { return nil }
    if case .null = member.value { return nil }
    return member
  }

  /// Replaces what a dotted key reaches, and makes the objects on the way.
  mutating func set(_ keys: ArraySlice<String>, to new: JSON) throws {
    guard let key = keys.first else {
      self = new
      return
    }
    switch value {
    case .array(var elements):
      guard let index = Int(key), elements.indices.contains(index) else {
        throw new.failure("there is no element \(key.quoted) to change")
      }
      try elements[index].set(keys.dropFirst(), to: new)
      value = .array(elements)
    case .object(var members):
      let index = members.firstIndex { $0.key == key } ?? members.count
      if index == members.count { members.append((key, JSON(value: .object([]), offset: new.offset))) }
      try members[index].value.set(keys.dropFirst(), to: new)
      value = .object(members)
    default: throw new.failure("\(key.quoted) cannot be set inside \(kind)")
    }
  }

  /// The way from this value down to the one at an offset, such as `layers[2].fill`.
  func place(of target: Int) -> String? {
    if offset == target { return "" }
    for (key, member) in members {
      if let rest = member.place(of: target) { return "." + key + rest }
    }
    for (index, element) in elements.enumerated() {
      if let rest = element.place(of: target) { return "[\(index)]" + rest }
    }
    return nil
  }

  var kind: String {
    switch value {
    case .null: "null"
    case .bool(let flag): String(flag)
    case .number(let number): "the number \(number.text)"
    case .string(let text): "the text \(text.quoted)"
    case .array(let elements): "a list of \(elements.count)"
    case .object: "an object"
    case .track: "an animated value"
    }
  }
}

extension ClosedRange<Double> {
  static var all: Self { -Double.infinity...Double.infinity }
  static var lengths: Self { 0...Double.infinity }
  static var positive: Self { Double.leastNormalMagnitude...Double.infinity }
}

/// What is wrong with the value at an offset.
struct JSONError: Error {
  var offset: Int
  var cause: String
  var kind = LaminaError.Kind.invalidInput
}

// Reading a value as what a scene needs, or saying why not.
extension JSON {
  func failure(_ cause: String) -> JSONError { JSONError(offset: offset, cause: cause) }
  func failure(_ error: LaminaError) -> JSONError {
    JSONError(offset: offset, cause: error.description, kind: error.kind)
  }
  func mismatch(_ expected: String) -> JSONError { failure("expected \(expected), found \(kind)") }

  /// Blames this value for any error that has no place yet.
  func blaming<Result>(_ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch let error as LaminaError {
      throw failure(error)
    }
  }

  func number(in range: ClosedRange<Double> = .all) throws -> Double {
    guard case .number(let number) = value else { throw mismatch("a number") }
    guard !range.contains(number) else { return number }
    let rule =
      range.upperBound.isFinite
      ? "be from \(range.lowerBound.text) to \(range.upperBound.text)"
      : range.lowerBound == 0
        ? "not be negative" : range.lowerBound < 1 ? "be above 0" : "be at least \(range.lowerBound.text)"
    throw failure("must \(rule), and is \(number.text)")
  }

  func length() throws -> Double { try number(in: .lengths) }
  func positive() throws -> Double { try number(in: .positive) }
  func fraction() throws -> Double { try number(in: 0...1) }

  func integer(atLeast least: Double) throws -> Int {
    let number = try number(in: least...Double.infinity)
    if number != number.rounded() { throw mismatch("a whole number") }
    return number.rounded().integer(0, 1 << 50)
  }

  func bool() throws -> Bool {
    guard case .bool(let flag) = value else { throw mismatch("true or false") }
    return flag
  }

  func string() throws -> String {
    guard let text else { throw mismatch("text in quotes") }
    return text
  }

  func list() throws -> [JSON] {
    guard case .array(let elements) = value else { throw mismatch("a list") }
    return elements
  }

  /// A list with one element for each name.
  func tuple(_ names: String...) throws -> [JSON] {
    guard case .array(let elements) = value, elements.count == names.count else {
      throw mismatch("[\(names.joined(separator: ", "))]")
    }
    return elements
  }

  func color() throws -> Color {
    guard let text else { throw mismatch("a colour") }
    return try ColorMigration.color(text) ?? blaming { try Color(css: text) }
  }

  func path() throws -> Path {
    try blaming { try Path(svgData: string()) }
  }

  func transform(size: Size?) throws -> TransformList {
    try blaming { try TransformList(string(), size: size) }
  }

  func effects() throws -> [Layer.Effect] {
    try blaming { try [Layer.Effect](css: ColorMigration.respelled(string())) }
  }

  func choice<Value>(among options: KeyValuePairs<String, Value>) throws -> Value { try choice(options.map { $0 }) }

  func choice<Choice: RawRepresentable<String> & CaseIterable>() throws -> Choice {
    try choice(Choice.allCases.map { ($0.rawValue, $0) })
  }

  private func choice<Value>(_ options: [(key: String, value: Value)]) throws -> Value {
    let text = try string()
    guard let option = options.first(where: { $0.key == text }) else {
      throw failure("unknown value \(text.quoted)\(suggestion(for: text, among: options.map(\.key)))")
    }
    return option.value
  }

  func require(_ key: String) throws -> JSON {
    guard let member = self[key] else { throw failure("\"\(key)\" is missing") }
    return member
  }

  func check(as object: SceneSchema.Object) throws {
    guard case .object(let members) = value else { throw mismatch("an object") }
    for (key, member) in members where !object.names.contains(key) {
      throw member.failure("unknown key \(key.quoted)\(suggestion(for: key, among: object.keys.map(\.name)))")
    }
  }
}
