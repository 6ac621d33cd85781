import SwiftSyntax
import SwiftSyntaxMacros

/// A `#Preview` whose arguments are those of WidgetKit's `_WidgetPreview`, after a name if it has one.
enum WidgetPreviewMacro: DeclarationMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) throws
    -> [DeclSyntax]
  {
    let arguments = node.arguments.map { $0.with(\.trailingComma, nil) }
    let name = arguments.filter { $0.label == nil }.map { $0.trimmedDescription + ", " }.joined()
    let given = arguments.filter { $0.label != nil }.map(\.trimmedDescription).joined(separator: ", ")
    let closures = (node.trailingClosure?.description ?? "") + node.additionalTrailingClosures.description
    let view = "WidgetKit._WidgetPreview(\(given)) \(closures)"
    return [
      PreviewMacro.registry(
        "_PreviewRegistry", arguments: "\(name)traits: .sizeThatFitsLayout, body: { \(view) }", of: node, in: context)
    ]
  }
}
