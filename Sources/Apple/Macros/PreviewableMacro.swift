import SwiftSyntax
import SwiftSyntaxMacros

/// A mark that `#Preview` looks for and takes away. By itself it only checks where it stands.
enum PreviewableMacro: PeerMacro {
  static let name = "Previewable"
  static var misplaced: MacroExpansionErrorMessage {
    MacroExpansionErrorMessage("'@Previewable' is for a variable at the top level of a '#Preview' body")
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let macro = context.lexicalContext.lazy.compactMap { $0.asProtocol((any FreestandingMacroExpansionSyntax).self) }
    guard declaration.is(VariableDeclSyntax.self), macro.first?.macroName.text == "Preview" else {
      throw misplaced
    }
    return []
  }

  /// The source of a declaration, with spaces in the place of the mark.
  static func unmarked(_ variable: VariableDeclSyntax) -> String {
    var bytes = Array(variable.trimmedDescription.utf8)
    let start = variable.positionAfterSkippingLeadingTrivia.utf8Offset
    for mark in variable.attributes where mark.name == name {
      let range = mark.trimmedRange
      for offset in range.lowerBound.utf8Offset..<range.upperBound.utf8Offset {
        bytes[offset - start] = UInt8(ascii: " ")
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
