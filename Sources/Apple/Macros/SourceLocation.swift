import Foundation

/// Where a macro is used. The compiler tells a plug-in the real file and line, whatever a `#sourceLocation` says.
struct SourceLocation: Decodable {
  private let fileName: String
  private let line: Int

  /// The file as a string literal, and the line. `lamina preview` compiles copies, whose first line names the original.
  var presumed: (file: String, line: Int) {
    let firstLine = FileManager.default.contents(atPath: fileName)?.prefix { $0 != UInt8(ascii: "\n") } ?? Data()
    let directive = /#sourceLocation\(file: (".*"), line: 1\)/
    guard let original = String(decoding: firstLine, as: UTF8.self).wholeMatch(of: directive)?.1 else {
      return (fileName.debugDescription, line)
    }
    return (String(original), line - 1)
  }
}
