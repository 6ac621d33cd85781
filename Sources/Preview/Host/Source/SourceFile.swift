import Foundation
import LaminaOutline
import LaminaSupport

/// A Swift file as it was when it was read. Nothing reads it again, so a later save changes nothing.
struct SourceFile {
  let path: String
  let text: String
  let outline: SourceOutline

  static func read(_ paths: [String], limits: Limits) throws -> [SourceFile] {
    let texts = try paths.map { path in
      guard let text = String(validating: try Files.read(path, limits: limits), as: UTF8.self) else {
        throw LaminaError("\(path) is not UTF-8, as Swift source must be")
      }
      return String(text.trimmingPrefix("\u{FEFF}"))
    }
    let outlines = try SourceParser.outlines(of: texts)
    return paths.indices.map { SourceFile(path: paths[$0], text: texts[$0], outline: outlines[$0]) }
  }

  var stem: String { String(Files.name(of: path).dropLast(".swift".count)) }

  /// The path by which the compiler knows it. `#sourceLocation` takes no escapes, so what would need one is replaced.
  var compiledPath: String { path.replacing(/["\\\p{Control}]/.matchingSemantics(.unicodeScalar), with: "?") }

  /// Whether a path from the compiler means this file. It may have changed a relative one's spelling.
  func isNamed(_ name: String) -> Bool {
    URL(fileURLWithPath: name).standardized.path == URL(fileURLWithPath: compiledPath).standardized.path
  }

  /// What is compiled in its place.
  func compiledText(leavingOut pieces: [Int]) -> String {
    let imports = needsPreviewMacro ? "import SwiftUI; " : ""
    return imports + "#sourceLocation(file: \"\(compiledPath)\", line: 1)\n" + outline.edited(text, leavingOut: pieces)
  }

  /// On a phone UIKit has a `#Preview` too. Here only SwiftUI has, and a macro cannot be imported by itself.
  private var needsPreviewMacro: Bool { outline.importedModules.contains("UIKit") && text.contains("#Preview") }

  /// A test's types may have the names of the app's.
  var isTest: Bool { !outline.importedModules.isDisjoint(with: ["XCTest", "Testing"]) }
}

extension SourceFile {
  /// A file with one preview, which is named after the expression's first word.
  init(previewing expression: String) throws {
    let name = expression.firstMatch(of: /\w+/).map { String($0.0) } ?? ""
    let text = "import SwiftUI; #Preview(\"\(name)\") { \(expression)\n}"
    self.init(path: "--view.swift", text: text, outline: try SourceParser.outlines(of: [text])[0])
  }
}
