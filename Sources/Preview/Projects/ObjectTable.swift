import Foundation
import LaminaSupport

/// The objects of a `project.pbxproj`, which name each other by their IDs.
struct ObjectTable {
  struct Object {
    let id: String
    fileprivate let fields: [String: Any]

    var kind: String? { self["isa"] }

    subscript(key: String) -> String? { fields[key] as? String }

    /// A single value is a list of one.
    func list(_ key: String) -> [String] { Self.list(fields[key]) }

    /// A list among its values is joined with spaces.
    func table(_ key: String) -> [String: String] {
      (fields[key] as? [String: Any] ?? [:]).mapValues { Self.list($0).joined(separator: " ") }
    }

    private static func list(_ value: Any?) -> [String] {
      (value as? [Any] ?? [value as Any]).compactMap { $0 as? String }
    }
  }

  let root: Object
  private let objects: [String: Any]

  /// Foundation's reader calls itself for each level, and a project has five.
  private static let deepest = 200

  init(_ bytes: [UInt8]) throws {
    guard bytes.firstRange(of: "\n<<<<<<< ".utf8) == nil else { throw LaminaError("it has a merge conflict") }
    guard Self.depth(of: bytes) <= Self.deepest else { throw LaminaError("it is nested too deeply") }
    guard let list = try? PropertyListSerialization.propertyList(from: Data(bytes), format: nil) as? [String: Any]
    else {
      throw LaminaError("it is not a property list")
    }
    guard let objects = list["objects"] as? [String: Any], let id = list["rootObject"] as? String,
      let fields = objects[id] as? [String: Any]
    else { throw LaminaError("it has no root object") }
    self.objects = objects
    root = Object(id: id, fields: fields)
  }

  /// Those that a field names. As in Xcode, an ID that names nothing is passed over.
  func objects(_ key: String, of object: Object) -> [Object] {
    object.list(key).compactMap { id in (objects[id] as? [String: Any]).map { Object(id: id, fields: $0) } }
  }

  /// Of brackets outside strings and comments, or of the elements of XML.
  private static func depth(of bytes: [UInt8]) -> Int {
    var rest = bytes[...]
    var depth = 0
    var deepest = 0
    func take(_ marks: String...) -> Bool {
      guard let mark = marks.first(where: { rest.starts(with: $0.utf8) }) else { return false }
      rest.removeFirst(mark.utf8.count)
      return true
    }
    func skip(past end: String, escapes: Bool = false) {
      while !rest.isEmpty, !take(end) { rest = rest.dropFirst(escapes && rest.first == UInt8(ascii: "\\") ? 2 : 1) }
    }
    while let byte = rest.first {
      if !"(){}</\"'".utf8.contains(byte) {
        rest.removeFirst()
      } else if take("(", "{", "<array", "<dict") {
        depth += take("/>") ? 0 : 1
        deepest = max(deepest, depth)
      } else if take(")", "}", "</array", "</dict") {
        depth -= 1
      } else if take("/*") {
        skip(past: "*/")
      } else if take("//") {
        skip(past: "\n")
      } else {
        rest.removeFirst()
        if "\"'".utf8.contains(byte) { skip(past: String(UnicodeScalar(byte)), escapes: true) }
      }
    }
    return deepest
  }
}
