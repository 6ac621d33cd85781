import SwiftDiagnostics
import SwiftSyntax
import SwiftSyntaxMacros

/// The closure of a `#Preview`, as the expansion has it. Each statement keeps its line and column.
struct PreviewBody {
  private let closure: ClosureExprSyntax
  private let file: UserFile
  /// The variables that are marked `@Previewable`.
  private var properties: [VariableDeclSyntax] = []
  private var statements: [CodeBlockItemSyntax] = []

  init(_ closure: ClosureExprSyntax, in file: UserFile) throws {
    self.closure = closure
    self.file = file
    for statement in closure.statements {
      if let variable = statement.item.as(VariableDeclSyntax.self), variable.hasAttribute(PreviewableMacro.name) {
        properties.append(variable)
      } else {
        statements.append(statement)
      }
    }
    if let mark = statements.lazy.compactMap({ Self.firstMark(in: Syntax($0)) }).first {
      throw DiagnosticsError(diagnostics: [Diagnostic(node: mark, message: PreviewableMacro.misplaced)])
    }
  }

  /// The closure, for a function that may or may not apply a result builder to it.
  var source: String {
    source(of: properties.isEmpty ? placed(statements) : viewWithState)
  }

  /// The same for a closure without parameters. Where the syntax tells whether it needs a builder, that is settled here,
  /// since the compiler's message for a result that is no view would otherwise be about the overloads.
  var settledSource: String {
    let hasConditions = statements.contains { $0.item.is(IfConfigDeclSyntax.self) }
    guard properties.isEmpty, !hasConditions, let last = statements.last else { return source }
    if statements.contains(where: { Self.returns(Syntax($0)) }) {
      return "SwiftUI._PreviewBody.returning(\(source))"
    }
    guard statements.count > 1 else { return source }
    let earlier = statements.dropLast()
    guard earlier.allSatisfy({ $0.item.is(DeclSyntax.self) }), let result = last.item.as(ExprSyntax.self) else {
      return "SwiftUI._PreviewBody.listing(\(source))"
    }
    let lines = placed(earlier) + "\n" + file.placing("return " + result.trimmedDescription, at: result)
    return "SwiftUI._PreviewBody.returning(\(source(of: lines)))"
  }

  /// State works only in a view, so the variables that are marked become the properties of one.
  private var viewWithState: String {
    let declarations = properties.map { file.placing(PreviewableMacro.unmarked($0), at: $0) }
    return """
      struct __PreviewWithState: SwiftUI.View {
      \(declarations.joined(separator: "\n"))
      \(file.placing("var body: some SwiftUI.View {", at: closure))
      \(placed(statements))
      }
      }
      \(file.placing("return __PreviewWithState()", at: closure))
      """
  }

  private func source(of lines: String) -> String {
    "{ \(closure.signature?.trimmedDescription ?? "")\n\(lines)\n}"
  }

  private func placed(_ statements: some Sequence<CodeBlockItemSyntax>) -> String {
    statements.map { file.placing($0.trimmedDescription, at: $0) }.joined(separator: "\n")
  }

  /// A `return` in a closure or a declaration is that one's own.
  private static func returns(_ node: Syntax) -> Bool {
    guard !node.is(ClosureExprSyntax.self), !node.is(DeclSyntax.self) else { return false }
    return node.is(ReturnStmtSyntax.self) || node.children(viewMode: .sourceAccurate).contains(where: returns)
  }

  private static func firstMark(in node: Syntax) -> Syntax? {
    if node.as(AttributeSyntax.self)?.attributeName.baseName == PreviewableMacro.name { return node }
    for child in node.children(viewMode: .sourceAccurate) {
      if let mark = firstMark(in: child) { return mark }
    }
    return nil
  }
}
