import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Declares a type that holds the preview. `lamina preview` finds it among the program's types.
enum PreviewMacro: DeclarationMacro {
  /// Formatting would move the user's code from its lines and columns.
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let file = UserFile(of: node, in: context)
    let variants = node.arguments.first { $0.label?.text == "arguments" }?.expression
    let body = try body(of: node, variants: variants, in: file)
    let nameAndTraits = node.arguments
      .prefix { !["arguments", "body"].contains($0.label?.text) }
      .map { $0.with(\.trailingComma, nil).trimmedDescription }
    let arguments = (nameAndTraits + ["body: \(body)"]).joined(separator: ", ")
    return [
      registry(
        variants == nil ? "_PreviewRegistry" : "_PreviewGroupRegistry", arguments: arguments, of: node, in: context)
    ]
  }

  /// A type that conforms to a protocol, and holds the `_Preview` that has some arguments.
  static func registry(
    _ kind: String, arguments: String, of node: some FreestandingMacroExpansionSyntax,
    in context: some MacroExpansionContext
  ) -> DeclSyntax {
    let file = UserFile(of: node, in: context)
    let place = file.place(of: node.pound)
    return """
      struct \(context.makeUniqueName("Preview")): SwiftUI.\(raw: kind) {
        static var file: Swift.String { \(raw: place.file) }
        static var line: Swift.Int { \(raw: place.line) }
        static var preview: SwiftUI._Preview {
      \(raw: file.placing("return SwiftUI._Preview(\(arguments))", at: node.pound))
      #sourceLocation()
        }
      }
      """
  }

  private static func body(
    of node: some FreestandingMacroExpansionSyntax, variants: ExprSyntax?, in file: UserFile
  ) throws -> String {
    let argument = node.arguments.first { $0.label?.text == "body" }?.expression
    guard let expression = node.trailingClosure.map(ExprSyntax.init) ?? argument else {
      throw MacroExpansionErrorMessage("'#Preview' needs a body")
    }
    let closure = try expression.as(ClosureExprSyntax.self).map { try PreviewBody($0, in: file) }
    guard let variants else { return closure?.settledSource ?? expression.trimmedDescription }
    let body = closure?.source ?? expression.trimmedDescription
    return "{ SwiftUI._PreviewVariants(\(variants.trimmedDescription), body: \(body)) }"
  }
}
