import Foundation
import LaminaOutline
import LaminaSupport

/// A Swift file as it was when it was read. Nothing reads it again, so a later save changes nothing.
struct SourceFile {
  let path: String
  let text: String
  let outline: SourceOutline
  /// The path by which the compiler knows it. `#sourceLocation` takes no escapes, so what would need one is replaced.
  let compiledPath: String
  private let words: Set<SourceOutline.Word>

  private init(path: String, text: String, outline: SourceOutline) {
    self.path = path
    self.text = text
    self.outline = outline
    let scalars = path.unicodeScalars.map {
      "\"\\".unicodeScalars.contains($0) || $0.properties.generalCategory == .control ? "?" : $0
    }
    compiledPath = String(String.UnicodeScalarView(scalars))
    words = Set(outline.pieces.flatMap(\.uses))
  }

  /// From the working folder, if it lies within.
  static func shortened(_ path: String) -> String {
    String(path.trimmingPrefix(Files.join(Files.canonical(".") ?? "", "")))
  }

  static func read(_ paths: [String], in dialect: Dialect, limits: Limits) throws -> [SourceFile] {
    let texts = try paths.map { path in
      guard let text = String(validating: try Files.read(path, limits: limits), as: UTF8.self) else {
        throw LaminaError("\(path) is not UTF-8, as Swift source must be")
      }
      return String(text.trimmingPrefix("\u{FEFF}"))
    }
    let outlines = try SourceParser.outlines(of: texts, in: dialect)
    return paths.indices.map { SourceFile(path: paths[$0], text: texts[$0], outline: outlines[$0]) }
  }

  var stem: String { String(Files.name(of: path).dropLast(".swift".count)) }

  func uses(_ word: SourceOutline.Word) -> Bool { words.contains(word) }

  /// Whether a path from the compiler means this file. It may have changed a relative one's spelling.
  func isNamed(_ name: String) -> Bool {
    URL(fileURLWithPath: name).standardized.path == URL(fileURLWithPath: compiledPath).standardized.path
  }

  /// The line that its copy starts with.
  var header: String {
    (needsPreviewMacro ? "public import SwiftUI; " : "") + "#sourceLocation(file: \"\(compiledPath)\", line: 1)\n"
  }

  /// On a phone UIKit has a `#Preview` too. Here only SwiftUI has, and a macro cannot be imported by itself.
  private var needsPreviewMacro: Bool { outline.importedModules.contains("UIKit") && text.contains("#Preview") }

  /// A test's types may have the names of the app's.
  var isTest: Bool { !outline.importedModules.isDisjoint(with: ["XCTest", "Testing"]) }
}

extension SourceFile {
  /// A file with one preview, which an option asks for.
  init(option: String, previewing expression: String, named name: String, importing modules: [String]) throws {
    let imports = (["SwiftUI"] + modules).map { "public import \($0); " }.joined()
    let text = imports + "#Preview(\"\(name)\") { \(expression)\n}"
    try self.init(generated: text, as: option + ".swift")
  }

  init(generated text: String, as path: String) throws {
    self.init(path: path, text: text, outline: try SourceParser.outlines(of: [text], in: Dialect())[0])
  }
}
