/// Gives a property of `EnvironmentValues` a key, and accessors that use it.
enum EntryMacro {
  static func expand(_ declaration: String, isAccessor: Bool) -> String {
    guard let parts = declaration.firstMatch(of: /(?ms)^[^\/\n]*?\bvar\s+(\w+)\s*(?::([^=]+))?(?:=(.*))?\z/) else {
      return ""
    }
    let key = "__Key_\(parts.1)"
    guard !isAccessor else { return "{ get { self[\(key).self] } set { self[\(key).self] = newValue } }" }
    let value = parts.3 ?? "nil"
    let property =
      parts.2.map { "static var defaultValue: \($0)\n{\(value)\n}" } ?? "static let defaultValue = \(value)\n"
    return "private struct \(key): SwiftUI.EnvironmentKey { \(property) }"
  }
}
