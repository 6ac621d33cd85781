import Foundation
import LaminaSupport

/// A Swift file as it was when it was read. Nothing reads it again, so a later save changes nothing.
struct SourceFile {
  let path: String
  let text: String

  init(_ path: String, limits: Limits) throws {
    guard let text = String(validating: try Files.read(path, limits: limits), as: UTF8.self) else {
      throw LaminaError("\(path) is not UTF-8, as Swift source must be")
    }
    self.path = path
    self.text = text
  }

  /// The path by which the compiler knows it. `#sourceLocation` takes no escapes, so what would need one is replaced.
  var compiledPath: String { path.replacing(/["\\\p{Control}]/.matchingSemantics(.unicodeScalar), with: "?") }

  /// Whether a path from the compiler means this file. It may have changed a relative one's spelling.
  func isNamed(_ name: String) -> Bool {
    URL(fileURLWithPath: name).standardized.path == URL(fileURLWithPath: compiledPath).standardized.path
  }

  /// What is compiled in its place. No flag makes `os(iOS)` true, so that condition is rewritten.
  var compiledText: String {
    let body = String(text.trimmingPrefix("\u{FEFF}"))
    let forIOS =
      body.contains("os(iOS)")
      ? body.replacing(/#(?:else)?if\b.*/) { $0.output.replacing("os(iOS)", with: "os(Linux)") } : body
    return "#sourceLocation(file: \"\(compiledPath)\", line: 1)\n" + forIOS
  }

  /// The line that declares a type to be a `PreviewProvider`.
  func line(ofProvider type: String) -> Int? {
    guard text.contains(" \(type)") else { return nil }
    return text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .firstIndex { $0.contains(" \(type)") && $0.contains("PreviewProvider") }.map { $0 + 1 }
  }
}
