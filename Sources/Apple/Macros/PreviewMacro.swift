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
    let place = file.place(of: node.pound)
    let variants = node.arguments.first { $0.label?.text == "arguments" }?.expression
    var body = try body(of: node, in: file)
    if let variants {
      body = "{ SwiftUI._PreviewVariants(\(variants.trimmedDescription), body: \(body)) }"
    }
    let nameAndTraits = node.arguments
      .prefix { !["arguments", "body"].contains($0.label?.text) }
      .map { $0.with(\.trailingComma, nil).trimmedDescription }
    let arguments = (nameAndTraits + ["body: \(body)"]).joined(separator: ", ")
    let registry = variants == nil ? "_PreviewRegistry" : "_PreviewGroupRegistry"
    return [
      """
      struct \(context.makeUniqueName("Preview")): SwiftUI.\(raw: registry) {
        static var file: Swift.String { \(raw: place.file) }
        static var line: Swift.Int { \(raw: place.line) }
        static var preview: SwiftUI._Preview {
      \(raw: file.placing("return SwiftUI._Preview(\(arguments))", at: node.pound))
      #sourceLocation()
        }
      }
      """
    ]
  }

  private static func body(of node: some FreestandingMacroExpansionSyntax, in file: UserFile) throws -> String {
    let argument = node.arguments.first { $0.label?.text == "body" }?.expression
    guard let body = node.trailingClosure.map(ExprSyntax.init) ?? argument else {
      throw MacroExpansionErrorMessage("'#Preview' needs a body")
    }
    guard let closure = body.as(ClosureExprSyntax.self) else { return body.trimmedDescription }
    return """
      { \(closure.signature?.trimmedDescription ?? "")
      \(statements(of: closure, in: file))
      }
      """
  }

  /// State works only in a view, so the declarations that are marked become the properties of one.
  private static func statements(of closure: ClosureExprSyntax, in file: UserFile) -> String {
    var properties: [String] = []
    var statements: [String] = []
    for statement in closure.statements {
      if let variable = statement.item.as(VariableDeclSyntax.self), variable.hasAttribute(PreviewableMacro.name) {
        properties.append(file.placing(PreviewableMacro.unmarked(variable), at: variable))
      } else {
        statements.append(file.placing(statement))
      }
    }
    let body = statements.joined(separator: "\n")
    guard !properties.isEmpty else { return body }
    return """
      struct __PreviewWithState: SwiftUI.View {
      \(properties.joined(separator: "\n"))
      \(file.placing("var body: some SwiftUI.View {", at: closure))
      \(body)
      }
      }
      \(file.placing("return __PreviewWithState()", at: closure))
      """
  }
}
