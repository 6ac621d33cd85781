import FoundationEssentials
import SwiftParser
import SwiftSyntax
import SwiftSyntaxMacros

/// The file in which a macro is used. It tells where the macro's parts are, as the user knows them.
///
/// The compiler gives a plug-in the real file and line, whatever a `#sourceLocation` says, and `lamina preview`
/// compiles copies that name their originals in that way. So the file is read again.
struct UserFile {
  struct Place {
    /// A string literal.
    let file: String
    let line: Int
    let column: Int
  }

  private let context: any MacroExpansionContext
  private let converter: SourceLocationConverter

  init(of macro: some SyntaxProtocol, in context: some MacroExpansionContext) {
    let location = context.location(of: macro, at: .afterLeadingTrivia, filePathMode: .filePath)
    let path = location?.file.as(StringLiteralExprSyntax.self)?.representedLiteralValue ?? ""
    let text = (try? String(contentsOfFile: path, encoding: .utf8)) ?? ""
    self.context = context
    converter = SourceLocationConverter(fileName: path, tree: Parser.parse(source: text))
  }

  func place(of node: some SyntaxProtocol) -> Place {
    let location = context.location(of: node)
    let line = Self.number(location?.line)
    let presumed = converter.location(for: converter.position(ofLine: line, column: 1))
    return Place(
      file: Self.literal(presumed.presumedFile), line: line + presumed.presumedLine - presumed.line,
      column: Self.number(location?.column))
  }

  /// Lines of source in which `text` stands where `node` does, for messages, `#line` and crashes.
  func placing(_ text: String, at node: some SyntaxProtocol) -> String {
    let place = place(of: node)
    return """
      #sourceLocation(file: \(place.file), line: \(place.line))
      \(String(repeating: " ", count: place.column - 1))\(text)
      """
  }

  private static func number(_ literal: ExprSyntax?) -> Int {
    literal.flatMap { Int($0.trimmedDescription) } ?? 1
  }

  /// `#sourceLocation` takes no escapes, so what would need one is replaced.
  private static func literal(_ path: String) -> String {
    let scalars = path.unicodeScalars.map { scalar in
      let needsEscape = scalar == "\"" || scalar == "\\" || scalar.properties.generalCategory == .control
      return needsEscape ? "?" : String(scalar)
    }
    return "\"\(scalars.joined())\""
  }
}
