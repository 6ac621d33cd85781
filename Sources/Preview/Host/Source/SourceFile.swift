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

  /// The path by which the compiler knows it. `#sourceLocation` takes no escapes, so what would need one is replaced.
  var compiledPath: String { path.replacing(/["\\\p{Control}]/.matchingSemantics(.unicodeScalar), with: "?") }

  /// Whether a path from the compiler means this file. It may have changed a relative one's spelling.
  func isNamed(_ name: String) -> Bool {
    URL(fileURLWithPath: name).standardized.path == URL(fileURLWithPath: compiledPath).standardized.path
  }

  /// What is compiled in its place.
  var compiledText: String {
    let imports = needsPreviewMacro ? "import SwiftUI; " : ""
    return imports + "#sourceLocation(file: \"\(compiledPath)\", line: 1)\n" + outline.edited(text)
  }

  /// On a phone UIKit has a `#Preview` too. Here only SwiftUI has, and a macro cannot be imported by itself.
  private var needsPreviewMacro: Bool { outline.importedModules.contains("UIKit") && text.contains("#Preview") }

  /// Tests and an app's delegates have no part in a preview, and would not compile.
  var isForPreviews: Bool {
    let inheritedTypes = Set(outline.types.flatMap(\.inheritedTypes))
    return outline.importedModules.isDisjoint(with: ["XCTest", "Testing"])
      && inheritedTypes.isDisjoint(with: ["UIApplicationDelegate", "UIWindowSceneDelegate"])
  }

  /// The line that declares a type to be a `PreviewProvider`.
  func line(ofProvider name: String) -> Int? {
    outline.types.first { $0.name == name && $0.inheritedTypes.contains("PreviewProvider") }?.line
  }
}
