import LaminaOutline
import SwiftSyntax

/// Finds the tests of the platform and the language in `#if` conditions, and gives the simulator's answers in their
/// places. No flag of the compiler does that. The rest of each condition is left to the compiler.
final class ConditionEditor: SyntaxVisitor {
  private(set) var edits: [Edit] = []
  /// Those that `canImport` asks about.
  private(set) var testedModules: Set<String> = []
  private let simulator: Simulator

  private static let answeredTests = ["os", "targetEnvironment", "swift"]

  init(_ simulator: Simulator) {
    self.simulator = simulator
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ clause: IfConfigClauseSyntax) -> SyntaxVisitorContinueKind {
    if let condition = clause.condition { edit(Syntax(condition)) }
    return .visitChildren
  }

  private func edit(_ node: Syntax) {
    guard let call = node.as(FunctionCallExprSyntax.self) else {
      for child in node.children(viewMode: .sourceAccurate) { edit(child) }
      return
    }
    let test = call.calledExpression.trimmedDescription
    if test == "canImport", let module = call.arguments.firstToken(viewMode: .sourceAccurate) {
      testedModules.insert(module.plainText)
    }
    guard Self.answeredTests.contains(test), !call.hasError, let value = simulator.value(of: call),
      let closing = call.rightParen?.byteRange
    else { return }
    // The brackets keep the blanks from changing what an operator beside it means.
    edits.append(Edit(range: call.byteRange.lowerBound..<closing.lowerBound, text: "(\(value)"))
  }
}
