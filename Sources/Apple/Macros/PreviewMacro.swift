import Foundation

/// Declares a type that holds the preview. `lamina preview` finds it among the program's types.
enum PreviewMacro {
  private static let marker = "@Previewable"

  static func expand(_ syntax: Request.Syntax, name: String) -> String {
    // Comments and attributes come before the macro's name.
    let start = syntax.source.firstMatch(of: /(?m)^[^\/\n]*?#Preview/)?.range.upperBound ?? syntax.source.endIndex
    let call = syntax.source[start...]
    let (file, firstLine) = syntax.location.presumed
    let line = firstLine + syntax.source[..<start].count(where: \.isNewline)
    return """
      struct \(name): SwiftUI._PreviewRegistry {
        static var file: Swift.String { \(file) }
        static var line: Swift.Int { \(line) }
        static var preview: SwiftUI._Preview {
          #sourceLocation(file: \(file), line: \(line))
          return SwiftUI._Preview\(hoistingState(in: call))
          #sourceLocation()
        }
      }
      """
  }

  /// State works only in a view, so the declarations that are marked become the properties of one.
  private static func hoistingState(in call: Substring) -> String {
    guard let first = call.firstMatch(of: /(?m)(?:^|\{)\s*@Previewable/),
      let open = call[..<first.range.upperBound].lastIndex(of: "{"),
      let close = call.lastIndex(of: "}")
    else { return String(call) }
    var properties = ""
    var body = call[open..<close].dropFirst()
    while let start = body.firstMatch(of: /(?m)^\s*@Previewable/)?.range.upperBound {
      let declaration = declaration(atStartOf: body[start...])
      properties += declaration + "\n"
      body = body[declaration.endIndex...].dropFirst()
    }
    return """
      \(call[...open])
      struct PreviewWithState: SwiftUI.View {
      \(properties)
      var body: some SwiftUI.View {
      \(body)
      }
      }
      return PreviewWithState()
      }
      """
  }

  /// It ends with the first line, after its keyword, on which all its brackets are closed.
  private static func declaration(atStartOf text: Substring) -> Substring {
    let keyword = text.firstMatch(of: /\b(var|let)\b/)?.range.upperBound ?? text.startIndex
    var depth = 0
    for token in text[keyword...].matches(of: /"(?:\\.|[^"\\\n])*"|\/\/.*|[\[({})\];]|\R/) {
      if "[({".contains(token.output) { depth += 1 }
      if "])}".contains(token.output) { depth -= 1 }
      if depth == 0, token.output == ";" || token.output.first?.isNewline == true {
        return text[..<token.range.lowerBound]
      }
    }
    return text
  }
}
